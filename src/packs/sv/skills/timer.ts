import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    timer:
      "(timer|timern|tajmer|tajmern|timmer|timmern|äggklocka|äggklockan|nedräkning|nedräkningen|kökstimer|kökstimern|tidtagning|tidtagningen)",
    timers: "(timers|timrar|timrarna|timerna|timersarna|timerar|timerarna|timer|nedräkningar|nedräkningarna)",
    manyTimers: "(timers|timrar|timrarna|timerna|timersarna|timerar|timerarna|nedräkningar|nedräkningarna)",
    newTimer: "[mig|oss] [en|ett|en ny|ny|en till|en annan|ytterligare en|min|en liten|en snabb]",
    startTimer: `(<sätt> [på|igång|i gång]|<ställ> [in]|<starta>|<skapa>|<gör>|<lägg> [in|på|till]|<kör> [igång]|<slå> på|<dra> igång
      |<ge>|fixa|ordna|<ta>|ha|få|[jag|vi] behöver)`,
    called:
      "((som heter|med namnet|kallad|och kalla den [för]|och döp den till|för|till|åt|på) [min|mitt|mina] {name})",
    forLength: "((på|för|i|till|om|med) [ungefär|cirka|ca|typ|exakt] {seconds:looseDuration}|{seconds})",
    oneTimer: `[min|vår|den [här|där]] [nuvarande|pågående|pausade|aktiva] (
      <timer> [(för|till|på|åt|som heter|med namnet) [min|mitt|mina] {name} | (på|för) {length}] | {name} <timer> | {length} [{name}] <timer>
      | {position} [{length}|{name}] <timer>)`,
    allTimers: `((alla|båda|bägge|samtliga) [mina|våra|de] [aktiva|pågående] <timers>|[mina|våra] [aktiva] <manyTimers>|varenda timer) {all=true}
      [(utom|förutom) [den för] {except} [<timer>]]`,
    theTimer: "(<oneTimer>|<allTimers>)",
    timed: "(<theTimer>|{name:dish})",
    howLong: "hur (länge|lång tid|mycket [tid]|långt|många (minuter|sekunder))",
    isLeft: "([är det|är|det är|har (jag|vi|den)|finns det] kvar|återstår [det])",
    isDone: "(klar|klart|klara|färdig|färdigt|färdiga|slut)",
    more: "(ytterligare|extra)",
    addTime: "(<lägg> (till|på)|plussa på|plus|addera|<sätt> på ytterligare|öka [på] med|<förläng> [med])",
    takeTime: "(<ta> (bort|av)|<dra> (av|bort|ifrån)|minus|minska [med]|korta [ner|av] [med]|kapa)",
  },
  sentences: {
    "timer.start": lines(`
      [<startTimer>] <newTimer> <timer> [åt mig|till] <forLength> [<called>]
      [<startTimer>] <newTimer> <timer> <called> <forLength>
      <startTimer> <newTimer> {name} <timer> [<forLength>]
      [en] {name} <timer> <forLength>
      [<startTimer>] <newTimer> {seconds} [lång] ({name} <timer>|<timer> [<called>])
      [<sätt>|<ställ> [in]] {seconds:freshDuration} på <timer> [<called>]
      <startTimer> <newTimer> <timer> [<called>]
      (ny|en ny|en till) timer
      en till på {seconds}
      <startTimer> <newTimer> [{name}] <timer> (som ringer|så [att] den ringer) (om|efter) {seconds} [<called>]
      (<ta> (tid|tiden)|tajma|klocka) [på|i] ({seconds} [<called>]|{name} [i|på] {seconds})
      (räkna ner|räkna ned) [från|i] {seconds} [<called>]
      (<sätt>|<ställ>) [på] {seconds:freshDuration} [<called>]
      {seconds} (för|till|på) {name:dish}
      (<säg> till [mig|oss]|ring|pip|plinga|larma|ropa|hojta [till]) (om|efter) {seconds}
      <säg> till [mig|oss] när (det [har] gått {seconds}|{seconds} har gått)
      {name:dish} (ska [koka|stå|dra|vila|jäsa|gräddas|stekas|vara] [inne|i ugnen] [i]|behöver) {seconds:freshDuration} [så|och] [kan du] (<startTimer> <newTimer> <timer>|<ta> tid)
      <startTimer> <newTimer> <timer> <forLength> {name:dish}
      (<starta>|<kör>|<ge> mig) {seconds:freshDuration} [<called>]
      (<säg> till [mig]|ring|pip|plinga) (om|efter) {seconds} (för|till) {name:dish}
      <ställ> [in] tiden på {seconds} [<called>]
      <ge> mig en signal (om|efter) {seconds}
      {name:dish} ska (koka|dra|gräddas|stå i ugnen) [i] {seconds:freshDuration}`),
    "timer.cancel": lines(`
      (<avbryt>|<stoppa>|stopp|<ta> bort|<radera>|<rensa>|avsluta|<stäng> [av|ner]|<slå> av|skippa|<glöm>|strunta i|skit i|<släng>|skrota|annullera|<stryk>|döda|<släck>|cancla) <theTimer>
      <theTimer> (av|stopp|kan du (ta bort|stänga av|avbryta)|behövs inte [längre|mer])
      (jag|vi) behöver inte <theTimer> [längre|mer]
      bort med <theTimer>`),
    "timer.status": lines(`
      [<tellMe>] <howLong> <isLeft> [(på|av|för|till|i) <timed>]
      <howLong> (är det|har (jag|vi)) på <theTimer> [kvar]
      <howLong> (har|ska|behöver) <timed> (kvar|[koka|stå|gå|vara inne] till)
      <howLong> [är det] [kvar] (tills|till|innan) <timed> (är <isDone>|ringer|går [ut|av])
      (vad är [det] kvar|[tid|tiden] kvar|återstående tid) på <timed>
      (tid kvar|hur länge till [(på|för) <timed>])
      (kolla [på]|visa|lista|<läs> upp|status (på|för)|hur (går det|är det|ligger det till) (med|för)|hur går|vad (säger|visar|står)) <theTimer> [på]
      <theTimer> status
      när (ringer|går|är|blir|tar|slutar) <oneTimer> [<isDone>|ut|av]
      när (är|blir) {name:dish} <isDone>
      (vilka|hur många|vad har (jag|vi) för) <timers> [är|har (jag|vi)|finns [det]|går] [som är] [igång|i gång|på|satta|aktiva|på gång] [just nu]
      (har (jag|vi)|finns det|är det|går det|är) (någon|nån|några|en) [aktiv|aktiva] <timers> [som är] [igång|i gång|på|satt|på gång|som går]
      (är <oneTimer> [fortfarande|snart] (igång|i gång|på|pausad|<isDone>) [än|snart]|går <oneTimer> [fortfarande])
      är {name:dish} [snart] <isDone> [snart|än]
      (är det|har (jag|vi)) (långt|länge|mycket [tid]) kvar [(på|för) <timed>]
      <howLong> (har gått|har <oneTimer> gått)
      vad (har|är det på) <oneTimer> [kvar]
      hur länge till ska {name:dish} (koka|stå|vara inne|steka|dra)`),
    "timer.pause": lines(`
      (<pausa>|paus [på]|frys|håll) <theTimer> [en [liten] stund|lite|ett tag|ett ögonblick|så länge]
      <pausa> {name:dish}
      (<sätt>|<ställ>|<lägg>) <theTimer> på paus
      (<stoppa>|stanna) <theTimer> (en stund|tillfälligt|ett tag|ett ögonblick)
      <theTimer> paus`),
    "timer.resume": lines(`
      (<fortsätt> [med]|återuppta|<kör> vidare [med]) <theTimer> [igen]
      återuppta {name:dish}
      ((<sätt>|<kör>|<dra>) (igång|i gång)|<sätt> på|<starta>) <theTimer> igen
      låt <theTimer> (fortsätta|gå (vidare|igen))
      <starta> den pausade timern`),
    "timer.restart": lines(`
      (<starta> om|nollställ|nollställa|återställ|återställa|börja om [med]|<kör> om|upprepa) <theTimer> [från början] [(på|till|med) {seconds:looseDuration}]
      (<starta>|<kör>) <theTimer> (från början|på nytt|en gång till)
      (<ändra>|<ställ> om|<byt>) <oneTimer> [från {length:looseDuration}] (till|på) {seconds:looseDuration} [<instead>]`),
    "timer.adjust": lines(`
      <addTime> [<more>] {seconds} [till] [(på|till|för|i) <timed>]
      <lägg> [<more>] {seconds} [till] (på|till) <timed>
      (<förläng>|öka [på]|plussa på|<skjut> (fram|upp)) (<timed>|tiden) [med] [<more>] {seconds:looseDuration}
      <ge> (<timed>|den) (<more> {seconds}|{seconds} (till|<more>|mer))
      [<sätt>] (<more> {seconds}|{seconds} (till|<more>|mer)) (på|för) <timed>
      <takeTime> {seconds:lessDuration} [(från|på|av|ifrån) <timed>]
      <dra> {seconds:lessDuration} från <timed>
      (korta [ner|ned|av]|förkorta|minska|<sänk>) (<timed>|tiden) [med] {seconds:lessDuration}
      {seconds:lessDuration} (mindre|kortare) på <timed>
      <lägg> (till|på) [lite] [mer] tid på <theTimer>
      <förläng> <theTimer>
      {name:dish} (behöver|ska ha|får) (<more> {seconds}|{seconds} (till|mer|extra))
      <gör> <oneTimer> ({seconds} längre|{seconds:lessDuration} kortare)
      <sätt> på {seconds} (till|<more>) [på <timed>]`),
    "timer.rename": lines(`
      (<döp> om|<byt> namn på|<ändra> namn på|<ändra> namnet på) <oneTimer> [till {newName}]
      (<döp> <oneTimer> till|kalla <oneTimer> för|kalla timern) {newName}`),
  },
  followOns: {
    timer: {
      "timer.cancel": ["(<avbryt>|<ta> bort|<radera>|<stäng> av) den"],
      "timer.pause": ["<pausa> den"],
      "timer.resume": ["(<fortsätt>|återuppta) [den]", "(<starta>|<sätt> igång) den igen"],
      "timer.restart": [
        "(<starta> om|nollställ) den",
        "[nej] (<ändra> [den|det] till|<gör> den till|jag (sa|menade|menar)) {seconds:looseDuration} [<instead>]",
        "nej [vänta|förlåt] {seconds:looseDuration} [<instead>]",
      ],
      "timer.adjust": [
        "(<addTime>|<more>) {seconds} [på den]",
        "{seconds} (till|mer|extra)",
        "<takeTime> {seconds:lessDuration}",
      ],
      "timer.status": ["<howLong> <isLeft> på den", "när (ringer den|är den <isDone>)"],
      "timer.rename": ["(kalla den [för]|<döp> [om] den till) {newName}"],
    },
  },
  examples: {
    "timer.start": lines(`
      jag kokar ägg, ge mig sju minuter
      släng på en timer på en kvart
      riset ska koka i tolv minuter, ta tid
      kakan ska stå i ugnen i fyrtio minuter, sätt en timer
      pip när det har gått tre minuter
      håll koll på åtta minuter åt nudlarna
      kan du hålla tiden i tjugo minuter
      jag skulle behöva en timer på en halvtimme
      dra på en nedräkning för brödet
      börja ta tid på potatisen
      hör av dig om elva minuter
      teet ska dra i fyra minuter
      ställ klockan på tio minuter för pizzan
      meddela mig när fem minuter har gått`),
    "timer.cancel": lines(`
      jag är klar med pastatimern
      vi behöver ingen timer längre
      du kan slopa nedräkningen nu
      inga fler timers
      få bort timern för kycklingen
      sluta ta tid på potatisen
      sluta räkna ner
      brödet är klart så ta bort timern
      plocka bort äggtimern
      timern kan du strunta i`),
    "timer.status": lines(`
      hur länge ska pastan koka till
      är riset snart klart
      hur ligger vi till med timern
      hur långt har äggtimern kommit
      hur många minuter till för kakan
      ringer timern snart
      berätta vad som är kvar på nedräkningen
      har jag satt någon timer
      hur lång tid har potatisen på sig
      vad är det för timers som tickar
      är det långt kvar på timern
      är det mycket tid kvar`),
    "timer.pause": lines(`
      håll timern ett ögonblick
      stanna timern så länge
      ta en paus med pastatimern
      vänta lite med nedräkningen
      tryck paus på äggtimern
      jag vill ha timern pausad
      låt timern vila en stund`),
    "timer.resume": lines(`
      få igång timern igen
      fortsätt ta tid på riset
      låt pastatimern rulla på
      ta timern ur pausen
      fortsätt räkna ner
      nu är jag tillbaka, fortsätt timern
      timern kan fortsätta nu`),
    "timer.restart": lines(`
      ta äggtimern en gång till
      ta timern från början
      samma timer en gång till
      låt nedräkningen börja om
      jag vill ha ristimern omstartad
      timern ska vara på tjugo minuter i stället`),
    "timer.adjust": lines(`
      pastan behöver två minuter till
      släng på fem minuter extra på timern
      jag behöver en minut till på äggen
      låt ristimern gå tre minuter längre
      gör timern en minut kortare
      kycklingen ska ha fem minuter till
      timern behöver lite mer tid
      dra ner timern med två minuter
      fyll på timern med tio minuter`),
    "timer.rename": lines(`
      ge timern ett annat namn
      ristimern ska heta risotto
      jag vill döpa om den där timern
      timern har fel namn
      sätt ett nytt namn på äggtimern`),
  },
  fragments: {
    "timer.rename": ["<oneTimer>", "(till|heta) {newName}"],
    "timer.start": lines(`
      [på|i|om|efter|för] {seconds}
      <timer> (på|för|till) {seconds:looseDuration}
      {name} <timer>
      (som heter|för|till|åt|tid på|kokar|gräddar|steker|bakar) {name}
      {name:dish}`),
    "timer.cancel": ["<theTimer>", "(tid på|för) {name}", "{name:dish}"],
    "timer.status": ["<theTimer>", "(för|på|till) (<theTimer>|{name})", "{name:dish}"],
    "timer.pause": ["<theTimer>", "{name:dish}", "(en (sekund|minut|stund)|ett ögonblick)"],
    "timer.resume": ["<theTimer>", "{name:dish}"],
    "timer.restart": ["<theTimer>", "(på|till|med|vara) {seconds}", "{name:dish}"],
    "timer.adjust": lines(`
      <timed>
      (<addTime>|<more>|behöver|fyll på <timed> med|(<förläng>|öka) <timed> med) {seconds}
      {seconds} (till|längre|mer|extra)
      (<takeTime>|(<dra> ner|minska|korta [ner]) <timed> med) {seconds:lessDuration}
      {seconds:lessDuration} (mindre|kortare|tidigare)`),
  },
  answers: {
    "timer.rename.newName": ["[kalla den [för]] {newName}"],
    "timer.start.seconds": ["[nej] [på|i|jag sa] {seconds:looseDuration}"],
    "timer.adjust.seconds": [
      "[<addTime>|med] {seconds:looseDuration} [till]",
      "<takeTime> {seconds:lessDuration}",
      "{seconds:lessDuration} mindre",
    ],
    "timer.which": lines(`
      [den] ({name}|{length}|{position}) [<timer>]
      (den|<timer>) (för|på|till|som heter) ({name}|{length})
      (båda [två]|bägge|alla|allihop) {all=true}
      [nummer] (ett {position=1}|två {position=2}|tre {position=3}|fyra {position=4})`),
  },
  replies: {
    timer: "timern [för {name}|på {askedSeconds:duration}]",
    "timer.named":
      "[{all}alla timrar utom {except}|{all}alla timrar|timern för {name}|timern på {length:duration}|timern]",
    "timer.start.meant": "sätta en timer[ på {seconds:duration}][ för {name}]",
    "timer.cancel.meant": "ta bort {:timer.named}",
    "timer.status.meant": "kolla {:timer.named}",
    "timer.pause.meant": "pausa {:timer.named}",
    "timer.resume.meant": "låta {:timer.named} fortsätta",
    "timer.restart.meant": "starta om {:timer.named}[ på {seconds:duration}]",
    "timer.adjust.meant": "ändra {:timer.named}[ med {seconds:duration}]",
    "timer.rename.meant": "döpa om {:timer.named}",
    "timer.rename.newName": "Vad ska den heta?",
    "timer.renamed": "{:timer} heter nu {newName}.",
    "timer.renamed.undo": "Ångrat. Nu är det {:timer} igen.",
    "timer.started": "Timern[ för {name}] är satt på {seconds:duration}.",
    "timer.started.undo": "Ångrat. Jag tog bort {:timer}.",
    "timer.start.seconds": "Hur lång tid?",
    "timer.adjust.seconds": "Hur mycket ska jag lägga till eller dra av?",
    "timer.tooShort": "En timer måste vara på minst en sekund.",
    "timer.tooLong": "En timer kan vara på högst {most:duration}.",
    "timer.tooMany": "Det finns redan {most} timrar. Ta bort en först.",
    "timer.none": "Du har ingen timer igång.",
    "timer.missing":
      "Det finns ingen [timer för {name}|timer på {length:duration}|sådan timer]. Du har {others:timer.the}.",
    "timer.noOther": "Det finns inga andra timrar.",
    "timer.the": "{:timer}",
    "timer.which": "Vilken: {choices:timer.the:or}?",
    "timer.whichAlike": "Vilken: {choices:timer.placed:or}?",
    "timer.placed": "den {position:ordinal}[, för {name},] med {left:duration} kvar",
    "timer.whichOfMany": "Det finns {choices:count} timrar. Vilken menar du?",
    "timer.cancelled": "Jag tog bort {:timer}.",
    "timer.cancelled.undo": "Ångrat. Du har {:timer} igen.",
    "timer.cancelled.all": "Jag tog bort {count} timrar.",
    "timer.cancelled.all.undo": "Ångrat. De {count} timrarna är tillbaka.",
    "timer.status": "[Du har {count} timrar. ]{soonest:timer.state:sentences}[ Och {more} till efter det.]",
    "timer.state":
      "[{over}{:timer} är klar.|{paused}{:timer} är pausad, med {left:duration} kvar.|{left:duration} kvar på {:timer}.]",
    "timer.paused": "Jag pausade {:timer}, med {left:duration} kvar.",
    "timer.paused.undo": "Ångrat. Nu går {:timer} som om den aldrig hade pausats.",
    "timer.paused.all": "Jag pausade {count} timrar.",
    "timer.paused.already": "{:timer} är redan pausad.",
    "timer.paused.already.all": "De är redan pausade.",
    "timer.resumed": "{:timer} går igen, med {left:duration} kvar.",
    "timer.resumed.undo": "Ångrat. Nu är {:timer} pausad igen.",
    "timer.resumed.all": "{count} timrar går igen.",
    "timer.resumed.already": "{:timer} går redan.",
    "timer.resumed.already.all": "De går redan.",
    "timer.restarted": "Jag startade om timern[ för {name}] på {askedSeconds:duration}.",
    "timer.restarted.undo": "Ångrat. Timern[ för {name}] är som förut.",
    "timer.restarted.all": "Jag startade om {count} timrar.",
    "timer.lengthened": "Jag la till {seconds:duration}. {:timer.left}",
    "timer.lengthened.undo": "Ångrat. Jag drog av {seconds:duration} igen.",
    "timer.lengthened.all": "Jag la till {seconds:duration} på {count} timrar.",
    "timer.shortened": "Jag drog av {seconds:duration}. {:timer.left}",
    "timer.shortened.undo": "Ångrat. Jag la tillbaka {seconds:duration}.",
    "timer.shortened.all": "Jag drog av {seconds:duration} från {count} timrar.",
    "timer.left": "Timern[ för {name}] har {left:duration} kvar.",
    "timer.notThatMuch": "{:timer} har bara {left:duration} kvar, så jag har inte ändrat den.",
    "timer.ringing": "{:timer} är klar.",
    "timer.missed": "{:timer} blev klar för {ago:duration} sedan.",
  },
};
