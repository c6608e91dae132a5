import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    jobOne: "(bakgrundsjobbet|(mitt|ditt) bakgrundsjobb|jobbet i bakgrunden)",
    jobThink: "((tänk|tänka|fundera) (noga|ordentligt) (på|över|igenom))",
    jobBack: "[och] (återkom|återkomma|hör av dig|säg till) [sen|senare|när du är klar]",
    jobVerb:
      "räkna ut|lista ut|tänk|fundera|planera|skriv|undersök|jämför|förbered|sätt ihop|analysera|översätt|förklara|hitta på|föreslå|(gör|skapa|ge mig) (en|ett)",
    // Matched by the skill, like `wsRequest`. A `task` begins with a `jobVerb`.
    jobRequest: `((i bakgrunden|som ett bakgrundsjobb|ta god tid på dig och) {about:task} [<jobBack>]
      |{about:task} (i bakgrunden [<jobBack>]|[och] återkom [sen|senare|när du är klar])
      |(<jobThink>|starta ett bakgrundsjobb [om|för att]) {about} [<jobBack>]) [<wsSave>] [tack] {do=job.start}
      |(<läs> [upp] resultatet (av|om|för)|vad kom du fram till om) {about} {do=job.result}
      |(<avbryt>|<stoppa>) jobbet (om|med) {about} {do=job.cancel}`,
  },
  sentences: {
    "job.start": ["<jobThink> {about} [<jobBack>]", "(fundera|lista) ut i bakgrunden {about}"],
    "job.status": [
      "(hur går det med <jobOne>|är <jobOne> (klart|färdigt) [än]|vad (jobbar|arbetar) du med|finns det några bakgrundsjobb)",
    ],
    "job.cancel": ["(<avbryt>|<stoppa>) (<jobOne>|jobbet|alla (jobb|bakgrundsjobb) {all=true})"],
    "job.result": [
      "(<läs> [upp] resultatet [av <jobOne>]|vad kom du fram till)",
      "spara (resultatet|ändringen) {save=true}",
    ],
  },
  followOns: { resultBegun: { "job.result": ["<goOn>"] } },
  examples: {
    "job.start": lines(`
      grunna på en bordsplacering för tolv gäster och återkom
      ingen brådska, klura på en festmeny i bakgrunden
      jag har ett långt jobb åt dig i bakgrunden
      använd den stora modellen och tänk igenom det här
      påbörja ett bakgrundsjobb`),
    "job.status": lines(`
      håller du fortfarande på med bakgrundsjobbet
      har du tänkt färdigt än
      hur långt har bakgrundsjobbet kommit
      pågår det något i bakgrunden
      vilka bakgrundsjobb väntar`),
    "job.cancel": lines(`
      strunta i att göra klart bakgrundsjobbet
      lägg ner bakgrundsarbetet
      ge upp det där långa jobbet
      skrota bakgrundsjobbet
      jag behöver inte bakgrundsjobbet längre`),
    "job.result": lines(`
      låt mig höra vad bakgrundsjobbet gav
      hur blev utfallet av bakgrundsjobbet
      ge mig svaret du kom fram till i bakgrunden
      dra det färdiga jobbet för mig
      vilken slutsats drog du i bakgrunden`),
  },
  fragments: { "job.start": ["(grunna på|klura på|tänk igenom) {about} [<jobBack>|i bakgrunden]"] },
  answers: { "job.start.about": ["{about}"] },
  replies: {
    "job.start.meant": "arbeta med [{about}|något] i bakgrunden",
    "job.status.meant": "säga hur det går med bakgrundsjobbet",
    "job.cancel.meant": "avbryta bakgrundsjobbet",
    "job.result.meant": "[{save}spara|läsa] resultatet av bakgrundsjobbet",
    "job.start.about": "Vad ska jag arbeta med?",
    "job.title":
      "[{think}”{about}”|{edit}ändringen i {file}|{compose}filen {file}|sammanfattningen av {file}|sammanfattningen]",
    "job.set": "Jag arbetar med {:job.title}[ efter {ahead:otherJobs}] och återkommer.",
    "job.set.undo": "Ångrat. Jag har lagt ner det jobbet.",
    "job.handedOver": "Det tar en stund, så jag gör det i bakgrunden och återkommer.",
    "job.unattended":
      "Jag har sparat {:job.title} som ett jobb, men ingen högtalare är igång. Det börjar när en startas.",
    "job.full": "Det väntar redan {most} jobb. Avbryt ett först.",
    "job.ready":
      "Jag är klar med {:job.title}. [{text}|{forFile}För att skriva det till en fil säger du: spara resultatet.|För att höra det säger du: läs resultatet.]",
    "job.failed": "Jag kunde inte bli klar med {:job.title}.",
    "job.broke": "Något gick fel.",
    "job.none": "Det finns inga bakgrundsjobb.",
    "job.working": "Jag arbetar med {:job.title}[, och {more:otherJobs} väntar].",
    "job.stalled": "Ingen högtalare är igång, så jag har inte kommit till {:job.title}[ eller {more:otherJobs}].",
    "job.noneGoing": "Det finns inget bakgrundsjobb[ om {about}] att avbryta.",
    "job.cancelled": "Jag avbröt {:job.title}.",
    "job.cancelled.undo": "Ångrat. Jobbet är tillbaka.",
    "job.cancelledAll.confirm": "Ska jag avbryta alla {count} bakgrundsjobb?",
    "job.cancelledAll": "Jag avbröt {count} bakgrundsjobb.",
    "job.cancelledAll.undo": "Ångrat. Jobben är tillbaka.",
    "job.notYet": "Jag är inte klar med {:job.title} än.",
    "job.noResult": "Jag har inget resultat från något bakgrundsjobb[ om {about}].",
  },
  nouns: { otherJobs: { one: "ett annat jobb", other: "# andra jobb" } },
};
