import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { serviceReplies } from "./talk/services.ts";

export const text: SkillText = {
  rules: {
    instead: "(i stället|istället)",
    tellMe: "(<säg> [mig]|berätta|tala om|vet du|veta|kolla|jag undrar)",
    goOn: "[ja] (fortsätt|läs vidare|vidare|mer|nästa|vad mer|[läs] resten)",
    yes: `((ja|japp|jo|jajamän|jajamen|javisst|visst|okej|ok|absolut|gärna|yes|jadå) [tack|gärna|gör det|kör|visst|precis|det stämmer|det går bra|det gjorde jag]
      |gör det|kör [på]|[det] stämmer|precis|exakt|självklart|det går bra|det blir bra|låter bra|just det)`,
    no: `((nej|nä|näe|nix|nope|nejdå) [nej] [tack|låt bli|låt det vara|gör inte det|det är fel|behåll (den|det|dem)]
      |låt bli|gör inte det|låt (det|den|dem) vara|behåll (den|det|dem)|inte nu|helst inte|absolut inte|[det är] fel)`,
  },
  sentences: {
    stop: lines(`
      (stopp|stop|stoppa|sluta) [stopp|sluta] [stopp] [prata|ringa|pipa|tjuta|låta|med det där]
      ([var|vara] tyst [med dig]|tystnad|tysta|hysch|schh|håll (tyst|käften|mun)|[det] räcker [nu|så]|nu räcker det|avbryt|avbryta|avsluta|glöm det|strunt (samma|i det)|skit samma|ingenting|lägg av|<stäng> av)`),
    repeat: lines(`
      (upprepa|repetera) [det [där|sista]|vad du sa|frågan|svaret] [en gång till|igen]
      (<säg>|<ta>) (det [där|sista] (igen|en gång till)|om [det]|igen)
      (va|vasa|[va|förlåt|ursäkta] (vad|va) (sa|sade) du [nyss|precis]|hursa|hur sa|ursäkta|en gång till|vad var det du sa)
      [förlåt] (jag hörde inte [vad du sa|dig|det]|det hörde jag inte|jag missade det)`),
    help: lines(`
      (hjälp [mig]|jag behöver hjälp|vad kan du [göra] [för (något|nåt)|mer]|vad kan (jag|man) (säga|fråga [dig] [om]|be dig om)|hur (funkar|fungerar) du|hur använder (jag|man) dig)
      vad (kan du hjälpa [mig|oss] [till] med|är du bra (på|till)|har du för funktioner|klarar du [av])`),
    undo: [
      "[nej] (ångra [det [där|sista|senaste]|senaste [ändringen]]|jag ångrar mig|<ta> tillbaka det [där|sista]|<gör> det ogjort|stryk det [där|sista])",
    ],
  },
  examples: {
    stop: lines(`
      ja ja, jag har hört
      nu får det vara nog
      få tyst på det där
      sluta med oväsendet
      du kan vara tyst nu
      okej okej, sluta nu
      tack det räcker`),
    repeat: lines(`
      förlåt, vad var det du sa nyss
      det där hörde jag inte, en gång till
      kranen stod på, säg det igen
      vad var det sista
      jag uppfattade inte det
      dra det en gång till`),
    help: lines(`
      berätta vad du kan göra
      vad för slags saker kan jag be om
      vilka kommandon förstår du
      jag vet inte vad jag ska säga till dig
      hur fungerar den här högtalaren
      vilka funktioner har du
      vad kan jag använda dig till`),
    undo: lines(`
      det blev fel, ta tillbaka det
      hoppsan, ångra det du just gjorde
      gör som det var innan
      backa senaste ändringen
      det var inte meningen, ångra
      ändra tillbaka`),
  },
  answers: {
    confirm: ["<yes> {yes=true}", "<no> {yes=false}"],
    decline: ["<no> {yes=false}"],
    consent: [
      "<yes> {yes=true}",
      "<no> {yes=false}",
      "[ja] alltid {yes=true} {standing=always}",
      "[nej] aldrig {yes=false} {standing=never}",
    ],
  },
  replies: {
    ...serviceReplies,
    repeat: "{text}",
    "repeat.nothing": "Jag har inte sagt något än.",
    help: "Jag kan timrar, larm och påminnelser, listor och anteckningar, mått och räkning, musik och väder. Prova: sätt en pastatimer på nio minuter. Eller: lägg till mjölk på listan. Om det blir fel säger du: ångra.",
    "undo.done": "Ångrat.",
    "undo.lasting": "Det går inte att ta tillbaka.",
    "undo.nothing": "Det finns inget att ångra.",
    "undo.tooLate": "Det är för sent att ångra det.",
    declined: "Okej, jag har inte ändrat något.",
    unknown: "Det kan jag tyvärr inte hjälpa till med.",
    noQuestion: "Den frågan gäller inte längre, så jag har inte ändrat något.",
    notPermitted: "Det går inte att be om härifrån.",
    unclear: "Förlåt, jag hörde inte.",
    doubt: "Sa du[ {seconds:duration}|: {said}]?",
    leftAlone: "Okej, då låter jag bli.",
    notLater: "Det kan jag bara göra direkt, så jag har inte gjort det.",
    welcome: "Varsågod.",
    goodbye: "Hej då.",
    hello: "Hej. Vad kan jag hjälpa till med?",
    guess: "Ska jag {meant}?",
    checkFirst: "För säkerhets skull: ska jag {meant}?",
    askAgain: "Förlåt, jag förstod inte. {question}",
    "stop.meant": "sluta",
    "repeat.meant": "säga det igen",
    "help.meant": "berätta vad jag kan",
    "undo.meant": "ångra den senaste ändringen",
    tooLong: "Det där blev för långt för mig. Försök med något kortare.",
    invalid: "{type:refusal}",
    refusal: "Det kan jag inte använda. Det är för långt, för stort eller för litet.",
    "refusal.name": "Det namnet är för långt för mig.",
    "refusal.items": "Det är för mycket på en gång. Jag klarar hundra saker på några ord var.",
    "declined.always": "Okej, jag låter bli och frågar inte igen.",
    trouble: "Förlåt, något gick fel. Säg det en gång till.",
    "damage.mended.missed": "Mitt minne var skadat. Jag har lagat det, och inget gick förlorat.",
    "damage.salvaged.missed":
      "Mitt minne var skadat, och jag räddade det som gick. Kontrollera dina timrar, larm och listor.",
    "damage.settings.missed": "Mina inställningar var skadade, och jag räddade det som gick. Kontrollera dem.",
    notSaved: "Jag kunde inte spara det, så inget har ändrats. Minnet kan vara fullt.",
    "notSaved.rest": "Jag kunde inte spara resten. Minnet kan vara fullt.",
    "ordinal.1": "första",
    "ordinal.2": "andra",
    "ordinal.3": "tredje",
    "ordinal.4": "fjärde",
  },
  nouns: {
    days: { one: "# dag", other: "# dagar", before: "# dagars" },
    hours: { one: "# timme", other: "# timmar", before: "# timmars" },
    minutes: { one: "# minut", other: "# minuter", before: "# minuters" },
    seconds: { one: "# sekund", other: "# sekunder", before: "# sekunders" },
  },
};
