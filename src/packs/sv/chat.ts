import type { ChatWords } from "../../core/pack-words/chat.ts";
import { any } from "../writing.ts";

// The patterns see words with no accents: "satt" is both "sätt" and "satt".
const polite =
  any(`hej, okej, ok, och, nu, du, snalla, bara, ocksa, (?:kan|kunde|skulle|vill) (?:du|vi)(?: kunna)?, vara snall och,
  jag vill(?: att du)?, glom inte att`);
const doing =
  any(`satta?, stalla?, starta, lagga?, tanda?, slacka?, stanga?, sla (?:pa|av), dimma, lasa? upp \\w*dorr\\w*,
  lasa? \\w*dorr\\w*, oppna, hoja?, sanka?, avbryta?, ta bort, radera, rensa, stryka?, skicka, messa, mejla, ringa?, bestalla?, kopa?,
  boka, paminna?, vacka?, spela, pausa, stoppa, spara, anteckna, skriva? (?:upp|ner), komm?a? ihag, aktivera, flytta, andra, skapa,
  fixa, ordna, swisha, fora? over`);
const supine =
  any(`satt, stallt, startat, lagt (?:till|in|upp), tant, slackt, stangt, slagit (?:pa|av), dimmat, last, oppnat, hojt, sankt,
  avbrutit, tagit bort, raderat, rensat, strukit, skickat, mejlat, ringt, bestallt, kopt, bokat, pausat, stoppat, sparat, antecknat,
  noterat, skrivit (?:upp|ner), aktiverat, flyttat, andrat, skapat, uppdaterat, fixat, ordnat, gjort, bockat av, swishat, fort over`);
const past =
  any(`satte, stallde, startade, (?:la|lade) (?:till|in), tande, slackte, stangde, dimmade, laste, oppnade, hojde, sankte, avbrot,
  tog bort, raderade, strok, skickade, ringde, bestallde, bokade, pausade, stoppade, sparade, antecknade, skrev upp, andrade, skapade, fixade`);
const present =
  any(`satter, staller, startar, lagger (?:till|in), tander, slacker, stanger, dimmar, laser, oppnar, hojer, sanker, avbryter,
  tar bort, raderar, stryker, skickar, ringer, bestaller, bokar, spelar, pausar, stoppar, sparar, antecknar, skriver upp, paminner, vacker,
  fixar, ordnar, sager till, kommer ihag`);
const done =
  any(`satt, stall[dt]a?, install[dt]a?, startad, startat, tillag[dt]a?, inlag[dt]a?, borttag(?:en|et|na), avbrut(?:en|et), rader(?:ad|at),
  skick(?:ad|at), bestall[dt]a?, bok(?:ad|at), spar(?:ad|at), anteckn(?:ad|at), uppskriv(?:en|et), aktiver(?:ad|at), andr(?:ad|at)`);
const thing = `\\w*${any(`timer(?:n|s)?, timrar(?:na)?, larm(?:et|en)?, paminnelse(?:n|r|rna)?, listan?, anteckning(?:en)?, kalendern?,
  lamp(?:a|an|or|orna), ljuset, belysningen, flakten, varmen, termostaten, gardinerna, dorren, musiken, radion, volymen, meddelandet`)}`;
const stands = any(
  "pa(?! \\w)|av(?! \\w)|igang|tan[dt]a?|slackta?|lasta?|olasta?|opp(?:en|et|na)|stang[dt]a?|avstang[dt]a?|paus(?:ad|at)",
);
const lead = "(?:(?:okej|ok|visst|javisst|absolut|sjalvklart|ja|och|sa|sadar|nu|da|inga problem) )*";
const adverbs = "(?: (?:nu|precis|just|redan|ocksa|aven|genast|strax))*";
const unless = "(?! (?:\\w+ )?(?:inte|aldrig|inga|ingen|inget|garna)\\b)";

