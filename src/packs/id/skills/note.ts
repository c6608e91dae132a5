import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";

export const text: SkillText = {
  rules: {
    noteWord: "(catatan|catetan|memo|note|catatan catatan)",
    jot: "(catat|catatkan|catatin|catet|catetin|mencatat)",
    myNotes: "[semua] <noteWord> [<me>]",
    onTopic: "[yang] <about> {about}",
  },
  sentences: {
    "note.add": lines(`
      (<make>|tulis|tuliskan|tulisin|<add>|simpan|<jot>) [sebuah] <noteWord> [baru] [[bahwa|kalau|kalo|isinya|<about>] {text}]
      (<jot> [ya|ini] [bahwa|kalau|kalo]|<noteWord> baru|tulis (bahwa|kalau)) {text}
      (ingat|ingatlah|inget) (bahwa|kalau|kalo) {text} {remember=true}
      <putOn> ({text} (ke|di|dalam) <noteWord> [<me>]|(ke|di) <noteWord> [<me>] [bahwa|kalau] {text})`),
    "note.read": lines(`
      (<showMe> [isi|daftar]|buka|<whatAll> [isi]|daftar) <myNotes>
      (<myNotes> [ada|isi] <whatAll>|[<whether>] [<me>] (punya|ada) [berapa] <noteWord> [<whatAll>] [<yet>]|<whatAll> yang [<already>] <me> (catat|catet))
      ((<showMe>|apa [isi]) <myNotes> [yang] {position} [<me>]|<myNotes> [yang] {position} [<me>] [isi] apa)
      (<showMe>|cari|carikan|cariin|[<whether>] ada|apa [isi]) <myNotes> <onTopic> [<yet>]
      ((cari|carikan) (di <myNotes> [<about>] {about}|{about} di <myNotes>|<noteWord> {about})|menurut <myNotes> {about}|apa yang <me> catat <about> {about})`),
    "note.delete": orders(`
      (<erase>|coret) <noteWord> [<me>] [<onTopic>|[yang] ({position}|paling (lama {position=1}|baru {position=-1})) [<me>]]
      (<erase> <everyOne> <noteWord> [<me>]|(kosongkan|bersihkan) <myNotes>) {all=true}`),
  },
  followOns: {
    note: { "note.delete": ["<erase> [<noteWord>] [itu|ini]"] },
    noteOffered: { "note.delete": ["(ya|iya)", "[ya|iya] <erase> [itu]"] },
    notesBegun: { "note.read": ["<goOn>"] },
    notesRead: { "note.delete": ["<erase> <everyOne> {all=true}"] },
  },
  examples: lists({
    "note.add": `aku mau meninggalkan catatan, tolong dicatat pompa diservis bulan Mei, simpan sebagai catatan meteran listrik 4512, tuliskan ini untukku, ada yang mau kucatat,
      rekam catatan kode pagar sudah ganti, bikin memo soal warna cat, jadikan catatan mobil parkir di lantai tiga`,
    "note.read": `aku mau dengar catatanku, aku pernah mencatat apa saja, pernah nggak aku catat soal pompa, catatan tentang mobil isinya apa, putar catatan terakhir, catatan mana saja yang tersimpan, temukan catatan soal sandi wifi`,
    "note.delete":
      "catatan soal tukang sudah tidak perlu, catatan terakhir dihapus saja, singkirkan memo tentang parkir, semua catatan dibuang saja, coret catatan yang paling lama, batalkan catatan tentang pagar",
  }),
  fragments: {
    "note.add": ["(<noteWord>|<jot>|dicatat) [bahwa|kalau|<about>] {text}"],
    "note.read": ["<about> {about}", "<noteWord> {position}"],
    "note.delete": ["<about> {about}", "<noteWord> [yang] {position}", "semua <noteWord> {all=true}"],
  },
  answers: {
    "note.add.text": ["[bahwa] {text}"],
    "note.which": ["[<noteWord>] [yang] ({position}|<about> {about})", "<everyOne> {all=true}"],
  },
  replies: {
    "note.add.meant": "buat catatan[, {text}]",
    "note.read.meant": "bacakan catatan[ tentang {about}]",
    "note.delete.meant": "hapus [{all}semua catatan|catatan tentang {about}|catatan]",
    "note.text": "{text}[{ended}|.]",
    "note.add.text": "Apa yang mau dicatat?",
    "note.added": "Dicatat: {:note.text}",
    "note.added.undo": "Baik, catatan itu dihapus.",
    "note.already": "Catatan itu sudah ada.",
    "note.full": "Sudah ada {most} catatan. Hapus beberapa dulu.",
    "note.none":
      "[{folder}Belum ada catatan lisan. Untuk mencari di folder, bilang: cari di catatan, lalu topiknya.|Belum ada catatan.]",
    "note.fewer": "Catatan itu tidak ditemukan. Ada {count:notes}.",
    "note.one": "Dicatat {:list.moment}: {:note.text}",
    "note.read":
      "[Ada {count:notes}, mulai dari yang terbaru. ]{notes:note.text:sentences}[ Bilang lanjut untuk {more} sisanya.]",
    "note.found":
      "[{loose}Tidak ada yang persis, tapi ini mirip.|Ada {count:notes}. Ini yang paling cocok.{best}|Ada {count:notes}.]",
    "note.source":
      "[{file}|{today}catatan hari ini|{yesterday}catatan kemarin|{longAgo}catatan {atMs:date} {atMs:year}|catatan {atMs:date}]",
    "note.from": "Dari {:note.source}[, bagian {heading}]: {:note.text}",
    "note.credit": "Itu dari {sources:note.source}.",
    "note.folderMissing": "Folder catatan sedang tidak bisa dibaca.",
    "note.nothing":
      "Tidak ada catatan tentang [{topic}|itu].[{partial} Sebagian hanya bisa saya cari lewat kata-katanya.]",
    "note.which": "Catatan yang mana? Bilang yang terakhir, atau tentang apa.",
    "note.closest": "Catatan yang paling mirip: {:note.text} Untuk menghapusnya, bilang: hapus.",
    "note.deleted": "Catatan ini dihapus: {:note.text}",
    "note.deleted.undo": "Baik, catatannya dikembalikan.",
    "note.deletedAll.confirm":
      "Hapus semuanya, {count:notes}[, termasuk {memories:memories} yang Anda minta saya ingat]?",
    "note.deletedAll": "{count:notes} dihapus.",
    "note.deletedAll.undo": "Baik, {count:notes} dikembalikan.",
    "note.edit.meant": "ubah catatan",
    "note.edited": "Sudah saya ubah.",
    "note.edited.undo": "Baik, isinya kembali seperti tadi.",
    "note.edit.gone": "Itu sudah tidak ada.",
    "note.edit.blank": "Catatan tidak boleh kosong.",
  },
  nouns: { notes: { other: "# catatan" } },
};
