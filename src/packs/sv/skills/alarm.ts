import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

const aboutAlarm = {
  "alarm.cancel": ["<dropIt> (det|den)", "hoppa över ((det|den) [{when}]|{when}) {skip=true}"],
  "alarm.change": lines(`
    [nej] (<moveIt> [det|den] till|jag (sa|menade|menar)) {at:looseMoment} [<instead>]
    nej {at:looseMoment} [<instead>]
    (<moveIt>|<ställ>|<gör>) (det|den) <shiftedBy>
    (kalla det [för]|<döp> det till) {newName}`),
  "alarm.set": ["[och] ett till (<atOrFor>)"],
};

export const text: SkillText = {
  rules: {
    alarmWord:
      "(alarm|alarmet|larm|larmet|väckarklocka|väckarklockan|väckning|väckningen|väckningslarm|väckningslarmet)",
    alarms: "(alarm|alarmen|larm|larmen|väckningar|väckningarna|väckarklockor)",
    newAlarm: `(<ställ> [in]|<sätt> [på|igång]|<skapa>|<lägg> (in|till)|<gör>|<slå> på|<ge> mig|fixa|ordna|boka|ha|få|[jag|vi] behöver)
      [ett|en|mitt|min] [nytt|ny|till|återkommande]`,
    atOrFor: "((på|till|för) {at:looseMoment}|{at})",
    alarmAt: "([som ringer|så [att] (det|den) ringer|att ringa] <atOrFor> [(på|till) {at:looseMoment}])",
    secondAlarm: "(och [ett [till]] [på|till] {also:timeFirst})",
    alarmCalled: "((som heter|med namnet|kallat|för|till) {name})",
    forWhen: "([som (är [ställt|satt]|ringer)|jag (satte|ställde)] ((för|på) {when:looseMoment}|{when}))",
    oneAlarm: `[mitt|min|vårt|det [här|där]] [nästa {position=1}|{position}] [{when:looseMoment}|{name}] <alarmWord> [<alarmCalled>] [<forWhen>]`,
    allAlarms: `((alla|båda|samtliga) [mina|våra]|mina|våra) [{when:looseMoment}] <alarms> {all=true} [<forWhen>]|(alarmen|larmen) {all=true} [<forWhen>]`,
    theAlarm: "(<oneAlarm>|<allAlarms>) [till {when:looseMoment}]",
    dropIt:
      "(<ta> bort|<radera>|<avbryt>|<rensa> [bort]|avboka|<stryk>|<släng>|<glöm>|strunta i|skrota|plocka bort|bort med)",
    moveIt: "(<ändra>|flytta|<ställ> om|<byt>|justera|uppdatera)",
    shiftedBy: "([med] {seconds} (senare|framåt)|{seconds:lessDuration} (tidigare|bakåt))",
    putOff: "(<skjut> (upp|fram|på)|flytta fram|senarelägg|senarelägga)",
    showMe:
      "(visa [mig]|lista|<läs> [upp]|berätta [om]|<säg>|kolla [på|i]|<ge> mig|<gå> igenom|räkna upp|rabbla [upp]|[få] (höra|se))",
    recount: "([nej] jag (sa|menade)|nej) {count} [<instead>]",
    snoozeFor: "[[i|med] [ytterligare] {seconds:looseDuration} [till]|lite [till]|en stund [till]]",
    areSet: "[ställt|ställda|satt|satta|inställt|inställda|inlagda|på|igång|aktiva]",
  },
  sentences: {
    "alarm.set": lines(`
      [<newAlarm>] (väckning|väckningen|väckarklocka|väckarklockan) {waking=true} <alarmAt>
      [{at}] <newAlarm> [{name}] <alarmWord> [åt mig] [<alarmCalled>] [<alarmAt> [<secondAlarm>|<alarmCalled>]]
      (<ställ>|<sätt>) klockan (på|till) {at:looseMoment} [(på|till) {at:looseMoment}]
      (<ställ>|<sätt>) klockan {at} (på|till) {at:looseMoment}
      [ett|nytt] <alarmWord> (<alarmAt>|{at:timeFirst}) [<alarmCalled>]
      nytt (larm|alarm)
      <säg> till när (klockan|hon) är {at:timeFirst}
      <newAlarm> <alarmWord> {at:timeFirst}
      [{at}] <väck> (mig|mej|oss) {waking=true} [{at:looseMoment} [<secondAlarm>]]
      [(jag|vi) (måste|ska|behöver)] (vakna|[gå|stiga|vara] (upp|uppe)|bli (väckt|väckta)|väckas) {waking=true} [senast] {at:looseMoment} [[så|och] [kan du] (<newAlarm> <alarmWord>|<ställ> klockan|<väck> mig)]
      <newAlarm> <alarmWord> (på|till) {at:looseMoment} som heter {name}
      {at} vill jag (bli väckt|vakna|väckas) {waking=true} [{at}]`),
    "alarm.cancel": lines(`
      (<dropIt>|avaktivera|inaktivera) <theAlarm>
      (<stoppa>|stopp|<stäng> av|<slå> av|tysta|avsluta) <theAlarm> {silence=true}
      <alarmWord> (av|stopp) {silence=true}
      (hoppa över|skippa) <theAlarm> [en gång|den här gången] {skip=true}
      (väck (mig|oss) inte|väck inte (mig|oss)|inget (larm|alarm)|ingen väckning) {when} {all=true}
      (jag|vi) behöver inte <theAlarm> [längre]`),
    "alarm.list": lines(`
      (<showMe>|vilka är|(när|hur dags|vilken tid|vad) (är|står)) <theAlarm> <areSet> [på|till]
      (<showMe>) <alarms>
      (vilka|hur många|vad har (jag|vi) för|vad är det för) <alarms> [är|har (jag|vi)|finns [det]|jag har] <areSet> [<forWhen>]
      (har (jag|vi) [satt|ställt]|finns det|är det|är) (något|nåt|några|ett|någon|nån) (<alarms>|<alarmWord>) <areSet> [<forWhen>|till {when}]
      (är <oneAlarm> (ställt|ställd|satt|på|inställt)|har jag (ställt|satt) <oneAlarm>) [<forWhen>|till {when}]
      (när|hur dags|vilken tid) (ringer|går|ska) <oneAlarm> [ringa] [{when}]
      (när|hur dags|vilken tid) (väcker du mig|ska du väcka mig|blir jag väckt) [{when}]
      <howLong> [är det] [kvar] (till|tills|innan) <oneAlarm> [ringer] {left=true}`),
    "alarm.snooze": lines(`
      (snooza|snooze|snoza|snusa|slumra) [<alarmWord>|påminnelsen|timern|det] [igen] <snoozeFor>
      (tysta|<pausa>) <alarmWord> i {seconds}
      (låt mig|[jag vill] få|jag vill) sova ([i] {seconds} [till]|lite till|en stund till)
      (<påminn> mig|<väck> mig|ring) igen (om {seconds}|senare)`),
    "alarm.change": lines(`
      <moveIt> [tiden (på|för)] <oneAlarm> [från {when:looseMoment}] [(till|på) {at:looseMoment} [<instead>]]
      (<moveIt>|<ställ>|<sätt>|<gör>) <oneAlarm> <shiftedBy>
      <putOff> <oneAlarm> ([med] {seconds}|till {at:looseMoment})
      (tidigarelägg|tidigarelägga) <oneAlarm> [med] {seconds:lessDuration}
      (<väck> (mig|oss)|<ställ> <alarmWord> (på|till)) {at:looseMoment} <instead> [för {when:looseMoment}]
      <döp> om <oneAlarm> till {newName}`),
  },
  followOns: {
    alarm: aboutAlarm,
    alarmSoon: { ...aboutAlarm, "alarm.change": ["<recount>", ...aboutAlarm["alarm.change"]] },
  },
  answers: {
    "alarm.set.at": ["[på|till] {at:looseMoment}"],
    "alarm.change.at": ["[till|på] {at:looseMoment}"],
    "alarm.whichDate": ["{when:looseMoment}"],
    "alarm.which": lines(`
      [det|den] ({position}|nästa {position=1}|{narrowed:looseMoment}|{name}) [<alarmWord>]
      (det|den) ((för|på|till) {narrowed:looseMoment}|(för|som heter) {name})
      (båda [två]|alla|allihop) {all=true}`),
  },
  examples: {
    "alarm.set": lines(`
      jag måste vara uppe senast sex i morgon
      se till att jag är vaken klockan sju
      jag skulle vilja ha ett larm på lördag morgon
      låt väckarklockan ringa klockan tolv
      få upp mig ur sängen kvart över sex på vardagar
      ring kvart i sju varje dag
      jag behöver väckas vid fem för jag ska med flyget
      programmera ett alarm till i kväll
      purra mig halv sex
      i morgon vill jag vakna klockan åtta`),
    "alarm.cancel": lines(`
      jag behöver inget larm i morgon
      få bort mitt larm klockan sju
      sudda alla alarm
      slopa gymlarmet
      du behöver inte väcka mig på lördag
      jag vill ha mina larm borttagna
      larmet i morgon kan du ta bort`),
    "alarm.list": lines(`
      vilken tid ska jag upp
      kom jag ihåg att ställa klockan
      vad har jag för väckning i helgen
      jag vill veta vilka larm som är på
      är väckningen inställd till i morgon
      berätta om mina kommande alarm
      vad står väckarklockan på`),
    "alarm.snooze": lines(`
      låt mig ligga kvar en stund
      snooza det där ett tag
      sätt larmet på snooze
      ge mig fem minuters snooze
      inte än, väck mig lite senare
      jag vill snooza`),
    "alarm.change": lines(`
      jag vill ha larmet klockan åtta i stället
      gör morgonlarmet lite tidigare
      ändra tiden för väckningen
      rätta mitt alarm till 6.45
      larmet ska ringa en annan tid
      låt gymlarmet ringa på torsdag i stället`),
  },
  fragments: {
    "alarm.set": [
      "{at}",
      "(på|till|senast) {at:looseMoment}",
      "som heter {name}",
      "(väck|väcka|väckas|väckt|vaken|vakna|upp|uppe|purra) {waking=true}",
    ],
    "alarm.cancel": [
      "{when}",
      "<theAlarm>",
      "alla {all=true}",
      "(hoppa över|skippa) {skip=true}",
      "(stoppa|av|tysta) {silence=true}",
    ],
    "alarm.list": ["{when}", "<theAlarm>", "(hur länge|hur lång tid) {left=true}"],
    "alarm.snooze": ["{seconds}"],
    "alarm.change": [
      "till {at:looseMoment}",
      "{at} <instead>",
      "(från|<instead> för) {when:looseMoment}",
      "{name} <alarmWord>",
      "<shiftedBy>",
    ],
  },
  replies: {
    "alarm.set.meant": "ställa ett larm",
    "alarm.cancel.meant": "[{skip}hoppa över|ta bort] [{all}de larmen|larmet {name}|ett larm]",
    "alarm.list.meant": "berätta om dina larm",
    "alarm.snooze.meant": "snooza[ i {seconds:duration}]",
    "alarm.change.meant": "ändra [larmet {name}|ett larm]",
    "day.said":
      "[{today}i dag|{tomorrow}i morgon|{yesterday}i går|{thisWeek}på {day:weekday}|{otherYear}{day:fullDate}|{day:weekday} den {day:monthDay}]",
    moment: "[{midnight}midnatt i natt|{day:day} klockan {atMs:time}]",
    recurrence: `[{daily}varje dag|{workdays}varje vardag|{weekends}varje lördag och söndag|med {seconds:duration} emellan|{weekly}{each}varje {weekdays:weekday}|{weekly}{other}varannan {weekdays:weekday}|{weekly}{weekdays:weekday} {:recurrence.gap}|{monthly}{:recurrence.day} {:recurrence.gap}|{:recurrence.day} i {month:monthName} {:recurrence.gap}|{:recurrence.gap}{easter} kring påsk|{:recurrence.gap}]`,
    "recurrence.gap": "[{each}varje|{other}varannan|var {interval:nth}] {unit:recurrence.unit}",
    "recurrence.unit.minute": "minut",
    "recurrence.unit.day": "dag",
    "recurrence.unit.week": "vecka",
    "recurrence.unit.month": "månad",
    "recurrence.unit.year": "år",
    "recurrence.day":
      "[{lastDay}sista dagen|den {day:nth}|{lastOne}sista {weekdays:weekday}en|{nth:ordinal} {weekdays:weekday}en]",
    "nth.one": "{value}:a",
    "nth.other": "{value}:e",
    schedule:
      "[{timeOnly}klockan {localMs:localTime}|{often}{repeat:recurrence}|{repeat:recurrence} klockan {localMs:localTime}|{atMs:moment}][ till och med {until:day}][{starts}, nästa gång {day:day}]",
    "schedule.past": "{atMs:moment} har redan varit.",
    "schedule.tooFar": "Det är för långt fram. Jag klarar högst {most} år framåt.",
    "schedule.unclear": "Jag förstod inte när det är. Ta en sak i taget.",
    "schedule.noHours": "Jag kan inte begränsa en upprepning till vissa timmar, så jag har inte lagt in den.",
    "schedule.ended": "Då skulle det ta slut innan det hunnit ringa.",
    "schedule.toWhen": "Till när?",
    unclearDay:
      "[Menar du {either:monthDay:or}?|{noSuchDay}Det datumet finns inte. Vilken dag?|Den {otherWeekday:monthDay} är en {otherWeekday:weekday}. Vilken dag menar du?|Vilken dag?]",

    alarm: "larmet[ {label:turned},] {:schedule}",
    "alarm.the": "{:alarm}",
    "alarm.item": "[{label:turned}, ]{:schedule}",
    "alarm.set": "Larmet[ {label:turned}] ringer [om {seconds:duration}, klockan {atMs:time}|{:schedule}].",
    "alarm.set.undo": "Ångrat. Jag tog bort larmet.",
    "alarm.set.at": "[{trouble:unclearDay}|Hur dags?]",
    "alarm.already": "Larmet[ {label:turned}] är redan ställt och ringer {:schedule}.",
    "alarm.tooMany": "Det finns redan {most} larm. Ta bort ett först.",
    "alarm.none": "Du har inga larm.",
    "alarm.noneSuch": "Du har inga [larm {day:day}|sådana larm].",
    "alarm.missing": "Det finns inget sådant larm. Du har [{others:alarm.the}|{count} andra].",
    "alarm.which": "Vilket: {choices:alarm.item:or}?",
    "alarm.whichOfMany": "Det finns {choices:count} larm. Vilket menar du?",
    "alarm.cancelled": "Jag tog bort {:alarm.the}.",
    "alarm.cancelled.undo": "Ångrat. Du har {:alarm} igen.",
    "alarm.cancelled.all": "Jag tog bort {count} larm.[{kept} De återkommande fortsätter sedan.]",
    "alarm.cancelled.all.confirm": "Ska jag ta bort [{some}de {count} larmen|dina {count} larm]?",
    "alarm.cancelled.all.undo": "Ångrat. De {count} larmen är tillbaka.",
    "alarm.skipped":
      "Larmet[ {label:turned}] ringer inte [{days:day}|de {count} dagarna|nästa gång]. Sedan ringer det {atMs:moment}.",
    "alarm.skipped.undo": "Ångrat. Larmet ringer som vanligt.",
    "alarm.one": "Ditt larm[ {label:turned}] ringer[{timeOnly} {day:day}] {:schedule}.",
    "alarm.list": "Du har {count} larm[ {day:day}]. {told:alarm.line:sentences}[ Och {more} till efter det.]",
    "alarm.line": "{:alarm.item}.",
    "alarm.left": "Ditt larm[ {label:turned}] ringer om {seconds:duration}, klockan {atMs:time}.",
    "alarm.changed": "Larmet[ {label:turned}] ringer nu {:schedule}[{once}, bara den gången].",
    "alarm.changed.undo": "Ångrat. Larmet är som förut.",
    "alarm.snoozed": "Jag ringer igen om {seconds:duration}.",
    "alarm.snoozed.undo": "Ångrat. Det är inte snoozat längre.",
    "alarm.snooze.nothing": "Det är inget som ringer.",
    "alarm.snooze.range": "Jag kan snooza från en sekund upp till ett dygn.",
    "alarm.ringing": "Klockan är {atMs:time}. Det här är ditt larm[: {label:turned}].",
    "alarm.missed": "Du missade ditt larm[ {label:turned}] {atMs:moment}[, och {others} före det].",
  },
};
