import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

const otherDay = "(<howAbout>|dan) {when}";

export const text: SkillText = {
  rules: {
    calendarOwn: "(kalender|agenda|jadwal) [<me>|keluarga]",
    calendarThings: "(acara|agenda|jadwal|janji [temu]|rapat|meeting|kegiatan)",
    calendarWhen: "([<for>] {when}|({days} hari|beberapa hari {days=3}|seminggu {days=7}) ke depan)",
    calendarTime:
      "([<for>|dari] {at} [(sampai|sampe|hingga) {until:looseMoment}|selama {seconds}|<calendarAllDay>]|<calendarAllDay> {at})",
    calendarAllDay: "(seharian|sepanjang hari|sehari penuh) {allDay=true}",
    // The code reads these two as plain lists: words that a title may lack, and ways to ask when something is.
    calendarKind: "(acara|janji|jadwal|rapat|pertemuan|kunjungan|les|sesi)",
    calendarWhenIs: "(kapan|kapan saya|kapan aku|kapan kita|jam berapa|hari apa|tanggal berapa|di mana|apakah ada)",
  },
  sentences: {
    "calendar.read": lines(`
      (<showMe>|<whatAll>|<how>|[ada] <whatAll> (isi|[yang ada] di)) (<calendarOwn>|<calendarThings> [<me>]) [<calendarWhen>]
      [<calendarWhen>] (<calendarOwn>|<calendarThings> [<me>]) [<calendarWhen>] [ada] (<whatAll>|<how>) [<calendarWhen>]
      (jadwal|agenda) [<me>] <calendarWhen>
      [<whether>] [<calendarWhen>] [<me>] (ada|punya|adakah) <calendarThings> ((<whatAll>|<not>) [<calendarWhen>]|<calendarWhen> [<yet>])
      <whether> [<calendarWhen>] [<me>] (ada|punya) <calendarThings>
      ((apa|kapan|jam berapa) <calendarThings> [<me>] <following> [<me>]|<calendarThings> [<me>] <following> (apa|kapan|jam berapa)) {next=true}
      (kapan|jam berapa) ({title} di kalender [<me>]|janji [dengan|sama] {title:name}) [{when}]
      (<whether> <me> (kosong|sibuk|luang|senggang) [<calendarWhen>]|[<calendarWhen>] (<me>|<calendarOwn>) (kosong|sibuk|luang|senggang) <not> [<calendarWhen>]) {free=true}`),
    "calendar.add": lines(`
      (<putOn>|jadwalkan) [acara|jadwal] {title} [<calendarTime>] (ke|di|dalam|ke dalam) <calendarOwn> [<calendarTime>]
      <putOn> (ke|di) <calendarOwn> [[<calendarTime>] {title}] [<calendarTime>]
      (<add>|<make>) (acara|jadwal|agenda|janji) [baru] [di kalender] [<calendarTime>|[<for>|bernama] {title} <calendarTime>]
      (jadwalkan|jadwalin|agendakan) {title} <calendarTime>`),
    "calendar.remove": ["(<cancel>|coret) [acara|jadwal] {title} (dari|di) <calendarOwn>"],
  },
  followOns: {
    calendar: { "calendar.read": [otherDay] },
    calendarBegun: { "calendar.read": ["<goOn>", `${otherDay} {from=0} {days=0}`] },
    calendarEvent: { "calendar.read": ["(setelah|sesudah|habis) itu [apa]", `${otherDay} {from=0}`] },
    calendarAdded: { "calendar.remove": ["(<dropThat>|<cancel> acara itu)"] },
  },
  answers: {
    "calendar.whichDay": ["{narrowed:looseMoment}"],
    "calendar.add.title": ["[namanya] {title} [<calendarTime>]"],
    "calendar.add.at": [
      "<calendarTime>",
      "{at:looseMoment} [sampai {until:looseMoment}|selama {seconds}]",
      "<calendarAllDay>",
    ],
  },
  examples: lists({
    "calendar.read": `kalender bilang apa untuk hari Kamis, minggu depan jadwalku padat nggak, Sabtu malam kita ada rencana apa, rapat pertama besok jam berapa, acara terdekat di kalender, besok siang aku ada waktu luang nggak, isi agenda minggu ini`,
    "calendar.add": `aku perlu acara baru di kalender, tandai tanggal tiga Mei sebagai cuti di kalender, blok Kamis sore di kalender untuk pindahan, selipkan arisan hari Sabtu di agenda, atur pertemuan dengan tukang besok jam sembilan`,
    "calendar.remove":
      "buang acara kalender yang baru kutambahkan, coret dokter gigi dari kalender, pestanya batal keluarkan dari kalender, singkirkan arisan dari agenda, acara yoga di kalender dihapus saja",
  }),
  fragments: {
    "calendar.read": [
      "<calendarWhen>",
      "(<following>|terdekat) {next=true}",
      "(kosong|sibuk|luang|padat) {free=true}",
      "cari {title} di <calendarOwn>",
    ],
    "calendar.add": [
      "<calendarTime>",
      "(<putOn>|selipkan|atur) {title} ([<calendarTime>] (ke|di) <calendarOwn>|<calendarTime>)",
      "kalender <for> {title}",
    ],
    "calendar.remove": ["(<takeOff>|coret) {title} dari <calendarOwn>", "acara {title} di <calendarOwn>"],
  },
  replies: {
    "calendar.read.meant": "[cari {title} di|bacakan] kalender",
    "calendar.add.meant": "tambahkan [{title}|acara] ke kalender",
    "calendar.remove.meant": "hapus [{title}|acara] dari kalender",
    "network.service.calendar": "server kalender",
    "consent.calendar":
      "Untuk membaca kalender, saya perlu menghubungi [{hosts}|{host}] di internet. {:consent.search.okay}",
    "consent.calendar.add": "Saya perlu mengirim acara {title} ke {host} di internet. {:consent.search.okay}",
    "consent.calendar.remove": "Untuk menghapusnya, saya perlu menghubungi {host} di internet. {:consent.search.okay}",
    "calendar.none":
      "Belum ada kalender. Isi tautan iCal di pengaturan calendar.links, atau server CalDAV di calendar.url.",
    "calendar.linksOnly":
      "Tautan kalender hanya bisa dibaca. Untuk menambah acara, saya perlu server CalDAV di pengaturan calendar.url.",
    "calendar.login": "Server kalender menolak login saya. Mungkin perlu sandi aplikasi.",
    "calendar.noCalendars": "Tidak ada kalender di alamat yang tertulis di pengaturan calendar.url.",
    "calendar.unknownName":
      "Server tidak punya kalender dengan nama yang ada di pengaturan. Skillet doctor bisa menjelaskannya.",
    "calendar.readOnly": "Saya tidak diizinkan menambah ke kalender itu.",
    "calendar.unconfirmed":
      "Server kalender tidak memberi kepastian, jadi saya tidak tahu apakah acaranya masuk. Tolong dicek.",
    "calendar.partly": "Ada [{count}|satu] kalender yang tidak bisa saya cek, jadi mungkin masih ada acara lain.",
    "calendar.stale": "Kalender terakhir terbaca {atMs:moment}, jadi mungkin sudah berubah.",
    "calendar.skipped": "Tapi ada entri yang tidak bisa saya baca.",

    "calendar.on": "[{today}hari ini|{tomorrow}besok|{yesterday}kemarin|{day:day}]",
    "calendar.when":
      "[{count} hari ke depan|dari {first:day} sampai {last:day}|{each:calendar.on}|{today}{part:weather.this}|{:calendar.on} {part:weather.part}|{:calendar.on} pukul {atMs:localTime}|{:calendar.on}]",
    "calendar.title": "[{title}|acara tanpa judul]",
    "calendar.event":
      "{:calendar.title}[{withEnd} dari pukul {startMs:localTime} sampai {endMs:localTime}| pukul {startMs:localTime}| sampai pukul {endMs:localTime}][ sampai {lastDay:day}]",
    "calendar.day":
      "[{terse}{when:calendar.when},|{rest}{when:calendar.when} masih ada|{past}{when:calendar.when} sudah ada|{when:calendar.when} ada] {events:calendar.event}.",
    "calendar.more": "Masih ada {more} lagi.",
    "calendar.noMore": "Itu saja yang terlihat.",
    "calendar.nothing":
      "[{sure}{past}Waktu itu tidak ada|{sure}Tidak ada|Saya tidak melihat] acara[{rest} lagi] di kalender {when:calendar.when}.",
    "calendar.free":
      "[{sure}Jadwal|Sejauh yang terlihat, jadwal] Anda kosong {when:calendar.when}.[ Di kalender hanya ada {events:calendar.event}.]",
    "calendar.notFound":
      "[Saya tidak menemukan {title:turned}|{sure}Tidak ada acara|Saya tidak melihat acara] di kalender [{when:calendar.when}|setahun ke depan].",
    "calendar.at": "[{long}mulai {day:day}|{on:calendar.on}][ pukul {startMs:localTime}][ sampai {lastDay:day}]",
    "calendar.place": "[ Tempatnya di {place}.]",
    "calendar.next": "Berikutnya {:calendar.title}, {:calendar.at}.{:calendar.place}",
    "calendar.until": "[, sampai {lastDay:day}|, sampai pukul {endMs:localTime}]",
    "calendar.found":
      "{:calendar.title} [{underWay}sedang berlangsung{:calendar.until}|{past}sudah lewat, {:calendar.at}|dijadwalkan {:calendar.at}].{:calendar.place}",

    "calendar.whole":
      "{title}, [{long}{:calendar.at}|{on:calendar.on} pukul {startMs:localTime} sampai {endMs:localTime}|{on:calendar.on}, sepanjang hari]",
    "calendar.add.title": "Apa nama acaranya?",
    "calendar.add.at":
      "[{trouble:unclearDay}|{timeOnly}Jam berapa, atau sepanjang hari?|{allDay}Hari apa?|Kapan acaranya?]",
    "calendar.add.repeats": "Saya hanya bisa menambah acara satu kali. Kalau berulang, saya bisa membuat pengingat.",
    "calendar.add.past": "{day:day} sudah lewat.",
    "calendar.add.length": "Acara harus berakhir setelah dimulai, paling lama {most} hari.",
    "calendar.add.tooLong": "Judulnya terlalu panjang. Paling banyak {most} huruf.",
    "calendar.added": "Ditambahkan ke [{calendar}|kalender]: {:calendar.whole}.[ Waktunya bentrok dengan {clash}.]",
    "calendar.added.undo": "Baik, {title} dihapus dari kalender.",
    "calendar.already": "Itu sudah ada di kalender: {:calendar.whole}.",
    "calendar.removed": "Dihapus dari kalender: {:calendar.whole}.",
    "calendar.removed.confirm": "Hapus {:calendar.whole}?",
    "calendar.remove.failed": "Acaranya mungkin masih ada di kalender.",
    "calendar.remove.notMine":
      "Saya hanya bisa menghapus acara yang baru saya tambahkan. Untuk yang itu, pakai aplikasi kalender.",
    "calendar.remove.several": "Ada lebih dari satu yang seperti itu. Pilih lewat aplikasi kalender.",
  },
};
