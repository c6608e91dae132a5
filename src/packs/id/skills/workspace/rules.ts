/** `wsRequest` is matched by the skill itself. The English pack's rules say what its parsers take. */
export const rules: Record<string, string> = {
  wsKind: `python {kind=py}|markdown {kind=md}|(teks|text) {kind=txt}|javascript {kind=js}|typescript {kind=ts}|json {kind=json}|html {kind=html}
    |css {kind=css}|csv {kind=csv}|yaml {kind=yaml}|sql {kind=sql}|rust {kind=rs}|java {kind=java}|ruby {kind=rb}|lua {kind=lua}|c {kind=c}
    |(bash|shell) {kind=sh}|pdf {kind=pdf}|word {kind=docx}`,
  wsSign:
    "(titik|dot) {sign=dot}|garis miring {sign=slash}|(strip|tanda hubung) {sign=dash}|garis bawah {sign=underscore}",
  wsEnding: "<wsKind>|(pai|pe ye) {kind=py}|em de {kind=md}|te eks te {kind=txt}",
  wsJoining:
    "ini|itu|saya|ke|di|dalam|sebagai|dan|lalu|dengan|yang|untuk|dari|supaya|berisi|isinya|bernama|tolong|ya|dong|file|berkas|folder|tentang|baru",
  wsOddName: "to do|read me|tentang saya",
  wsOpeningRemark: "tentu|baik|baiklah|oke|berikut (ini|adalah)|ini dia",
  wsClosingRemark:
    "semoga [ini] (membantu|bermanfaat)|beri tahu saya (jika|kalau)|apakah anda ingin saya|silakan (sesuaikan|ubah)",

  // Every `wsRequest` with no typed file name has one of these words.
  wsCue:
    "file|filenya|berkas|folder|direktori|skrip|program|modul|dokumen|<wsSign>|ringkas|ringkaskan|rangkum|rangkumkan|ringkasan",
  wsFile: "(file|berkas|dokumen)",
  wsPlace: "(workspace|folder kerja) [saya]",
  wsEnd: "[(di|ke|dari) <wsPlace>] [untuk saya] [dong] [ya] [makasih|terima kasih]",
  wsNoun: "((<wsFile>|skrip|program|modul) <wsKind>|<wsFile>)",
  wsIn: "[di [dalam] (folder {folder:name}|<wsPlace>)]",
  wsNamed: "(bernama|dengan nama|namanya)",
  wsNew: "([sebuah] <wsNoun> [baru|kosong] [<wsNamed>] ({file:file}|{file:name})|{file:file}) <wsIn>",
  wsOld: "([<wsFile>] {file:file}|<wsNoun> [<wsNamed>] {file:name})",
  wsThat: "(itu|ini|yang tadi|(jawaban|teks|ringkasan|resep|kode) (itu|ini|tadi))",
  wsAs: "(sebagai|ke|di|dalam) ({saveAs:file}|<wsFile> [baru] [<wsNamed>] {saveAs:name})",
  wsSave: "[dan|lalu|terus] (simpan|tulis) [itu|hasilnya|ringkasannya] <wsAs>",
  wsPut: "(tulis|tuliskan|simpan|taruh|ketik)",
  wsSum: "(ringkas|ringkaskan|rangkum|rangkumkan|<make> ringkasan [dari])",
  wsEdit: "(ubah|edit|sunting|perbarui|perbaiki|tulis ulang)",
  wsLater: "di latar belakang {later=true}",

  wsDraft: `<make> <wsNew> <wsEnd>
    |<make> <wsNew> [berisi|isinya|dengan (isi|teks)] {text:given}
    |<make> <wsNew> (berisi|[yang] isinya|dengan (isi|teks)) {text}
    |<make> <wsNew> (yang|untuk|tentang) {about}
    |<make> [sebuah] <wsNoun> [baru|kosong] <wsEnd>
    |<wsPut> (<wsThat>|teks berikut) (sebagai|ke|di) <wsNew> {text:given}
    |<wsPut> (ke|di) <wsNew> {text}
    |<wsPut> [teks|kalimat] {text} (ke|di|sebagai) <wsNew> <wsEnd>
    |(<make>|karang|susun|tuliskan sebuah|tulis sebuah) {about} [<wsLater>] [[dan|lalu] simpan] (ke|di|sebagai) <wsNew> <wsEnd>
    |(tulis|tuliskan) (kode|skrip|program) [<wsKind>] {about} [[dan|lalu] simpan] (ke|di|sebagai) <wsNew> <wsEnd>
    |<wsPut> <wsThat> (sebagai|ke|di) (<wsNew>|<wsNoun>) {that=true} <wsEnd>
    |tambahkan (<wsThat> {that=true}|{text:given}|[baris|teks] {text}) ke [akhir] ([<wsFile>] {file:notes}|<wsFile> ({file:name}|itu)) {append=true} <wsEnd>
    |<wsEdit> (<wsOld>|<wsFile> (itu|ini)) ([supaya|agar|dan|dengan] {about}|<wsEnd>) {change=true}
    |di <wsOld> {about:change} {change=true}
    |{about:change} (di|dari) <wsOld> {change=true} <wsEnd>`,
  wsChangeVerb: "<wsEdit>|ganti|hapus|tambahkan|jadikan|pakai|naikkan|turunkan|betulkan",
  wsSummary: `<wsSum> (<wsOld>|<wsFile> (itu|ini)) [<wsSave>|<wsAs>] <wsEnd>
    |<wsSum> ((itu|yang tadi) {that=true}|[teks] ini) [<wsSave>] <wsEnd>
    |<wsSum> ({text:given}|[teks|catatan|email|pesan|artikel] (ini|berikut) {text:passage}) [<wsSave> <wsEnd>]
    |(baca|buka) <wsOld> [dan|lalu] <wsSum> [<wsSave>] <wsEnd>`,
  wsRequest: `[<wsLater>] (<wsDraft>) [<wsLater>] {do=workspace.draft}
    |[<wsLater>] (<wsSummary>) [<wsLater>] {do=workspace.summarise}
    |<wsPut> (hasilnya|perubahannya) (sebagai|ke|di) ({file:file}|<wsFile> [<wsNamed>] {file:name}) <wsEnd> {do=job.result}
    |<make> [sebuah] (folder|direktori) [baru] [[<wsNamed>] {folder:name}] <wsEnd> {do=workspace.folder}
    |((baca|bacakan|bacain|buka|tampilkan|apa isi) (<wsOld>|<wsFile> itu {that=true})|apa kata <wsOld> [tentang {question}]) <wsEnd> {do=workspace.read}
    |(apa [saja] isi|tampilkan isi|daftar file di) folder {folder:name} <wsEnd> {do=workspace.list}
    |((hapus|jalankan|timpa) ({file:file}|<wsFile> {file:name})|(ganti nama|pindahkan) [<wsFile>] {file:file} (jadi|menjadi|ke) {saveAs:name}) <wsEnd> {do=workspace.keep}`,
};
