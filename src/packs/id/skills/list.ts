import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";
import { listReplies } from "./list/replies.ts";

/** Each sentence once for things to buy and once for to-dos, which are cut up differently. */
const either = (sentences: string[]): string[] =>
  sentences.flatMap((sentence) => [
    sentence.replaceAll("ITEMS", "{items}").replaceAll("LIST", "<goodsList>"),
    sentence.replaceAll("ITEMS", "{items:tasks}").replaceAll("LIST", "<todoList>"),
  ]);

const afterAdding = {
  "list.add": lines(`
    ((dan|sama|plus|sekalian) [juga] {items:plainItems} [juga]|{items:groceries} juga|<add> [juga] {items:plainItems} [juga])
    <makeThat> ({items:plainItems}|{count}) {replace=true}
    <swapItems>`),
  "list.remove": ["(<erase> [itu] [lagi]|coret [itu] {tick=true})", "<erase> yang {position}"],
  "list.read": ["(bacakan|bacain|apa [saja|aja] isinya) {ask=all}"],
};

const aboutList = {
  "list.add": ["<putOn> {items} (ke|di) (situ|sana|daftar itu)", "<swapItems>"],
  "list.remove": ["<erase> {items:plainItems} [dari (situ|sana)]", "<erase> yang {position}"],
  "list.read": ["(baca|bacakan|bacain) lagi {from=0}"],
  "list.clear": ["(kosongkan|kosongin|<erase> <everyOne>)", "<erase> daftar (itu|ini) {drop=true}"],
  "list.rename": ["(<change> nama (jadi|menjadi)|namai) {name}"],
  "list.send": ["<send> [itu] <toPhone>"],
};

