import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    wholeHouse: "((semua|seluruh) (orang|ruangan|speaker|keluarga|rumah)|semuanya|orang rumah|seisi rumah)",
    /** People also ask for videos to be broadcast, so the skill itself judges what follows this one word. */
    broadcast: "siarkan",
    beforeBroadcast: "(tolong|coba|bisa)",
    /** After that word, these begin a thing to show, or one of the sentences below. */
    noMessage: "(ke|di|bahwa|langsung|ini|itu|video|film|pesan)",
  },
  sentences: {
    "announce.send": lines(`
      (umumkan|umumin) ([(ke|di|kepada) <wholeHouse>] [bahwa|kalau|kalo] {text}|{text} (ke|di) <wholeHouse>)
      <broadcast> ((bahwa|pesan|(ke|di) <wholeHouse> [bahwa]) {text}|{text} (ke|di) <wholeHouse>)
      ((kasih|beri) (tahu|tau)|beritahu|(bilang|bilangin|sampaikan) (ke|kepada)) <wholeHouse> [bahwa|kalau|kalo] {text}
      (<make>|kirim) pengumuman [[bahwa] {text}]`),
  },
  examples: lists({
    "announce.send":
      "aku punya pengumuman, teriakkan ke seluruh rumah bahwa sarapan siap, pakai interkom bilang ayo turun, ucapkan di semua speaker bahwa taksinya datang, kabarkan ke semua ruangan bahwa tamu sudah tiba",
  }),
  fragments: { "announce.send": ["(<wholeHouse>|pengumuman) (bahwa|kalau) {text}", "interkom bilang {text}"] },
  answers: { "announce.send.text": ["[bahwa] {text}"] },
  replies: {
    "network.service.mqtt": "broker MQTT",
    "announce.send.meant": "umumkan [{text}|sesuatu]",
    "announce.send.text": "Apa yang mau diumumkan?",
    "announce.message": "Pengumuman: {text}[{ended}|.]",
    "announce.tooLong": "Itu terlalu panjang untuk diumumkan. Paling banyak {most} karakter.",
    "announce.sent": "Saya umumkan [{here}di sini dan ]di {took:otherSpeakers}.[ {missed:speakers} tidak menerimanya.]",
    "announce.onlyHere": "[{here}Saya ucapkan di sini saja.|Tidak ada yang diumumkan.]",
    "announce.alone": "Tidak ada speaker lain yang aktif. {:announce.onlyHere}",
    "announce.unset": "Saya tidak tersambung ke speaker lain. {:announce.onlyHere}",
    "announce.down": "Speaker lain tidak terjangkau, karena broker MQTT tidak bisa dihubungi. {:announce.onlyHere}",
    "announce.missed": "{missed:otherSpeakers} tidak menerimanya. {:announce.onlyHere}",
  },
  nouns: { speakers: { other: "# speaker" }, otherSpeakers: { other: "# speaker lain" } },
};
