import type { SkillText } from "../../../core/pack.ts";
import { lines, lists, under } from "../../writing.ts";

const KINDS = { rain: "hujan", snow: "salju", storm: "badai petir", fog: "kabut", frost: "embun beku" };

export const text: SkillText = {
  rules: {
    weather: "([(prakiraan|perkiraan|ramalan|info|informasi|laporan|kondisi|keadaan)] cuaca)",
    weatherWhere: "(di [kota|daerah] {place}|di (luar|sini)|diluar|{place:knownPlace})",
    weatherWhen:
      "([<for>] {when}|<now> {now=true}|nanti {now=false}|[<for>] ({days} hari|beberapa hari {days=3}|seminggu {days=7}) ke depan)",
    weatherScale: "dalam [derajat] ((celsius|celcius) {scale=celsius}|fahrenheit {scale=fahrenheit})",
    weatherSetting: "(<weatherWhere> [<weatherWhen>]|<weatherWhen> [<weatherWhere>])",
    weatherTail: "[<weatherSetting>] [<weatherScale>]",
    weatherWill: "(akan|bakal|bakalan|mau|lagi|sedang|masih|ada|kemungkinan|kira kira)",
    weatherLike: `([turun] (hujan|ujan|gerimis) [deras] {topic=rain}|[turun] (salju|bersalju) {topic=snow}|(badai|petir) {topic=storm}|(kabut|berkabut) {topic=fog}
      |(cerah|terik) {topic=sun}|(mendung|berawan) {topic=cloud}|(berangin|angin kencang) {topic=wind})`,
    weatherFeel: "((panas|dingin|gerah|sejuk|adem) {topic=temperature}|(lembap|lembab) {topic=humidity})",
    weatherMeasure: `((suhu|temperatur) [udara] ({topic=temperature}|(tertinggi|maksimum|maksimal) {topic=high}|(terendah|minimum) {topic=low})
      |(kelembapan|kelembaban) [udara] {topic=humidity}|kecepatan angin {topic=wind}|indeks uv {topic=uv}|(peluang|kemungkinan) hujan {topic=rain})`,
    weatherGear:
      "((payung|jas hujan) {topic=rain}|(jaket|sweter|baju hangat) {topic=clothes}|(tabir surya|sunscreen) {topic=uv})",
    weatherSun: "matahari (terbit {topic=sunrise}|(terbenam|tenggelam) {topic=sunset})",
    weatherNeed: "(perlu|perlukah|harus|haruskah|butuh) [<not>] [<me>] [bawa|membawa|pakai|pake|memakai] <weatherGear>",
  },
  sentences: {
    "weather.forecast": lines(`
      [<how>|<showMe>|apa] <weather> <weatherTail> [[bakal|akan] <how>|apa|(bagus|<weatherLike>|<weatherFeel>) <yet>]
      (<weatherSetting> <weather> [[bakal] <how>] [<weatherSetting>]|<weather> <how> <weatherSetting>|<weatherSetting> <how> <weather>)
      (<whether>|akankah|kira kira) [<weatherSetting>] [<weatherWill>] <weatherLike> <weatherTail> [<yet>]
      [<weatherSetting>] [<weatherWill>] <weatherLike> (<yet> <weatherTail>|<weatherSetting> <yet>)
      (<weatherWhen> [<weatherWhere>] (akan|bakal|bakalan) <weatherLike>|(akan|bakal|bakalan) <weatherLike> <weatherSetting>)
      (<whether> <weatherSetting> [<weatherWill>] <weatherFeel>|<weatherSetting> [<weatherWill>] <weatherFeel> <yet>|([<weatherWill>] <weatherFeel> <not>|seberapa <weatherFeel>) <weatherSetting>)
      ((berapa [derajat|persen]|<showMe>) <weatherMeasure> <weatherTail>|[<weatherSetting>] <weatherMeasure> [<weatherSetting>] berapa [derajat|persen] <weatherTail>|<weatherMeasure> <weatherSetting>)
      (berapa derajat <weatherSetting>|<weatherSetting> berapa derajat) {topic=temperature}
      (<whether> [<weatherSetting>] [<me>] <weatherNeed> <weatherTail>|[<weatherSetting>] [<me>] <weatherNeed> [<weatherSetting>] <yet> <weatherTail>|(perlukah|haruskah|perlu <not>) [<me>] (bawa|membawa|pakai) <weatherGear> <weatherTail>)
      [<weatherWhen>] ((kapan|<whatHour>) <weatherSun>|<weatherSun> [<weatherSetting>] (kapan|<whatHour>)) <weatherTail>
      kapan [akan|bakal] <weatherLike> [lagi] [<weatherWhere>] {days=7}
      [<whether>] ada peringatan cuaca [ekstrem|buruk] {topic=warnings} <weatherTail> [<yet>]`),
    "weather.place": lines(`
      (<setTo>|<change>) (lokasi|kota) [<me>|rumah|cuaca] (ke|jadi|menjadi|di) {home}
      ingat [bahwa] <me> tinggal di {home}
      (lupakan|hapus) (lokasi|kota) <me>`),
  },
  followOns: {
    weather: { "weather.forecast": ["(<howAbout>|dan) ({when}|[di] {place}|<weatherMeasure>|<weatherScale>)"] },
  },
  answers: { "weather.where": ["[[<me>] [tinggal] di] {home}"] },
  examples: lists({
    "weather.forecast": `langitnya bakal gimana hari ini, aman nggak jemur baju siang ini, nanti pulang bakal kehujanan nggak, di luar berapa derajat sekarang, besok enaknya pakai baju apa,
      prediksi cuaca akhir pekan, anginnya kencang nggak hari ini, cuacanya mendukung nggak besok, udara di Bandung dingin nggak, ada potensi hujan sore ini, kabar cuaca hari ini`,
    "weather.place":
      "pakai Bandung untuk cuaca mulai sekarang, jadikan Medan lokasi utama, kami sudah pindah jadi lokasinya Bogor, simpan Malang sebagai kota saya, lokasi rumah kita di Depok",
  }),
  fragments: {
    "weather.forecast": [
      "di {place}",
      "<weatherWhen>",
      "<weatherScale>",
      "(<weatherLike>|<weatherFeel>|<weatherMeasure>|<weatherGear>|<weatherSun>)",
      "((kehujanan|jemur) {topic=rain}|derajat {topic=temperature}|baju {topic=clothes}|angin {topic=wind})",
    ],
    "weather.place": ["(di|ke|pakai|jadikan|simpan|lokasinya) {home}"],
  },
  replies: {
    "weather.forecast.meant": "cuaca[ di {place}]",
    "weather.place.meant": "[pakai cuaca {home} mulai sekarang|lupakan lokasi kita]",
    "consent.weather":
      "Untuk cuaca, saya perlu mengirim nama tempatnya, {town}, ke Open-Meteo di internet. {:consent.search.okay}",
    "weather.where": "Kita ada di kota mana?",
    "weather.placed": "[Mulai sekarang saya pakai cuaca {home}.|Lokasi kita sudah saya lupakan.]",
    "weather.unknownPlace": "Tempat bernama {town} tidak ditemukan.",
    "weather.unknownHome": "{town} tidak ditemukan. Untuk menggantinya, bilang: atur lokasi ke, lalu kota terdekat.",
    "weather.past": "Saya hanya punya prakiraan, bukan cuaca yang sudah lewat.",
    "weather.tooFar": "Prakiraannya hanya sampai {most} hari ke depan.",
    "weather.in": "Untuk {name}[, {region}]:",
    "weather.inHome": "Saya ingat bahwa kita ada di {name}[, {region}].",
    "weather.day": "[{today}hari ini|{tomorrow}besok|hari {weekday:weekday}|{date:monthDay}]",
    "weather.onDay": "[{today}hari ini|{tomorrow}besok|{:weather.day}]",
    "weather.when":
      "[{count} hari ke depan|dari {from:weather.day} sampai {until:weather.day}|{today}{part:weather.this}|{:weather.onDay} {part:weather.part}|{:weather.onDay} pukul {atMs:localTime}|{:weather.onDay}]",
    ...under("weather.part", { morning: "pagi", afternoon: "siang", evening: "sore", night: "malam" }),
    "weather.this": "{value:weather.part} ini",
    "weather.this.night": "malam ini",
    "weather.then": "[ {when:weather.when}]",
    "weather.degrees": "[{range}{low} sampai ]{high:weatherDegrees}",
    "weather.now": "Sekarang {sky:weather.sky}, {:weather.degrees}.",
    "weather.summary": "{when:weather.when} diperkirakan {sky:weather.sky}, {:weather.degrees}.",
    "weather.temperature": "Suhu{:weather.then} [{present}sekarang|diperkirakan] {:weather.degrees}.",
    "weather.high": "Suhu tertinggi{:weather.then} {high:weatherDegrees}.",
    "weather.low": "Suhu terendah{:weather.then} {low:weatherDegrees}.",
    "weather.sky": "Cuaca{:weather.then} [{present}sekarang|diperkirakan] {sky:weather.sky}.",
    ...under("weather.sky", {
      clear: "cerah",
      partlyCloudy: "cerah berawan",
      overcast: "mendung",
      fog: "berkabut",
      drizzle: "gerimis",
      freezingRain: "hujan beku",
      rain: "hujan",
      showers: "hujan sesekali",
      snow: "bersalju",
      storm: "hujan petir",
    }),
    ...under("weather.what", KINDS),
    ...under("weather.doing", { ...KINDS, snow: "turun salju", fog: "berkabut", frost: "membeku" }),
    "weather.happening": "Sekarang sedang {what:weather.doing}.",
    "weather.notHappening": "Sekarang tidak sedang {what:weather.doing}.",
    "weather.expected":
      "Diperkirakan ada {what:weather.what}{:weather.then}[ mulai sekitar pukul {fromMs:localTime}].[ Peluangnya {chance} persen.]",
    "weather.expectedOn":
      "Diperkirakan ada {what:weather.what} [{days:weather.onDay}|selama {count} hari di antaranya].",
    "weather.possible": "Peluang hujan{:weather.then} {chance} persen.",
    "weather.unexpected": "Diperkirakan tidak ada {what:weather.what}{:weather.then}.",
    "weather.wind":
      "Kecepatan angin{:weather.then} [{present}sekarang|bisa mencapai] {speed} [{miles}mil|kilometer] per jam.",
    "weather.humidity": "Kelembapan{:weather.then} [{present}sekarang|sekitar] {humidity} persen.",
    "weather.uv": "Indeks UV{:weather.then} paling tinggi {uv}.",
    "weather.sunrise": "Matahari [{over}sudah ]terbit{:weather.then} pukul {ms:localTime}.",
    "weather.sunset": "Matahari [{over}sudah ]terbenam{:weather.then} pukul {ms:localTime}.",
    "weather.noSun": "Pada hari itu matahari tidak terbit dan terbenam di sana.",
    "weather.noWarnings": "Saya tidak menerima peringatan cuaca resmi.",
  },
  nouns: { weatherDegrees: { other: "# derajat" } },
};