export const text: SkillText = {
  rules: {
    listWord: "(daftar|list|lis)",
    shoppingList:
      "((<listWord>|catatan) (belanja|belanjaan) [bulanan|mingguan]|belanjaan|shopping list|keranjang [belanja]) <mine> {list=shopping}",
    todoList: "(<listWord> (tugas|kerjaan|pekerjaan|kegiatan|to do|todo)|(to do|todo) [list]|tugas) <mine> {list=todo}",
    goodsList: "(<shoppingList>|<listWord> {list} <mine>|<listWord> <mine> {list=shopping})",
    list: "(<goodsList>|<todoList>)",
    putOn:
      "(<add>|masukkan|masukan|masukin|memasukkan|catat|catatkan|catatin|catet|catetin|mencatat|tulis|tuliskan|tulisin|taruh|taro|simpan|cantumkan|isi) [juga]",
    onto: "[juga] (ke|di|dalam|(ke|di) dalam|kedalam|pada|<for>)",
    outOf: "(dari|di|dalam|dari dalam|pada)",
    takeOff: "(<cancel>|keluarkan|keluarin|singkirkan|cabut)",
    tickOff: "(coret|coretin|centang|centangin|ceklis|contreng|tandai|tandain) {tick=true}",
    runOut: "[<already>|lagi] [mau|hampir] (habis|abis|tinggal (sedikit|dikit)|menipis)",
    // Only while a list is the subject, since "ganti gula dengan madu" may be about a recipe.
    swapItems: "<change> {previous:knownItems} (dengan|jadi|sama) {items:knownItems} {replace=true}",
    toBuy: "(beli|dibeli|belanjakan)",
    must: "(harus|perlu|mesti|musti|butuh)",
    send: "(kirim|kirimkan|kirimin|mengirim|bagikan|share)",
    myPhone: "(hp|hape|ponsel|handphone|telepon|telegram) [<me>]",
    whom: "((grup|group) ([keluarga] {group=true}|{to})|(semua [orang]|semuanya) {everyone=true}|[hp|hape|ponsel] {to} [<me>])",
    toPhone: "((ke|kepada|<for>) (<me>|<myPhone>|<whom>) [(lewat|via|di) telegram]|(lewat|via) telegram)",
  },
  sentences: {
    "list.add": [
      ...either(
        orders(`
        <putOn> ITEMS <onto> LIST [juga]
        <putOn> [sesuatu] (ke|di|dalam|ke dalam) LIST [ITEMS]
        [di|ke|<for>] LIST [tolong] (<putOn>|ditambah) ITEMS`),
      ),
      ...either(["(pindahkan|pindahin) ITEMS [dari <listWord> [{source}]] ke LIST {move=true}"]),
      ...lines(`
        <add> [juga] {items:knownItems} [juga] {list=shopping}
        (catat|catet|catatin|catetin|tulis) [beli] {items:knownItems} {list=shopping}
        <putOn> beli {items} <onto> <goodsList>
        <add> {items:knownItems} satu lagi {more=true} [<onto> <goodsList>]
        (<add>|<make>) tugas [baru] {items:tasks} {list=todo}
        {items:groceries} [tolong] [<putOn>|masuk|dimasukkan|dimasukin|ditambahkan] (ke|ke dalam) <goodsList>
        {items:groceries} (masuk|masukin|masukkan|(catat|tulis) di) <goodsList>
        [stok] {items:groceries} [<me>|di rumah] <runOut> ({list=shopping}|[tolong] <putOn> [<onto>] <goodsList>|(catat|catet) {list=shopping})
        [<me>] [<already>] (kehabisan|keabisan) {items:knownItems} ({list=shopping}|[tolong] <putOn> [<onto>] <goodsList>)
        ([<me>] <must> (beli|membeli)|[jangan lupa|ingat|nanti] beli|<me> (butuh|perlu)) {items:knownItems} [lagi] ({list=shopping}|<putOn> [<onto>] <goodsList>)
        <make> {create=true} (<listWord> [baru] [[<for>|bernama|namanya|dengan nama] {list} [baru]]|(<shoppingList>|<todoList>) [baru]) [(isinya|berisi) {items}]
        <change> {previous:plainItems} (dengan|jadi|sama) {items:plainItems} di <goodsList> {replace=true}
        (batalkan|hapus) centang {items:plainItems}`),
    ],
    "list.remove": [
      ...either(
        orders(`
        (<takeOff>|<tickOff>) ITEMS [yang] <outOf> LIST
        (<takeOff>|<tickOff>) dari LIST ITEMS`),
      ),
      ...lines(`
        <takeOff> (sesuatu|(barang|item|yang) {position}) <outOf> <list>
        <erase> (barang|item) [yang] {position}
        (hapus|hapusin|hapuskan|apus) {items:knownItems} {list=shopping}
        (kurangi|kurangin) satu {items:knownItems} {one=true} <outOf> <goodsList>
        <tickOff> ({items:knownItems}|{items:tasks} [sebagai] [<already>] (selesai|beres|dibeli))
        (coret|centang|ceklis) {items:tasks} {tick=true}
        {items:groceries} [tolong] (hapus|dihapus|hapusin|(coret|dicoret) {tick=true}) [saja|aja] ({list=shopping}|<outOf> <goodsList>)
        ([<me>] <already> (beli|membeli) {items:knownItems}|{items:groceries} <already> [<me>] (dibeli|kebeli|beli)) {tick=true} ({list=shopping}|(coret|hapus) [<outOf> <goodsList>])
        ([<me>] <not> (jadi|perlu|usah) beli {items:knownItems} [lagi]|{items:groceries} <not> (jadi|perlu|usah) [beli|dibeli]) {list=shopping}`),
    ],
    "list.read": [
      ...lines(`
        [ada] <whatAll> (isi [dari]|[yang] [ada|tertulis|tersisa|masih ada] (di|dalam|di dalam)) <list> [hari ini]
        (<whatAll>|<showMe> [<whatAll>] [semua] [isi|[yang] [ada] di]|[<remind> [<me>]] isi|buka|dengar) <list> [hari ini]
        [isi|di] <list> [hari ini] [ada|isi] <whatAll>
        <list> [tolong] (bacakan|bacain|dibacakan)
        (<listWord> (belanja|belanjaan) {list=shopping}|(<listWord> tugas|to do list) {list=todo}) [<me>]
        ([barang] <whatAll> [lagi] yang [masih] (<must>|mau|belum) [<me>] <toBuy>|[<me>] [masih] <must> (beli|belanja) <whatAll> [lagi]|yang <must> dibeli <whatAll>) [hari ini|di (pasar|toko|supermarket|warung)] {list=shopping}
        <whatAll> yang [masih] <must> (<me> kerjakan|dikerjakan) [hari ini] {list=todo}
        ([ada] berapa [banyak] (barang|item|isi) [[yang] ada] [di|dalam] <list>|[isi] <list> [isi] ada berapa [barang|item]) {ask=count}
        <whatAll> yang <already> (dicoret|dicentang) [<outOf> <list>] {ask=ticked}
        ([<me>] (punya|ada) <listWord> <whatAll>|ada berapa <listWord>|<showMe> semua <listWord> [<me>]) {ask=lists}
        {items:groceries} ((<already>|masih) (ada|masuk) [<not>|belum]|ada (<not>|belum)) [di|ke|dalam] <goodsList> [<yet>]
        {items:groceries} (ada|masuk) [di|dalam] <goodsList> <yet>`),
      ...either(
        lines(`
        ([<whether>] [<already>|masih] ada|adakah) ITEMS [<not>|belum] (di|dalam) LIST [<yet>]
        (<whether>|cek [<whether>]) ITEMS [<already>|masih] (ada|masuk) [di|ke|dalam] LIST [<yet>]
        di LIST [<already>|masih] ada ITEMS [<yet>]
        kapan [<me>] <putOn> ITEMS <onto> LIST {ask=when}`),
      ),
    ],
    "list.clear": orders(`
      (kosongkan|kosongin|mengosongkan|bersihkan|bersihin|reset) [semua|seluruh] [isi] <list>
      <erase> (<everyOne> [isi|barang|item] [yang ada] [<outOf>]|isi) <list>
      <erase> <list> ({drop=true}|<everyOne>)
      <list> [tolong] (kosongkan|kosongin|dikosongkan|dikosongin|bersihkan|bersihin|<erase> <everyOne>)
      <erase> [semua] [barang|item] yang [<already>] (dicoret|dicentang|dibeli|selesai) [<outOf> <list>] {ticked=true}`),
    "list.rename": orders("<change> nama <list> [(jadi|menjadi|ke) [<listWord>] {name}]"),
    "list.send": orders(`
      <send> [<me>] <list> [<toPhone>]
      (<send> <toPhone> <list>|<list> <send> <toPhone>)`),
  },
  followOns: {
    itemAdded: afterAdding,
    taskAdded: afterAdding,
    itemRemoved: {
      "list.remove": ["((dan|sama) {items:plainItems} [juga]|{items:groceries} juga)"],
      "list.add": ["(masukkan|masukin|tambahkan) [itu] <again>"],
    },
    itemAsked: {
      "list.add": ["[kalau begitu|ya sudah] (tambahkan|tambahin|masukkan|masukin) [itu] [ke <listWord>]"],
      "list.remove": afterAdding["list.remove"],
      "list.read": ["<howAbout> {items:plainItems}", "kapan (ditambahkan|dimasukkan) {ask=when}"],
    },
    listRead: aboutList,
    listBegun: {
      ...aboutList,
      "list.read": [...aboutList["list.read"], "<goOn>", "[bacakan|bacain|apa] sisanya {ask=rest}"],
    },
  },
  examples: lists({
    "list.add": `kopinya tinggal dikit masukin daftar ya, nanti kalau belanja beli jeruk, daftar belanja perlu mentega, jangan lupa tisu di daftar belanja, titip sabun di belanjaan,
      beras sudah menipis catat ya, aku mau kecap ada di daftar belanja, selipkan garam ke daftar, sekalian tempe buat belanja besok, ada tugas baru kuras bak mandi, mulai daftar baru untuk pesta`,
    "list.remove": `gula masih banyak hapus dari daftar, wortel sudah tidak perlu di daftar belanja, tehnya dikeluarkan dari belanjaan, setrika sudah beres coret dari tugas,
      ternyata telur masih ada coret saja, tarik pisang dari daftar, susunya batal dibeli, hapus satu barang dari daftar`,
    "list.read": `aku mau ke pasar harus beli apa, belanjaan kita apa aja ya, aku mau dengar daftar tugas, tugas yang belum selesai apa, ingatkan isi daftar belanja,
      tepung sudah tercatat di daftar belum, daftar belanjanya panjang nggak, rinci daftar belanja, yang kurang di dapur apa saja di daftar`,
    "list.clear": `semua sudah dibeli kosongkan daftarnya, mulai daftar belanja dari nol, daftar tugas dibikin kosong, buang semua barang di daftar, daftar pesta sudah tidak dipakai,
      belanjanya sudah selesai bersihkan daftar, habiskan isi daftar belanja`,
    "list.rename":
      "kasih nama lain untuk daftar pesta, daftar kemping ganti nama jadi liburan, aku mau mengganti nama daftar, judul daftar kado diubah, namai ulang daftar mudik",
    "list.send":
      "daftar belanjanya taruh di hp, aku mau daftar belanja di Telegram, teruskan belanjaan ke istriku, chat daftar belanja ke suami, oper daftar tugas ke ponsel",
  }),
  fragments: {
    "list.add": [
      "<list>",
      ...either(["(<putOn>|titip|selipkan|sisipkan|lupa) ITEMS <onto> LIST"]),
      "(<putOn>|beli|kehabisan|perlu|butuh) {items:plainItems}",
      "{items:knownItems}",
      "tugas baru {items:tasks} {list=todo}",
      "<listWord> baru {create=true} [(<for>|bernama) {list}]",
    ],
    "list.remove": [
      "<list>",
      ...either(["(<takeOff>|<tickOff>|tarik) ITEMS <outOf> LIST"]),
      "<erase> {items:plainItems}",
      "{items:knownItems}",
      "<tickOff>",
    ],
    "list.read": [
      "<list>",
      "{items:knownItems}",
      "<listWord> <whatAll> {ask=lists}",
      "berapa (barang|item) {ask=count}",
    ],
    "list.clear": ["<list>"],
    "list.rename": ["<list>", "(jadi|menjadi) {name}"],
    "list.send": ["<list>", "<toPhone>"],
  },
  answers: {
    "list.items": ["{items:plainItems}"],
    "list.tasks": ["{items:tasks}"],
    "list.add.list": ["[namanya|namai] [<listWord>] {list}"],
    "list.rename.name": ["[namanya|namai] {name}"],
    "list.name": ["<list>", "[yang] ({list}|belanja {list=shopping}|tugas {list=todo})"],
  },
  replies: listReplies,
  nouns: { items: { other: "# item" } },
};
