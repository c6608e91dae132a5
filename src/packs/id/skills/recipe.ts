import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { recipeReplies } from "./recipe/replies.ts";

type Sentences = Record<string, string[]>;

const before = (more: string[], base: string[] | undefined): string[] => [...more, ...(base ?? [])];

/** These mean something else, or nothing, unless a recipe is open. */
const whileOpen: Sentences = {
  "recipe.step": lines(`
    [<already>] (berikutnya|selanjutnya|(terus|lalu|habis itu|setelah itu|berikutnya|selanjutnya) (apa|gimana|bagaimana|ngapain)|apa (selanjutnya|berikutnya)) {move=1}
    (sebelumnya|kembali|mundur|balik) {move=-1}
    (mulai (masak|memasak)|[mulai|ulangi|ulang] dari awal) {number=1}`),
  "recipe.timer": ["<startTimer> (timernya|timer <for> (ini|itu))"],
  "recipe.ingredients": ["(<whatAll> yang (dibutuhkan|diperlukan)|(butuh|perlu) <whatAll>)"],
  "recipe.detail": lines(`
    (berapa (suhu|derajat)|suhu berapa) {about=heat}
    (berapa lama [<recipeCook>]|<recipeCook> berapa lama) {about=time}
    (berapa lama (dipanggang|di oven|dioven)|(dipanggang|dioven) berapa lama) {about=ovenTime}
    (berapa total waktu|total waktu berapa) {about=totalTime}
    [ini] [<for>|jadi] berapa (porsi|orang) {about=yield}
    ada (tips|catatan) [<not>] {about=notes}
    <me> (lagi|sedang) (masak|bikin) apa`),
  "recipe.scale": lines(`
    [<make>|jadikan] <recipeTimes> [semuanya]
    (sesuaikan|<change>|jadikan) (<for>|jadi|ke) {wanted} <recipePeople>
    (kalikan [semuanya] {factor}|(kami|kita) [ada] {wanted} orang)`),
};

/** These are the recipe's only right after it has spoken. */
const afterRecipe: Sentences = {
  ...whileOpen,
  "recipe.step": before(
    ["(lanjut|lanjutkan|lanjutin|terus|<already>|selesai|siap|mulai) {move=1}", "(baca|bacakan) lagi {move=0}"],
    whileOpen["recipe.step"],
  ),
  "recipe.scale": before(
    ["(<make> {count} (buah|biji)|<for> {wanted} <recipePeople>|seperti (asli|semula) {factor=1})"],
    whileOpen["recipe.scale"],
  ),
  "recipe.shop": ["<putOn> <everyOne> <onto> <goodsList> [<recipeExcept>]"],
  "recipe.save": ["simpan [ini|itu] [sebagai {name:anyTitle}]"],
  "recipe.close": ["tutup [ini|itu]"],
};
const afterAmount = { ...afterRecipe, "recipe.amount": ["(<howAbout>|dan) {ingredient:dish}"] };

