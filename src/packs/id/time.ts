import type { TimeWords } from "../../core/pack-words/time.ts";
import { mainZones } from "../en/places.ts";
import { list, rows } from "../writing.ts";
import { countries, places } from "./places.ts";

/** 10.00 to 11.55 in figures. */
const lateFigures = [10, 11].flatMap((hour) =>
  Array.from({ length: 12 }, (_, n) => {
    const minute = String(n * 5).padStart(2, "0");
    return `(${hour}.${minute}|${hour}:${minute}) {hour=${hour}} {minute=${n * 5}}`;
  }),
);

export const time: TimeWords = {
  rules: {
    near: "[nanti|ntar|entar] [pada|di|pas] [sekitar|tepat|kira kira]",
    oclock: "(jam|pukul|pkl)",
    sharp: "[an|tepat|pas|teng] [wib|wita|wit] [nanti]",
    past: "((lewat|lebih) ({minute:sixty} [menit]|seperempat {minute=15})|seperempat {minute=15}|{minute} [menit]|(nol|kosong) {minute:digit})",
    before: "kurang ({to:sixty} [menit]|seperempat {to=15})",
    halfTo: "setengah {hour} {to=30} [(lewat|lebih) {later:sixty} [menit]|kurang {earlier:sixty} [menit]]",
    figures: "({:clock}|{:dotted})",
    bareClock: "({hour} [<past>|<before>]|<halfTo>|<figures>)",
    clock: "<near> (<oclock> <bareClock>|<halfTo>|<figures>) <sharp>",
    // "Siang" runs from ten, so these hours of it are before noon.
    lateMorning: `<near> [<oclock>] (((sepuluh|10) {hour=10}|(sebelas|11) {hour=11}) [<past>]
      |((sebelas|11) {hour=11}|(dua belas|12) {hour=12}) <before>
      |setengah ((sebelas|11) {hour=11}|(dua belas|12) {hour=12}) {to=30}|${lateFigures.join("|")}) {half=am}`,
    period:
      "((pagi [pagi]|subuh) {period=morning}|(siang|sore) {period=afternoon}|petang {period=evening}|(malam|malem) {period=night})",
    soon: "(nanti|ntar|entar)",
    tomorrow: "(besok|esok [hari]|bsk)",
    weekday: "[hari] ({weekdays}|jum at {weekdays=5})",
    weekdayList: `<weekday> [(sampai|sampe|hingga) [hari] {through:weekdays}
      |[dan|sama] <weekday> [[dan|sama] <weekday> [[dan|sama] <weekday> [[dan|sama] <weekday>]]]]`,
    workdays:
      "(hari (kerja|sekolah|biasa)|weekday|weekdays) {weekdays=1} {weekdays=2} {weekdays=3} {weekdays=4} {weekdays=5}",
    weekend: "(akhir (pekan|minggu)|weekend) {weekdays=6} {weekdays=7}",
    week: "(minggu|pekan)",
    which: "(ini {weeks=0}|depan {weeks=1}|(lalu|kemarin) {weeks=-1})",
    on: "[pada|di]",
    dated: "(tanggal|tgl)",
    date: "[<dated>] {day} [bulan] {month} [[tahun] {year}]",
    nthWeekday: "<weekday> ({nth}|terakhir {nth=-1})",
    calendarMonth: "bulan (ini {calendarMonths=0}|depan {calendarMonths=1}|lalu {calendarMonths=-1})",
    span: `(sehari {days=1}|(seminggu|sepekan) {sevens=1}|sebulan {months=1}|setahun {years=1}
      |{days:count} hari|{sevens:count} <week>|{months:count} bulan|{years:count} tahun)`,
    ahead: "(lagi|kemudian|ke depan|dari sekarang|mendatang)",
    every: "(setiap|tiap|saban)",
    unit: "(hari {every=day}|<week> {every=week}|bulan {every=month}|tahun {every=year})",
    holiday: `[hari [raya]] (natal {month=12} {day=25}|malam natal {month=12} {day=24}|tahun baru {month=1} {day=1}
      |malam tahun baru {month=12} {day=31}|valentine {month=2} {day=14}|(kemerdekaan|tujuh belasan|agustusan) {month=8} {day=17}
      |paskah {easter=0}|jumat agung {easter=-2}|kenaikan (isa almasih|yesus kristus) {easter=39}|sumpah pemuda {month=10} {day=28})
      |hari (kartini {month=4} {day=21}|buruh {month=5} {day=1}|pendidikan [nasional] {month=5} {day=2}|[lahir] pancasila {month=6} {day=1}
      |batik {month=10} {day=2}|pahlawan {month=11} {day=10}|ayah {month=11} {day=12}|guru {month=11} {day=25}|ibu {month=12} {day=22})`,
  },
  patterns: [
    "<lateMorning> (siang [(ini|nanti) {days=0}]|<soon> siang {days=0}|<tomorrow> siang {days=1})",
    "(siang (ini|nanti)|<soon> siang) <lateMorning> {days=0}",
    "<clock>",
    "<bareClock> <period>",
    "(<clock>|<bareClock>) dini hari {half=am}",
    "<near> tengah (malam {hour=24}|hari {hour=12} {half=pm})",
    "<on> (<period> (ini|nanti)|<soon> <period>) {days=0}",
    "(pada|di) <period> hari",
    "<on> hari ini {days=0}",
    "<tomorrow> {days=1}",
    "[besok|esok] lusa {days=2}",
    "((kemarin|kemaren) {days=-1}|kemarin lusa {days=-2}|(tadi malam|semalam) {days=-1} {period=night})",
    "(<span> <ahead>|(dalam [waktu]|setelah) <span> [<ahead>])",
    "<span> [yang] lalu {ago=true}",
    "({shift:count} hari|sehari {shift=1}|seminggu {shiftWeeks=1}) (setelah|sesudah|sebelum {ago=true}) (<weekday>|<date>|<holiday>)",
    "[<soon>] ([sekitar|kira kira] {seconds} <ahead>|(dalam [waktu]|setelah) {seconds} [<ahead>])",
    // Before the weekdays, as "minggu" is both a week and Sunday.
    "<on> <week> <which>",
    "<every> (minggu {weekdays=7} <period> {every=week}|<unit>|{interval:count} <unit> [sekali])",
    "<on> malam (minggu {weekdays=6}|jumat {weekdays=4}|senin {weekdays=7}) {period=night}",
    "<on> <weekdayList> [<which>|besok|nanti]",
    "<on> <weekend> (<which>|[nanti] {weeks=0})",
    "<on> (<date>|<dated> {day} [<calendarMonth>]|<dated> {:numericDate})",
    "(pada|pas|saat|waktu) (<holiday>)",
    "<on> (akhir {day=-1}|awal {day=1}) (<calendarMonth>|bulan {calendarMonths=0})",
    "<on> (<calendarMonth>|bulan {month} [{year}])",
    "<every> (<dated> {day}|akhir bulan {day=-1}|awal bulan {day=1}|<nthWeekday>) [<every> bulan] {every=month}",
    "<every> <period> {every=day}",
    "<every> (<weekdayList>|<workdays>|<weekend>) {every=week}",
    "<on> <workdays> {every=week}",
    "<every> (<date>|<holiday>) {every=year}",
    "(<every> ({interval:minutes} [sekali]|jam {interval=60}|menit {interval=1})|{interval:minutes} sekali) {every=minute}",
    "(sehari {every=day}|seminggu {every=week}|sebulan {every=month}|setahun {every=year}|{interval:count} <unit>) sekali",
  ],
  loosePatterns: [
    "siang <lateMorning>",
    "<bareClock> <sharp>",
    "[sekitar] {seconds}",
    "<period> [hari]",
    "dini hari {half=am}",
    "({:numericDate}|(<holiday>) [[tahun] {year}])",
    "<on> <nthWeekday> [bulan]",
    "{month} [{year}]",
    "tahun (ini {years=0}|depan {years=1}|lalu {years=-1})",
    "(harian {every=day}|mingguan {every=week}|bulanan {every=month})",
    "(sampai|sampe|hingga) (<weekday>|<dated> {day}|<date>|<holiday>) {ending=true}",
    "selama (seminggu {sevens=1}|{sevens:count} <week>|{days:count} hari) {ending=true}",
    "(kecuali|selain) (<weekdayList>|<weekend>) {excepting=true}",
    "(untuk|buat|mulai [dari]) (hari ini {days=0}|<tomorrow> {days=1}|<date>|<week> <which>|<weekday>)",
  ],
  weekdays: rows("senin senen, selasa, rabu, kamis, jumat, sabtu, minggu ahad"),
  pluralWeekdays: [],
  months:
    rows(`januari jan, februari pebruari feb, maret, april apr, mei, juni, juli, agustus agu, september sep, oktober okt,
    november nopember nov, desember des`),
  dayFirst: true,
  places,
  countries,
  mainZones,
  zones: { before: list("waktu"), after: [], names: list("wib, wita, wit, utc, gmt") },
  selves: list("saya, aku, gue, gua, gw, kami, kita"),
  persons: { saya: "Anda", aku: "Anda", gue: "Anda", gw: "Anda", kami: "kalian" },
};
