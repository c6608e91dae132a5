import type { SkillText } from "../../../core/pack.ts";
import { lines, lists } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    lookFor: "(cari|carikan|cariin|cari tahu|telusuri|cek)",
    onTheWeb: "(di (internet|web|google|duckduckgo)|[secara] online)",
  },
  sentences: {
    "search.web": lines(`
      <lookFor> (<onTheWeb> [[<about>] {query}]|[<about>] {query} <onTheWeb>)
      (googling|googlingin) [<about>] {query}
      (<lookFor> (di wikipedia [[<about>] {query}]|[<about>] {query} di wikipedia)|apa kata wikipedia <about> {query}) {wikipedia=true}`),
  },
  examples: lists({
    "search.web":
      "lihat apa kata internet tentang membekukan santan, tanya internet siapa penemu rendang, ambilkan artikel wikipedia tentang tempe, lakukan pencarian web soal kluwek, browsing tentang daun kelor",
  }),
  fragments: { "search.web": ["(<about>|internet) {query}", "wikipedia <about> {query} {wikipedia=true}"] },
  answers: { "search.web.query": ["[<about>] {query}"] },
  replies: {
    "search.web.meant": "cari [{query} ]di [{wikipedia}Wikipedia|internet]",
    "search.web.query": "Mau cari apa?",
    "network.service.search": "mesin pencari",
    "network.service.searxng": "server pencarian Anda",
    "network.service.duckDuckGo": "DuckDuckGo",
    "network.service.wikipedia": "Wikipedia",
    "consent.search.okay": "Boleh? Jawab ya, tidak, selalu, atau jangan pernah.",
    "consent.search.wikipedia": "Saya perlu mengirim kata, {query}, ke Wikipedia di internet. {:consent.search.okay}",
    "consent.search.duckDuckGo":
      "Saya perlu mengirim kata, {query}, ke DuckDuckGo di internet, dan ke Wikipedia kalau itu gagal. {:consent.search.okay}",
    "consent.search.searxng":
      "Saya perlu mengirim kata, {query}, lewat server pencarian Anda ke mesin pencari di internet, dan ke Wikipedia kalau itu gagal. {:consent.search.okay}",
    "search.source":
      "[artikel Wikipedia tentang {article}|{site}, lewat {engine:network.service}|{engine:network.service}]",
    "search.found": "Dari {:search.source}: {:note.text}",
    "search.credit": "Itu dari {:search.source}.",
    "search.nothing": "{searched:network.service} tidak punya apa-apa tentang {query}.",
    "search.blocked.duckDuckGo": "DuckDuckGo memblokir pencariannya.",
    "search.blocked.searxng": "Server pencarian Anda menolak. Format json perlu diaktifkan di pengaturannya.",
    "search.tooLong": "Itu terlalu panjang untuk dicari. Paling banyak {most} karakter.",
    "search.noWords": "Tidak ada kata yang bisa dicari di situ.",
  },
};
