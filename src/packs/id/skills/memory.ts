import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    yourMemories: "[semua|seluruh] (ingatan|memori) [<you>]",
    whatYouKnow: "(<whatAll>|semua) yang <you> (ingat|inget)",
  },
  sentences: {
    "memory.add": [
      "((ingat ingat|ingat baik baik|hafalkan|hafalin|camkan|selalu ingat) [ya] [bahwa|kalau|kalo]|(ingat|inget) ya [bahwa|kalau|kalo]|jangan lupa bahwa) {text}",
    ],
    "memory.list": lines(`
      ([<showMe>] <whatYouKnow>|<you> (ingat|inget) <whatAll>) [<about> {about}]
      (<showMe>|<whatAll> isi) <yourMemories>
      apa yang <you> (tahu|tau|ketahui) tentang (saya|aku) {about=saya}`),
    "memory.forget": lines(`
      (lupakan|lupain) (bahwa|kalau|kalo|[<whatYouKnow>|semua] <about>) {about}
      (lupakan|<erase>) (ingatan|memori) [<you>] (<about>|bahwa) {about}
      ((lupakan|lupain) (<everyOne>|<whatYouKnow>)|(<erase>|kosongkan) <yourMemories>) {all=true}`),
  },
  followOns: {
    memory: { "memory.forget": ["((lupakan|lupain) [yang] itu|hapus [itu])"] },
    memoriesBegun: { "memory.list": ["<goOn>"] },
  },
  examples: lists({
    "memory.add":
      "asal kamu tahu kakek punya diabetes, simpan di ingatanmu adik alergi udang, tolong diingat ayah minum teh tanpa gula, perlu kamu ketahui anak-anak tidak suka jamur, masukkan ke memori kucing kita bernama Belang",
    "memory.list":
      "fakta apa saja yang kamu hafal, ada apa di ingatanmu, apa yang sudah kamu pelajari tentang keluarga kami, aku mau dengar ingatanmu, ada ingatan soal nenek nggak",
    "memory.forget":
      "keluarkan alergi udang dari ingatanmu, berhenti mengingat bahwa ayah suka gula, bersihkan semua fakta yang kamu hafal, kamu boleh melupakan soal oven, aku mau kamu melupakan sesuatu",
  }),
  fragments: {
    "memory.add": ["(ingat|diingat|ingatan|memori|tahu|ketahui) [bahwa|kalau] {text}"],
    "memory.list": ["<about> {about}"],
    "memory.forget": [
      "(<about>|bahwa) {about}",
      "(keluarkan|hapus) {about} dari <yourMemories>",
      "semua fakta {all=true}",
    ],
  },
  answers: {
    "memory.add.text": ["[bahwa] {text}"],
    "memory.closest": ["(ya|iya|boleh|[ya|iya] (lupakan|hapus) [itu]) {closest=true}"],
    "memory.which": ["[bahwa|[yang] <about>] {about}", "<everyOne> {all=true}"],
  },
  replies: {
    "memory.add.meant": "ingat [bahwa {text:turned}|sesuatu]",
    "memory.list.meant": "sebutkan yang saya ingat[ tentang {about:turned}]",
    "memory.forget.meant":
      "lupakan [yang saya ingat tentang {about:turned}|{all}semua yang saya ingat|sesuatu yang saya ingat]",
    "memory.text": "{text:turned}[{ended}|.]",
    "memory.add.text": "Apa yang perlu saya ingat?",
    "memory.added": "Akan saya ingat bahwa {:memory.text}",
    "memory.added.undo": "Baik, tidak jadi saya ingat.",
    "memory.already": "Itu sudah saya ingat.",
    "memory.none": "Belum ada yang saya ingat. Bilang: ingat bahwa, lalu faktanya.",
    "memory.nothing": "Saya tidak ingat apa-apa tentang {about:turned}.",
    "memory.noMore": "Itu saja yang saya ingat.",
    "memory.gone": "Itu sudah saya lupakan.",
    "memory.one": "Saya ingat bahwa {:memory.text}",
    "memory.list":
      "[Saya ingat {count:memories}. ]{memories:memory.text:sentences}[ Bilang lanjut untuk {more} sisanya.]",
    "memory.which": "Apa yang perlu saya lupakan?",
    "memory.closest": "Yang paling mirip: {:memory.text} Lupakan yang itu?",
    "memory.forgot.confirm": "Lupakan bahwa {text:turned}?",
    "memory.forgot": "Sudah saya lupakan bahwa {:memory.text}",
    "memory.forgot.undo": "Baik, itu saya ingat lagi.",
    "memory.forgotMany.confirm":
      "[{memories:memory.text:sentences} Lupakan {count:memories} itu?|Lupakan {count:memories} tentang {about:turned}?|Lupakan semua yang saya ingat, {count:memories}?]",
    "memory.forgotMany": "{count:memories} sudah saya lupakan.",
    "memory.forgotMany.undo": "Baik, {count:memories} itu saya ingat lagi.",
  },
  nouns: { memories: { other: "# hal" } },
};
