import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";

export const text: SkillText = {
  rules: {
    volume: "(volume [suara]|volum|suara) [nya|musik|lagu|radio|speaker|kamu]",
    volumeOf: "(<volume>|musik|lagu|radio|speaker)",
    volumeLevel: `([level|angka|tingkat|nomor] {level} [dari sepuluh]|{percent} <percent>|(maksimal|maksimum|penuh|full|mentok|paling (keras|kencang|besar|tinggi)) {level=10}
      |(setengah|sedang) {level=5}|(minimal|minimum|paling (pelan|kecil|rendah)) {level=1})`,
    volumeBy: "[<aBit>|{by} (tingkat|level|angka)|sebanyak {by} [<percent>]]",
    loudVerb:
      "(keraskan|kerasin|kencangkan|kencengin|kencangin|besarkan|besarin|gedein|perbesar|perkeras|dikeraskan|dibesarkan|digedein|dikencengin) {step=1}",
    softVerb:
      "(kecilkan|kecilin|pelankan|pelanin|perkecil|lirihkan|dikecilkan|dikecilin|dipelankan|dipelanin) {step=-1}",
    upDown:
      "((naikkan|naikan|naikin|menaikkan|tinggikan|tingkatkan|dinaikkan|dinaikin|tambah|tambahin|tambahkan) {step=1}|(turunkan|turunin|menurunkan|rendahkan|diturunkan|diturunin|kurangi|kurangin) {step=-1})",
    volumeWay: "(<loudVerb>|<softVerb>|<upDown>)",
    loud: "(keras|kencang|kenceng|besar|gede)",
    soft: "(pelan|kecil|lirih)",
    volumeTo: "(keraskan|kerasin|besarkan|gedein|kecilkan|kecilin|pelankan|pelanin|naikkan|naikin|turunkan|turunin)",
  },
  sentences: {
    "volume.set": [
      ...orders(`
        <volumeWay> [<aBit>] <volumeOf> <volumeBy>
        (<loudVerb>|<softVerb>) <volumeBy>
        <volumeOf> [tolong] [agak] (<volumeWay>|(naik|up) {step=1}|(turun|down) {step=-1}) <volumeBy>
        [<volumeOf>|bicara|ngomong|<make> <volumeOf>] [sedikit] (lebih|agak) (<loud> {step=1}|<soft> {step=-1}) [<aBit>]
        [<setTo>|<change>|<make>|jadikan] <volume> [<setTo>|<change>] [<become>] <volumeLevel>
        (<volumeTo> <volumeOf>|<volumeOf> <volumeTo>) <become> <volumeLevel>
        (maksimalkan|maksimalin) <volume> {level=10}
        ((bisukan|senyapkan|heningkan|mute) [<volumeOf>]|<turnOff> <volume>|<volume> (<turnOff>|[di] mute|off)|mode (senyap|hening)) {mute=true}
        (unmute [<volumeOf>]|(<turnOn>|bunyikan|kembalikan|balikin) [<again>] <volume> [<again>]|<volume> <turnOn> [<again>]) {mute=false}`),
      ...lines(`
        [<volumeOf>] ((terlalu <loud>|kekencengan|kekencangan|kekerasan|kegedean) {step=-1}|(terlalu pelan|kurang (keras|kencang|kenceng)|kepelanan) {step=1})
        <volumeOf> ((terlalu kecil|kekecilan|kurang (besar|gede)|<not> (kedengaran|kedengeran|terdengar)) {step=1}|(terlalu berisik|kebesaran) {step=-1})
        jangan (terlalu <loud>|keras keras|kencang kencang|kenceng kenceng) {step=-1}
        (berapa [level] <volume> [saat ini]|<volume> [sekarang] [di] [level] berapa|cek <volume>)`),
    ],
  },
  followOns: { volume: { "volume.set": ["(lagi|sedikit lagi|dikit lagi)", "<makeThat> <volumeLevel>"] } },
  examples: lists({
    "volume.set": `suaranya hampir nggak kedengaran, musiknya bikin budek, berisik banget kecilin dong, ngomongnya pelan sedikit, bisa lebih nyaring, pakai volume tujuh,
      suaranya dibisukan dulu, musiknya terlalu keras tolong kecilkan, nggak kedengaran gedein dong, volumenya seberapa sekarang, adik lagi tidur pelanin suaranya`,
  }),
  fragments: {
    "volume.set": [
      "(<become>|volume|level) <volumeLevel>",
      "(<volumeWay>|(lebih <loud>|nyaring|terlalu <soft>|kekecilan|<not> (kedengaran|kedengeran)) {step=1}|(lebih <soft>|pelan|terlalu <loud>|berisik|budek) {step=-1})",
      "(bisukan|dibisukan|mute|senyap) {mute=true}",
      "unmute {mute=false}",
    ],
  },
  replies: {
    "volume.set.meant": "[atur volume ke {level}|ubah volume]",
    "volume.changed": "[{muted}Suara dimatikan. Timer tetap berbunyi.|Volume {level}.]{:volume.capped}",
    "volume.changed.undo": "Baik, volume kembali ke {before}.",
    "volume.is": "[{muted}Suara sedang dimatikan.|Volumenya {level} dari 10.]{:volume.capped}",
    "volume.atEnd": "[{muted}Suara sedang dimatikan.|Volumenya sudah {level}.]{:volume.capped}",
    "volume.capped": "[ Selama jam tenang, dibatasi di {cap}.]",
    "volume.range": "Volumenya dari 0 sampai 10.",
  },
};
