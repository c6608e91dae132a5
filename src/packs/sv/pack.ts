import type { Pack } from "../../core/pack.ts";
import { list, pairs, plain } from "../writing.ts";
import { chat } from "./chat.ts";
import { contractions } from "./contractions.ts";
import { cues } from "./cues.ts";
import { items } from "./items.ts";
import { kitchen } from "./kitchen.ts";
import { knowledge } from "./knowledge.ts";
import { media } from "./media.ts";
import { durations, numbers } from "./numbers.ts";
import { time } from "./time.ts";

export const pack: Omit<Pack, "skills"> = {
  locale: "sv-SE",
  voice: "sv_SE-nst-medium",
  ownLetters: "åäö",
  joining: {
    heads:
      plain(`timer, timern, lista, listan, larm, larmet, alarm, alarmet, påminnelsen, recept, receptet, musik, låtar, spellista,
      spellistan, scenen, lampa, lampan, lampor, lamporna, ljuset, lyset, belysning, belysningen, fläkt, fläkten,
      värmen, gardinerna, dörr, dörren, fönster, fönstret, uttag, uttaget, termostat,
      termostaten, tiden, snåret`),
    glue: ["s"],
    clitics: [],
  },
  contractions,
  numbers,
  durations,
  time,
  items,
  kitchen,
  media,
  chat,
  knowledge,
  frame: {
    before: `[<address>] [<address>] [hej|hallå|okej|ok|och|så|jo|ja men|men|alltså|förresten|ursäkta] [du|hördu|hörru] [snälla]
      [[nu] (kan|kunde|skulle|vill) du [kunna|vilja] [snälla|kanske|bara|också] [vara snäll (och|att)|hjälpa mig (att|och)|ta och]
      |(jag|vi) (vill|skulle [gärna] vilja|behöver|tänkte) [gärna] [att du [ska]]|nu vill (jag|vi) [att du]|(kan|får) (jag|vi) [få]|skulle jag kunna [få]
      |låt (mig|oss)|var [så] snäll och|du (kan|får) [väl|gärna]|går det att|har du lust att|[det är] dags att|ta och] [bara]`,
    after:
      "[åt mig|åt oss|för mig|för oss] [nu|nu direkt|på en gång|lite snabbt] [då] [tack [så mycket|snälla]|är du snäll|snälla|tack ska du ha] [<address>]",
    between: "(och|och (sen|sedan|så)|sen|sedan|samt)",
  },
  fillers: plain("eh, öh, ehm, öhm, hmm, hm, äh"),
  corrections: plain("nej, vänta, förlåt, jag menar, förresten"),
  cues,
  functionWords:
    list(`en, ett, den, det, de, dem, dom, denna, detta, dessa, min, mitt, mina, vår, vårt, våra, din, ditt, dina, hans,
    hennes, deras, mig, oss, dig, du, jag, vi, han, hon, man, alla, allt, båda, varje, någon, något, några, annan, annat, ny, nytt, nej,
    inte, ingen, inget, inga, aldrig, ja, och, eller, men, sen, om, att, som, till, för, av, på, i, vid, från, med, utan, upp, ut, in,
    bort, ner, åt, ur, är, var, vara, har, kan, kunde, ska, skulle, vill, vad, vilken, vilket, vilka, vem, varför, hur, när, tack, snälla, nu, då,
    så, sätt, ställ, starta, stoppa, stäng, avbryt, pausa, fortsätt, lägg, ta, radera, kolla, timer, timern, timers, timrar, timrarna,
    nedräkning, tid, tiden, klockan, larm, larmet, alarm, alarmet, påminnelse, påminnelsen, lista, listan, heter, kvar, igen, igång, där,
    här, okej, ok, nästa, hela, minus, kanske, också, lite, allting, ingenting, istället, stället, idag, imorgon, ikväll, extra, ytterligare`),
  dangling: plain(
    "en, ett, min, mitt, mina, och, eller, men, att, som, för, från, eh, öh, plus, än, eftersom, jag, vill, ha, klockan, halv, lite",
  ),
  usualNames: list("pasta, ris, ägg, pizza, ugn, te, kaffe, kyckling, potatis, bröd, kaka, bullar, tvätt"),
  negators: plain("inte, ej, aldrig, nej, ingen, inget, inga"),
  stopWords: plain("stopp, stop, sluta, tyst"),
  greetings: plain("hej, hallå, okej, ok"),
  // Singular, plural and definite forms share a stem: "gurka", "gurkan", "gurkor" and "gurkorna".
  endings: [
    ...pairs(`rotterna rot, rotter rot, bbar bb, baren bar, bar bar, banan banan, smor smor, cker ckr, pper ppr, ppar ppr, ttnet tten,
      atten att, ummet um, gel gl, del dl`),
    ...plain("orna, arna, erna, ena, or, ar, er, an, en, et, a, e").map((ending): [string, string] => [ending, ""]),
  ],
  frequent: [
    "Hur lång tid?",
    "Ett ögonblick.",
    "Förlåt, jag hörde inte.",
    "Det kan jag tyvärr inte hjälpa till med.",
    "Du har ingen timer igång.",
    "Inköpslistan är tom.",
    ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 45].map((n) => `Timern är satt på ${n} minut${n > 1 ? "er" : ""}.`),
  ],
};
