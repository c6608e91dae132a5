import type { SkillText } from "../../../core/pack.ts";
import { lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    jobOne: "(tugas|pekerjaan) latar [belakang] [itu|tadi]",
    jobThink: "(pikirkan|pikirin) (baik baik|matang matang|dengan saksama) [<about>]",
    jobBack: "[dan|lalu|terus] [nanti] (kabari|kabarin|laporkan) [<me>] [nanti|kalau <already> selesai]",
    jobVerb:
      "pikirkan|rencanakan|tulis|tuliskan|susun|susunkan|rancang|teliti|bandingkan|siapkan|analisis|terjemahkan|jelaskan|sarankan|karang|<make>",
    // Matched by the skill, like `wsRequest`. A `task` begins with a `jobVerb`.
    jobRequest: `(di latar belakang {about:task} [<jobBack>]|{about:task} (di latar belakang [<jobBack>]|[dan|lalu] (kabari|kabarin) <me> nanti)
        |(<jobThink>|(mulai|jalankan) <jobOne> [<for>|<about>]) {about} [<jobBack>]) [<wsSave>] [ya] {do=job.start}
      |(bacakan|baca) hasil [<about>|<for>] {about} {do=job.result}
      |(batalkan|hentikan) <jobOne> [<about>] {about} {do=job.cancel}`,
  },
  sentences: {
    "job.start": ["<jobThink> {about} [<jobBack>]", "di latar belakang (pikirkan|kerjakan) {about}"],
    "job.status": [
      "((<how>|status|cek) <jobOne>|[<whether>] <jobOne> <already> selesai [<yet>]|<you> (sedang|lagi) mengerjakan apa|ada <jobOne> <yet>)",
    ],
    "job.cancel": ["(batalkan|batalin|hentikan) [semua {all=true}] <jobOne>"],
    "job.result": ["((bacakan|bacain) hasil [<jobOne>]|apa hasil <jobOne>)", "simpan (hasil|perubahan) {save=true}"],
  },
  followOns: { resultBegun: { "job.result": ["<wsGoOn>"] } },
  examples: lists({
    "job.start":
      "renungkan menu pesta dan laporkan nanti, ada pekerjaan panjang untuk di latar belakang, pakai model besar untuk memikirkan ini, santai saja renungkan tata letak dapur, mulai pekerjaan di latar belakang",
    "job.status":
      "masih mengerjakan tugas latar itu, sudah selesai memikirkannya belum, ada kemajuan di pekerjaan latar, ada yang berjalan di latar belakang, pekerjaan panjang itu sampai mana",
    "job.cancel":
      "tinggalkan saja tugas latar itu, gugurkan pekerjaan latar belakang, pekerjaan panjang itu batal, akhiri kerja di latar belakang, berhenti mengerjakan tugas latar",
    "job.result":
      "aku mau dengar temuan tugas latar, bagaimana kesimpulan pekerjaan latar itu, sampaikan jawaban dari latar belakang, apa hasil renunganmu, aku siap mendengar hasil tugas latar",
  }),
  fragments: { "job.start": ["renungkan {about} [<jobBack>]"] },
  answers: { "job.start.about": ["{about}"] },
  replies: {
    "job.start.meant": "kerjakan [{about}|sesuatu] di latar belakang",
    "job.status.meant": "laporkan kemajuan tugas latar",
    "job.cancel.meant": "batalkan tugas latar",
    "job.result.meant": "[{save}simpan|bacakan] hasil tugas latar",
    "job.start.about": "Apa yang perlu saya kerjakan?",
    "job.title": '[{think}"{about}"|{edit}perubahan pada {file}|{compose}file {file}|ringkasan {file}|ringkasannya]',
    "job.set": "Saya kerjakan {:job.title}[ setelah {ahead:otherJobs}], nanti saya kabari.",
    "job.set.undo": "Baik, tugas itu dibatalkan.",
    "job.handedOver": "Ini agak lama, jadi saya kerjakan di latar belakang dan nanti saya kabari.",
    "job.unattended":
      "Saya simpan {:job.title} sebagai tugas, tapi speaker belum berjalan. Tugasnya dimulai begitu speaker berjalan.",
    "job.full": "Sudah ada {most} tugas yang menunggu. Batalkan satu dulu.",
    "job.ready":
      "{:job.title} sudah selesai. [{text}|{forFile}Untuk menulisnya ke file, bilang: simpan hasilnya.|Untuk mendengarnya, bilang: bacakan hasilnya.]",
    "job.failed": "Saya gagal menyelesaikan {:job.title}.",
    "job.broke": "Ada masalah.",
    "job.none": "Tidak ada tugas latar.",
    "job.working": "Saya sedang mengerjakan {:job.title}[, dan {more:otherJobs} menunggu].",
    "job.stalled": "Speaker belum berjalan, jadi {:job.title}[ dan {more:otherJobs}] belum saya kerjakan.",
    "job.noneGoing": "Tidak ada tugas latar[ tentang {about}] yang bisa dibatalkan.",
    "job.cancelled": "{:job.title} dibatalkan.",
    "job.cancelled.undo": "Baik, tugas itu dikembalikan.",
    "job.cancelledAll.confirm": "Batalkan semuanya, {count} tugas latar?",
    "job.cancelledAll": "{count} tugas latar dibatalkan.",
    "job.cancelledAll.undo": "Baik, tugas-tugas itu dikembalikan.",
    "job.notYet": "{:job.title} belum selesai.",
    "job.noResult": "Belum ada hasil tugas latar[ tentang {about}].",
  },
  nouns: { otherJobs: { other: "# tugas lain" } },
};