export const chat: ChatWords = {
  orders: [
    `^(?:${polite} )*${doing}\\b(?!.*\\b(?:spel|saga|quiz|fragesport|gata|skamt|dikt|(?:pa|till) (?:engelska|franska|spanska|tyska))\\b)(?! mig (?:om )?(?:hur|vad|vem|varfor|var|vilken))(?! ihop \\d)`,
    `^(?:${polite} )*(?:gora?|ge mig|jag behover|ha) .*\\b${thing}\\b`,
    `^${thing} (?:pa|av)(?: tack)?$`,
  ],
  asks: [
    "\\b(?:sag|beratta|kolla|vet|veta|undrar|minns)(?: du| mig)? (?:om|vad|hur|nar|var|vilken|vilka|vem|varfor)\\b",
    `^(?:${polite} )*(?:ar|var|har|finns|star|blir|vad|hur|vilken|vilket|vilka|vem|varfor|nar|lyser)\\b(?! (?:snall|det mojligt|du lust))`,
    "^(?:kan|ska|far|bor|maste) (?!du |vi |jag fa )\\w+ \\w",
    "\\beller hur$",
  ],
  stranded: ["\\b(?:vad|var|vilken|vilket|vilka|vem)\\b.* (?:av|fran|till|for|med|pa|om|i)$"],
  claims: [
    `\\b(?:jag har|har jag)${adverbs} ${supine}\\b${unless}`,
    `\\bjag${adverbs} (?:${past}|${present})\\b${unless}`,
    `^${lead}(?:${past}|${present}) jag\\b${unless}`,
    `\\b(?:jag (?:ska|kommer att)|ska jag nu|(?:da|nu|det) ska jag)${adverbs} (?:${doing}|saga till|gora det|halla koll)\\b`,
    `^${lead}(?:det ar |da var det |allt ar )?(?:klart|fixat|gjort|ordnat|noterat|antecknat|sparat|det fixar jag|det ordnar jag|ska bli)(?: nu)?$`,
    `^${lead}(?:${present}|${past}|${supine}) (?:(?:pa|av|en|ett|din|ditt) )*(?:\\w+ (?:pa|till|fran) )?${thing}\\b(?!.* (?:ar|kan|du|man|om)\\b)`,
    `\\b${thing}(?: \\w+){0,4} (?:ar|har blivit|blev)${adverbs} ${done}\\b`,
    `^${lead}(?:ar )?(?:\\w+ ){1,3}(?:tillag[dt]a?|inlag[dt]a?|borttag(?:en|et|na)|bestall[dt]a?|skick(?:ad|at))\\b(?! (?:socker|gurka|sill|salt))(?<!inte \\w+)`,
    `^${lead}(?:ar )?${thing} ${done}\\b`,
    `\\bhar${adverbs} (?:lagts (?:till|in)|tagits bort|stallts|satts|startats|skickats|sparats|slackts|tants|stangts|bestallts|bokats|raderats)\\b`,
    `\\b(?:ar nu ${stands}|nu ar \\w+ ${stands}|ar ${stands} nu)\\b`,
    "\\bdu (?:far|kommer att fa) en paminnelse\\b",
  ],
  states: [
    `\\b${thing}(?: i \\w+)? (?:ar|star)(?: (?:fortfarande|redan))? ${stands}\\b`,
    "\\b(?:star|finns|ar|har)(?: \\w+){0,3} (?:pa|i) (?:din |er )?(?:inkopslistan?|handlingslistan?|listan(?! over)|kalendern?)\\b",
  ],
  admissions: [
    "\\b(?:kan (?:jag )?(?:tyvarr )?inte|gar (?:tyvarr )?inte|har (?:jag )?(?:tyvarr )?(?:inte|ingen|inget)|saknar|tyvarr|kan bara)\\b",
  ],
  assents: [
    `^${any("ja, okej, ok, visst, javisst, absolut, sjalvklart, givetvis, garna, inga problem, jajaman, uppfattat, genast, da sa, toppen")}$`,
  ],
};
