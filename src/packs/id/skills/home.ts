import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";
import { orders } from "../orders.ts";
import { homeReplies } from "./home/replies.ts";

export const text: SkillText = {
  rules: {
    // A noun has no plural, so "lampu dapur" is however many lights the kitchen has.
    homeThe: "[(semua|seluruh) {all=true}] {one=false}",
    homeIn: "([yang] [ada] di ({room}|{room:name}|(sini|ruangan ini) {here=true}|[seluruh] rumah {all=true}))",
    homeEnd: "<mine> [<homeIn> <mine>] [(semua|semuanya) {all=true}]",
    homeSwitched: "<homeThe> {device:switchedDevice} <homeEnd>",
    homeLight: "<homeThe> {device:lightDevice} <homeEnd>",
    homeFan: "<homeThe> {device:fanDevice} <homeEnd>",
    homeOpening: "(<homeThe> {device:openingDevice} <homeEnd>|garasi {device=garasi})",
    homeHeating:
      "([suhu|temperatur] <homeThe> {device:heatingDevice} <homeEnd>|(suhu|temperatur) [ruangan|[di] {room}] {kind=thermostat})",
    /** What may open a sentence, as the topic does in "lampunya matiin". */
    homeTopic: `<homeThe> (lampu {kind=light}|kipas [angin] {kind=fan}|ac {device=ac} {kind=thermostat}|(tv|tivi|televisi) {device=tv} {kind=switch}
      |(tirai|gorden) {device=tirai} {kind=cover}|jendela {device=jendela} {kind=cover}
      |pintu ({device=pintu} {kind=lock}|depan {device=pintu depan} {kind=lock}|belakang {device=pintu belakang} {kind=lock}|garasi {device=pintu garasi} {kind=cover}))
      [[yang] [di] {room}] <mine>`,
    homeOnOff: "(<turnOn> {state=on}|(<turnOff>|padamin) {state=off})",
    homeOpenShut:
      "((buka|bukakan|bukain|membuka|dibuka) {state=open}|(tutup|tutupkan|tutupin|menutup|ditutup) {state=closed})",
    homeLocking: "((kunci|kuncikan|kunciin|mengunci|dikunci) {state=locked}|buka kunci {state=unlocked})",
    homeDimming:
      "((redupkan|redupin|meredupkan|gelapkan|gelapin|diredupkan|diredupin) {step=-1}|(terangkan|terangin|cerahkan|diterangin) {step=1})",
    homeExcept: "(kecuali|selain) [yang] [di] ({except}|{except:room}|{except:deviceName})",
    homeDegrees: "(derajat|°) [celsius|celcius|c]",
    homeBrightness:
      "({brightness} [<percent>]|(maksimal|penuh|paling terang) {brightness=100}|setengah {brightness=50}|(minimal|paling redup) {brightness=1})",
    homeHue:
      "[warna|berwarna] ({colour}|[putih|kuning] hangat {warmth=warm}|putih dingin {warmth=cool}|[putih] netral {warmth=neutral}|lebih hangat {warmth=warmer}|lebih dingin {warmth=cooler})",
    homeState: `((nyala|menyala|hidup|dinyalakan|dinyalain) {state=on}|(mati|padam|dimatikan|dimatiin) {state=off}|(terbuka|kebuka|dibuka|buka) {state=open}
      |(tertutup|ketutup|ditutup|tutup) {state=closed}|(terkunci|kekunci|dikunci) {state=locked})`,
    homeStill: "[masih|<already>|sedang|lagi]",
    homeReading:
      "((suhu|temperatur) {reading=temperature}|(kelembapan|kelembaban) {reading=humidity}|kadar co2 {reading=co2})",
    homeInside: "([di] {room}|[di] [dalam] (ruangan [ini]|rumah)|di dalam)",
    homeOnPlayer: "di ({device:deviceName}|{room}) {kind=player}",
    homePlayer: "({device:deviceName} [di {room:deviceName}] {kind=player}|(musik|lagu) <homeOnPlayer>)",
  },
  sentences: {
    "home.set": orders(`
      <homeOnOff> [lagi|dulu] <homeSwitched> [lagi|<homeExcept>|(dalam|selama) {seconds}|{at}]
      <homeOnOff> (semua perangkat|semuanya) {all=true} [<homeIn>|<homeExcept>]
      <homeTopic> [tolong] (<homeOnOff>|on {state=on}|off {state=off}|<homeOpenShut>|<homeLocking>|<homeDimming> [<aBit>]) [lagi|semua {all=true}]
      <homeTopic> (jadi|ke|<setTo> ke) (<homeHue>|{level} (<percent>|<homeDegrees>))
      <halt> ({state=off} <homeFan>|{device:coverDevice} {state=stopped})
      <homeDimming> [<aBit>] <homeLight> [<aBit>]
      (<setTo>|<change>|<make>|jadikan|redupkan|redupin|terangkan|terangin|nyalakan|nyalain|naikkan|turunkan) [kecerahan] <homeLight> [<become>] <homeBrightness>
      (<setTo>|<change>) kecerahan [<homeIn>] [<become>] <homeBrightness> {kind=light}
      <volumeWay> ([kecerahan|cahaya] <homeLight>|[kecepatan] <homeFan>|kecerahan {kind=light}) [<aBit>]
      (<make> <homeLight>|<homeTopic>) [jadi] lebih (terang {step=1}|(redup|gelap) {step=-1}) [<aBit>]
      (<setTo>|<change>|<make>|jadikan|jadiin) [warna] <homeLight> [jadi|menjadi|ke] <homeHue>
      <setTo> [kecepatan] <homeFan> [<become>] [kecepatan|level] {speed} [<percent>]
      (<homeOpenShut>|naikkan {state=open}|turunkan {state=closed}) <homeOpening>
      (buka|tutup|<setTo>) <homeOpening> ([<become>] {position} <percent>|(setengah|separuh) {position=50})
      <homeLocking> <homeOpening> {kind=lock}
      (<setTo>|<change>|<make>|naikkan|naikin|turunkan|turunin|nyalakan|nyalain) <homeHeating> <become> [suhu] {temperature} [<homeDegrees>]
      (<setTo>|<change>|<make>|nyalakan|nyalain) <homeHeating> [suhu] {temperature} [<homeDegrees>]
      <upDown> <homeHeating> [<aBit>|{temperature} <homeDegrees>]
      ((dinginkan|dinginin) {step=-1}|(hangatkan|angetin) {step=1}) (<homeHeating>|(ruangan|{room}) {kind=thermostat}) [<aBit>]
      (aktifkan|aktifin|jalankan|nyalakan|nyalain) ({scene}|(suasana|scene|skenario) {scene:name})`),
    "home.query": lines(`
      (<whether>|(cek|periksa) [<whether>]) <homeThe> {device} <homeEnd> <homeStill> <homeState> [atau (mati|nyala)|<yet>]
      <homeTopic> <homeStill> <homeState> (<yet>|(atau|apa) (mati|nyala|hidup))
      <homeTopic> (masih|<already>) <homeState>
      ([<whether>] [masih] ada|adakah) {any=true} {device} [<homeIn>] yang <homeStill> <homeState> [<homeIn>] [<yet>]
      <homeTopic> (mana [saja|aja]|<whatAll>) yang <homeStill> <homeState> {any=true}
      ((cek|periksa) [status]|[<how>|apa] status) <homeThe> {device} <homeEnd>
      ((berapa [derajat]|cek) <homeReading> <homeInside>|<homeReading> <homeInside> [sekarang] berapa [derajat|persen])
      (berapa (suhu|setelan) {device:heatingDevice} [<homeIn>]|(suhu|setelan) {device:heatingDevice} [<homeIn>] berapa) {reading=target}
      (apa warna <homeLight>|warna <homeLight> apa) {reading=colour}
      berapa (daya <homeSwitched> {reading=power}|kecerahan <homeLight> {reading=brightness}|[sisa] baterai {device} {reading=battery})`),
  },
  followOns: {
    device: {
      "home.set": lines(`
        (<homeOnOff>|<homeOpenShut>|<homeLocking>) [itu] [lagi]
        (<homeDimming>|lebih terang {step=1}|lebih redup {step=-1}|<upDown>) [<aBit>]
        (jadikan|<change> (jadi|ke)|<setTo> ke) (<homeHue>|{level} [<percent>|<homeDegrees>])`),
      "home.query": ["<homeStill> <homeState> <yet>"],
    },
  },
  answers: {
    "home.which": ["[yang] [di] {choice:deviceName}", "[yang] {nth}", "(<everyOne>|keduanya|dua duanya) {each=true}"],
    "home.how": [
      "(<homeOnOff>|<homeOpenShut>|<homeDimming>|<upDown>)",
      "[ke|jadi] (<homeHue>|{level} [<percent>|<homeDegrees>])",
    ],
  },
  examples: lists({
    "home.set": `gelap banget nyalain lampunya, kamar terlalu terang redupkan, lampu teras tolong dihidupin, aku mau lampunya agak redup, kasih warna ungu di lampu ruang tamu, putus aliran colokan,
      gerah nih kipasnya nyalain, tarik gordennya, panas banget hidupin ac, aku mau suhu ruangan dua puluh empat derajat, pastikan pintu belakang dikunci, mau tidur matiin semua lampu`,
    "home.query": `lampu teras ketinggalan menyala nggak, masih ada yang menyala di lantai atas, tadi pintu belakang sudah ada yang kunci, kasih tahu garasi terbuka atau tidak, kamar bayi sehangat apa,
      termostat menunjukkan berapa, jendela ada yang terbuka nggak, keadaan colokan bagaimana`,
  }),
  fragments: {
    "home.set": [
      "<homeThe> {device}",
      "di {room}",
      "<homeOnOff>",
      "<homeOpenShut>",
      "<homeLocking>",
      "<homeDimming>",
      "(terlalu terang|redup) {step=-1}",
      "[<become> {to=true}] {brightness} <percent>",
      "[<become> {to=true}] {temperature} <homeDegrees>",
      "{colour}",
    ],
    "home.query": ["<homeThe> {device}", "di {room}", "<homeState>", "<homeReading>"],
  },
  replies: homeReplies,
};