export const text: SkillText = {
  rules: {
    recipeThis: "resep [ini|itu|tadi]",
    recipePeople: "(orang|porsi)",
    recipeFor: "<for> {serves} <recipePeople>",
    recipeNeeds: "(yang (dibutuhkan|diperlukan|dipakai)|(di|<for>) <recipeThis>|tadi)",
    recipeTimes:
      "((gandakan|dobel|dobelin|dua kali lipat) {factor=2}|tiga kali lipat {factor=3}|(setengah|separuh) {factor=0.5})",
    recipeParts: "(bahan|bahan bahan)",
    recipeAll: "[semua] <recipeParts> [ini|itu|[dari] <recipeThis>]",
    recipeExcept: "(kecuali|selain|tanpa) {except}",
    recipeStep: "(langkah|tahap|step)",
    recipeRead: "(<showMe>|apa|(lanjut|lompat|kembali|balik|langsung) [ke]|ke)",
    recipeCook: "(dimasak|direbus|digoreng|dikukus|ditumis|didiamkan|diaduk|diuleni|masaknya)",
  },
  sentences: {
    "recipe.open": lines(`
      (buka|bukakan|bukain|muat) resep [{name:anyTitle} [<recipeFor>]]
      (buka|ambil|impor) resep (dari|di) {url} {typed=true}
      <putOn> [semua] <recipeParts> (<for>|resep) {name:anyTitle} <onto> <goodsList>`),
    "recipe.list": [
      "((<showMe> (semua|daftar)|daftar) resep [<me>]|<showMe> resep <me>|[<me>] (punya|ada) resep [{name:dish}] <whatAll>|resep <whatAll> yang (ada|tersimpan|<me> punya))",
    ],
    "recipe.save": ["(simpan|simpen) <recipeThis> [sebagai {name:anyTitle}]"],
    "recipe.close": ["((tutup|akhiri|keluar dari) <recipeThis>|[<me>] <already> selesai (masak|memasak))"],
    "recipe.step": lines(`
      [<recipeRead>] <recipeStep> [yang] (<following> {move=1}|<preceding> {move=-1}|{position}|[nomor] {number}) [apa|lagi]
      ((lewati <recipeStep> ini|next step) {move=1}|(mundur|kembali) satu <recipeStep> {move=-1})
      ((ulangi|ulang|(baca|bacakan) lagi) <recipeStep> [ini|itu|[yang] tadi]|<recipeStep> [yang] tadi apa) {move=0}
      ([tadi] [<me>] [<already>] sampai [di] (<recipeStep> (berapa|mana)|mana tadi)|tadi sampai mana|(lanjutkan|kembali ke) resep) {lost=true}
      (mulai <recipeThis> [dari awal]|bacakan cara (membuatnya|masaknya)) {number=1}`),
    "recipe.detail": lines(`
      (berapa suhu oven|suhu oven berapa [derajat]|oven berapa derajat) {about=heat}
      <recipeThis> [<for>] berapa <recipePeople> {about=yield}
      bacakan (tips|catatan) <recipeThis> {about=notes}
      (resep apa yang (terbuka|dibuka)|(ada|tinggal) berapa <recipeStep> [lagi])`),
    "recipe.timer": ["<startTimer> timer [<for>] <recipeStep> (ini|itu)", "<startTimer> kedua timer itu {all=true}"],
    "recipe.ingredients": lines(`
      ((<showMe>|<whatAll>|ulangi|daftar) [daftar] <recipeParts> [<recipeNeeds>]|<recipeParts> [nya] <whatAll> [<recipeNeeds>]|bahannya)
      [<showMe>|apa] (sisa <recipeParts>|<recipeParts> (lainnya|berikutnya)) {rest=true}`),
    "recipe.amount": [
      "(berapa [banyak] {ingredient:dish} [<recipeNeeds>]|{ingredient:dish} [tadi] (berapa [banyak]|seberapa))",
    ],
    "recipe.scale": lines(`
      ((gandakan|dobel|dobelin) {factor=2} (<recipeThis>|takaran|porsi)|(<make>|jadikan) (<recipeThis> [jadi] <recipeTimes>|<recipeTimes> resep))
      (<make>|sesuaikan|<change>|jadikan) <recipeThis> [(<for>|jadi|ke) {wanted} <recipePeople>]
      kembali ke (resep|takaran) (asli|semula) {factor=1}`),
    "recipe.shop": ["<putOn> <recipeAll> ([<recipeExcept>] <onto> <goodsList>|<onto> <goodsList> <recipeExcept>)"],
  },
  followOns: {
    recipe: afterRecipe,
    recipeAmount: afterAmount,
    recipeMeasure: { ...afterAmount, "kitchen.convert": ["(<inUnit> [berapa]|[itu|jadi] berapa {to})"] },
    recipeListing: {
      ...afterRecipe,
      "recipe.step": ["mulai [masak|memasak] {number=1}"],
      "recipe.ingredients": ["<goOn>", "[bacakan|apa] sisanya {rest=true}", "(baca|bacakan) lagi {again=true}"],
    },
    recipeTitles: { "recipe.open": ["(buka|masak|bikin) {name:anyTitle}"] },
    recipeOpen: {
      ...whileOpen,
      "recipe.amount": lines(`
        berapa [banyak|{to}] {ingredient} [<recipeNeeds>]
        ([pakai|butuh|perlu] {ingredient} (berapa [banyak|{to}]|seberapa)|(pakai|butuh|perlu) {ingredient} <not>)`),
      "recipe.ingredients": before(
        ["[<whatAll>|bacakan] <recipeParts> <for> {section} [<whatAll>]"],
        whileOpen["recipe.ingredients"],
      ),
    },
    recipeWanted: {
      "recipe.open": lines(`
        [cari|carikan|cariin|kasih|<showMe>|apa|ada|punya|pakai] resep [<for>] [bikin|membuat|masak] {name:anyTitle} [<recipeFor>] [<not>]
        (sarankan|usulkan|karang|karangkan) resep [baru] [dari|dengan|pakai] {name:anyTitle} [<recipeFor>] {suggest=true}
        ((buka|ambil|impor|pakai) resep [ini] [dari|di]|masak [dari] [ini]|[ini] resep)`),
    },
    recipeHinted: {
      "recipe.open": lines(`
        [[<how>] cara|ajari <me>|ajarin <me>|<me> (lagi|sedang)] (bikin|buat|membuat|masak|memasak|buka) {name:anyTitle} [<recipeFor>]
        (<whatAll> <recipeParts> [<for>] [bikin|membuat] {name:anyTitle}|<recipeParts> [<for>] {name:anyTitle} <whatAll>) {read=true}`),
    },
  },
  examples: lists({
    "recipe.open":
      "ambil rawon dari koleksi keluarga, tampilkan opor yang tersimpan di folder, pindah ke soto di koleksiku, buka lagi nastar yang kita simpan, keluarkan bolu nenek dari koleksi",
    "recipe.list":
      "apa isi folder resep kita, sebut judul di koleksi resepku, koleksi resep kita sebanyak apa, folder resep kosong nggak, hitung resep yang tersimpan",
    "recipe.save":
      "arsipkan resep ini, masukkan resep ini ke koleksi, aku mau menyimpan resep ini, resep ini enak simpan ya, tandai resep yang sedang dibuka",
    "recipe.close":
      "singkirkan resep ini, kita sudah selesai dengan resep ini, resepnya ditutup saja, keluar dari mode resep, sudahi resepnya",
    "recipe.step":
      "oke sudah lanjut langkah sesudahnya, bawa aku mundur selangkah, bacakan langkah itu sekali lagi, loncat ke langkah lima, aku lupa sudah di langkah mana, siap untuk instruksi berikutnya",
    "recipe.detail":
      "lihat suhu di resep yang terbuka, resep ini ditulis untuk berapa porsi, judul resep yang terbuka apa, langkah ini lamanya berapa, total waktu di resep ini berapa",
    "recipe.timer":
      "hitung waktu langkah ini, pakai waktu di langkah ini untuk timer, jalankan timer dari resep, hitung mundur sesuai langkah ini, pasang waktu yang disebut langkah itu",
    "recipe.ingredients":
      "rinci bahan resep ini, sebut semua yang dipakai resep ini, aku mau dengar daftar bahan, bacakan bahan yang tersisa, daftar bahannya dari awal lagi",
    "recipe.amount":
      "tadi menteganya katamu seberapa, takaran santan yang tertulis berapa, cek daftar bahan berapa raginya, tadi kamu sebut berapa bawang, jumlah garam yang tercantum",
    "recipe.scale":
      "resep ini dibikin dua kali lebih banyak, potong resep ini jadi separuh, resep ini cukupkan untuk delapan orang, kecilkan resep ini untuk dua orang, takaran resep ini balikkan ke normal",
    "recipe.shop":
      "jadikan daftar bahan sebagai daftar belanja, salin bahan ini ke belanjaan, semua bahan ini perlu dibeli, pindahkan seluruh bahan ke belanjaan, susun belanjaan dari bahan ini",
  }),
  fragments: {
    "recipe.open": ["(ambil|tampilkan|buka [lagi]|keluarkan|pindah ke) {name:dish}", "<recipeFor>"],
    "recipe.step": [
      "<recipeStep> ({number}|{position})",
      "(<following>|sesudahnya|lanjut) {move=1}",
      "(<preceding>|mundur) {move=-1}",
      "mana {lost=true}",
    ],
    "recipe.detail": [
      "(suhu|oven) {about=heat}",
      "porsi {about=yield}",
      "(total waktu {about=totalTime}|lama {about=time})",
      "(tips|catatan) {about=notes}",
    ],
    "recipe.ingredients": ["(tersisa|sisa|lainnya) {rest=true}"],
    "recipe.amount": ["{ingredient:dish}"],
    "recipe.scale": ["<recipeTimes>", "(normal|asli) {factor=1}", "<for> {wanted} [<recipePeople>]", "{factor} kali"],
    "recipe.shop": ["<onto> <goodsList>", "<recipeExcept>"],
    "recipe.save": ["sebagai {name:anyTitle}"],
  },
  answers: {
    "recipe.open.name": ["[resep] {name:anyTitle}"],
    "recipe.open.which": ["[yang] ({position}|{which:anyTitle})"],
    "recipe.timer.seconds": [
      "[yang|selama] {seconds:looseDuration}",
      "yang {position}",
      "(<everyOne>|keduanya|dua duanya) {all=true}",
    ],
    "recipe.amount.ingredient": ["{ingredient}"],
    "recipe.scale.wanted": ["[<for>] {wanted} [<recipePeople>]", "<recipeTimes>"],
    "recipe.scale.serves": ["[<for>] {serves} [<recipePeople>]"],
  },
  replies: recipeReplies,
  nouns: {
    recipeCount: { other: "# resep" },
    recipeIngredients: { other: "# bahan" },
    recipeSteps: { other: "# langkah" },
  },
};
