import type { SkillText } from "../../../core/pack.ts";
import { lists } from "../../writing.ts";
import { rules } from "./workspace/rules.ts";

export const text: SkillText = {
  rules: { ...rules, wsGoOn: "<goOn>" },
  sentences: {
    "workspace.draft": [
      "<make> [sebuah] <wsFile> [python {kind=py}|markdown {kind=md}|teks] [baru] [<wsNamed> {file}]",
    ],
    "workspace.folder": ["<make> [sebuah] folder [baru] [<wsNamed> {folder}]"],
    "workspace.read": ["(baca|bacakan|buka) <wsFile> [bernama] {file}"],
    "workspace.summarise": ["(ringkas|ringkaskan|rangkum) <wsFile> [bernama] {file}"],
    "workspace.list": [
      "((<showMe> [semua|daftar]|daftar) <wsFile> [<me>]|ada <wsFile> <whatAll>) [di <wsPlace>]",
      "<whatAll> isi <wsPlace>",
    ],
  },
  followOns: { fileBegun: { "workspace.read": ["<wsGoOn>"] }, filesBegun: { "workspace.list": ["<wsGoOn>"] } },
  examples: lists({
    "workspace.draft":
      "aku perlu file baru di workspace, mulai file kosong bernama ide, siapkan file markdown kosong, mulai dokumen baru, kasih file teks baru bernama draf",
    "workspace.folder":
      "aku perlu folder bernama tagihan, siapkan direktori baru di workspace, mulai folder bernama draf, kasih subfolder bernama arsip, satu folder lagi di workspace",
    "workspace.read":
      "aku mau dengar file bernama ide, apa yang tertulis di file bernama bekal, ucapkan isi berkas bernama laporan, file bernama surat bunyinya apa, lafalkan file bernama puisi",
    "workspace.summarise":
      "kasih versi singkat file bernama laporan, apa inti file bernama surat, padatkan berkas bernama draf, poin utama file bernama rapat, ada teks yang perlu diringkas",
    "workspace.list":
      "file mana saja yang sudah kusimpan, aku punya apa di workspace, workspace kosong nggak, sebut nama dokumen di workspace, file apa yang sudah kamu tulis",
  }),
  fragments: {
    "workspace.draft": ["<wsNamed> {file:name}", "<wsKind>"],
    "workspace.folder": ["<wsNamed> {folder:name}"],
    "workspace.read": ["<wsFile> <wsNamed> {file:name}"],
    "workspace.summarise": ["<wsFile> <wsNamed> {file:name}"],
  },
  answers: {
    "workspace.file": ["[namanya|namai|<wsFile>] {file}"],
    "workspace.about": ["{about}"],
    "workspace.passage": ["{text}", "<wsFile> [bernama] {file}"],
    "workspace.folder.folder": ["[namanya|namai] {folder}"],
  },
  replies: {
    "workspace.draft.meant": "[{change}ubah|buat] file[ {file}]",
    "workspace.write.meant": "tulis filenya",
    "workspace.folder.meant": "buat folder[ bernama {folder}]",
    "workspace.summarise.meant": "ringkas [file {file}|teks]",
    "workspace.read.meant": "bacakan file[ {file}]",
    "workspace.list.meant": "sebutkan file Anda",
    "workspace.keep.meant": "hapus file",
    "workspace.name": "Filenya mau diberi nama apa?",
    "workspace.which": "File yang mana?",
    "workspace.how": "Apa yang perlu diubah?",
    "workspace.what": "Apa yang perlu diringkas? Berikan teksnya, atau bilang: file, lalu namanya.",
    "workspace.folder.folder": "Foldernya mau diberi nama apa?",

    "workspace.written.confirm":
      '[Tambahkan "{adds}", lalu simpan sebagai {path}?|{change:workspace.change} Simpan sebagai {path}?|{:workspace.fresh}]',
    "workspace.change":
      "Perubahan pada {of}[ menambah {added:textLines} dan menghapus {removed}| menambah {added:textLines}| menghapus {removed:textLines}].[{partly} Model hanya melihat bagian yang tampak penting.]",
    "workspace.fresh":
      '[File bernama {taken} sudah ada. ][{whole}Tulis "{opening}" ke {path}?|Awalnya: "{opening}". Tulis {lines:textLines} ke {path}?|Tulis {lines:textLines} ke {path}?|Buat file kosong {path}?]',
    "workspace.written": "[{empty}Sudah dibuat:|Disimpan sebagai] {path}.[ {taken} tidak saya ubah.]",
    "workspace.folderMade.confirm": "Buat folder {path}?",
    "workspace.folderMade": "Folder {path} sudah dibuat.",
    "workspace.draftGone": "Draf itu sudah tidak ada, jadi tidak ada yang saya tulis. Tolong minta lagi.",
    "workspace.kept":
      "Saya hanya menambah file ke folder kerja. Saya tidak pernah menghapus, mengganti nama, menimpa, atau menjalankannya.",
    "workspace.interrupted": "Saya berhenti mengerjakannya, dan tidak menulis apa-apa.",
    "workspace.summary": "[Ringkasan {file}|Singkatnya]: {text}",

    "workspace.says": "[Ada versi yang lebih baru, {newest}. ]Isi file {path}: {:workspace.page}",
    "workspace.page": "{text}[{ended}|.][{more} Bilang lanjut untuk sisanya.]",
    "workspace.credit": "Itu dari {path}.",
    "workspace.blank": "File {path} kosong.",
    "workspace.noMore": "Itu saja isinya.",
    "workspace.empty": "Folder [{folder}|kerja] kosong.",
    "workspace.entry": "[{folder}folder ]{name}",
    "workspace.listed":
      "[{first}{:workspace.holder} berisi|Ada juga] {entries:workspace.entry}.[ Bilang lanjut untuk {more} sisanya.][{first}{capped} Isinya lebih banyak dari yang bisa saya sebutkan.]",
    "workspace.holder": "Folder [{folder}|kerja]",

    "workspace.trouble.badName":
      "Nama itu tidak bisa dipakai. Buat yang pendek, dari huruf, angka, dan tanda hubung, dan jangan diawali titik.",
    "workspace.trouble.badKind":
      "Saya hanya menangani file teks dan kode, seperti txt, md, csv, json, py, dan js, jadi bukan {path}.",
    "workspace.trouble.outside": "Itu bukan file atau folder biasa di dalam folder kerja, jadi saya biarkan.",
    "workspace.trouble.missing": "{path} tidak ada di folder kerja.",
    "workspace.trouble.tooBig": "File {path} terlalu besar. Batasnya satu megabita.",
    "workspace.trouble.notText": "{path} tidak bisa dibaca, karena bukan teks UTF-8.",
    "workspace.trouble.taken": "Nama {path} sudah dipakai.",
    "workspace.trouble.full": "Penyimpanan penuh, jadi {path} tidak saya tulis.",
    "workspace.trouble.denied": "Saya tidak diizinkan memakai bagian folder kerja itu.",
    "workspace.trouble.broke": "Ada masalah dengan penyimpanan folder kerja.",
    "workspace.answer.cut":
      "Jawaban model terlalu panjang dan terpotong, jadi tidak saya simpan. Coba minta yang lebih pendek.",
    "workspace.answer.empty": "Model tidak memberi apa-apa, jadi tidak ada yang saya tulis.",
    "workspace.answer.misfit": "Suntingan model dua kali tidak cocok dengan filenya, jadi tidak ada yang saya ubah.",
    "workspace.answer.unchanged": "Model tidak menemukan yang perlu diubah. Coba sebutkan fungsi atau barisnya.",
    "workspace.answer.nothing": "File itu kosong, jadi tidak ada yang bisa diringkas.",
  },
  nouns: { textLines: { other: "# baris" } },
};
