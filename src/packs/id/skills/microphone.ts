import type { SkillText } from "../../../core/pack.ts";
import { lists } from "../../writing.ts";
import { orders } from "../orders.ts";

export const text: SkillText = {
  rules: { microphone: "(mikrofon|mikropon|microphone|mic|mik) [nya|<you>]" },
  sentences: {
    "microphone.mute": orders(`
      ((<turnOff>|bisukan|mute) <microphone>|<microphone> (<turnOff>|off))
      berhenti (mendengarkan|mendengar|dengerin|menguping) [<me>]`),
    "system.unmute": orders(`
      ((<turnOn>|unmute) [<again>] <microphone>|<microphone> (<turnOn>|on)) [<again>]
      mulai (mendengarkan|mendengar) [lagi]`),
  },
  examples: lists({
    "microphone.mute":
      "tutup telingamu, aku mau mikrofonnya mati, masuk mode privasi, kami butuh privasi matikan mic, putuskan mikrofon",
    "system.unmute":
      "buka telingamu lagi, aku mau mikrofonnya hidup lagi, keluar dari mode privasi, kamu boleh mendengar kami lagi, kembalikan mikrofon",
  }),
  replies: {
    "microphone.mute.meant": "matikan mikrofon",
    "system.unmute.meant": "nyalakan mikrofon",
    "microphone.off":
      "Mikrofon dimatikan. Timer tetap berbunyi. Untuk menyalakannya lagi, [{button}tekan tombol bisu|pakai halaman web saya].",
    "microphone.off.undo": "Baik, mikrofon menyala.",
    "microphone.alreadyOff": "Mikrofon memang sudah mati.",
    "microphone.on": "Mikrofon menyala.",
    "microphone.on.undo": "Baik, mikrofon mati.",
    "microphone.alreadyOn": "Mikrofon memang sudah menyala.",
    "microphone.held": "Mikrofon dimatikan di speakernya, jadi hanya bisa dinyalakan lewat sakelar atau tombolnya.",
    "hardware.muted": "Mikrofon mati.",
    "hardware.deaf": "Saya sedang tidak bisa mendengar. Cek apakah mikrofonnya terpasang.",
    "hardware.setupOffered": "Lepaskan sekarang untuk mulai penyiapan.",
    "hardware.warning":
      "Lepaskan sekarang, atau semua daftar, catatan, dan pengaturan akan saya hapus, dan saya kembali ke setelan pabrik.",
    "hardware.spared": "Tidak ada yang dihapus.",
  },
};
