import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

const aboutReminder = {
  "reminder.cancel": ["<dropIt> den", "hoppa över den [{when}] {skip=true}"],
  "reminder.change": lines(`
    [nej] (<moveIt> [den|det] till|jag (sa|menade|menar)) {at:looseMoment} [<instead>]
    nej {at:looseMoment} [<instead>]
    (<moveIt>|<gör>) den <shiftedBy>
    <ändra> texten till {newText}`),
};

export const text: SkillText = {
  rules: {
    remindOf: "([om|på] att [jag (ska|måste|behöver)]|om|angående)",
    remindMe: "(<påminn> (mig|mej|oss)|bli påmind)",
    reminderWord: "(påminnelse|påminnelsen)",
    reminders: "(påminnelser|påminnelserna)",
    aboutText: "(([om|för] att|om|för|angående|som heter) {text})",
    oneReminder: `[min|vår|den [här|där]] [nästa {position=1}|{position}] [{when:looseMoment}|{text:name}] <reminderWord> [<forWhen>]
      [<aboutText> [{when}]]`,
    allReminders:
      "[alla|båda|samtliga] [mina|våra] [kommande] [{when:looseMoment}] <reminders> {all=true} [<forWhen>] [<aboutText>]",
    theReminder: "(<oneReminder>|<allReminders>)",
  },
  sentences: {
    "reminder.set": lines(`
      [{at}] <remindMe> [{at}] [<remindOf> {text} [{at}]]
      {at} (kan|ska|får|måste) du påminna (mig|oss) <remindOf> {text}
      [{at}] <påminn> {text:forOthers} [{at}]
      <påminn> [{at}] <remindOf> {text} [{at}]
      <remindMe> {at} {text}
      (<sätt>|<ställ> [in]|<skapa>|<lägg> [in|till]|<gör>|<skriv> [in]|<ge> mig|fixa|ha|få|[jag] behöver) [en] [ny] påminnelse [åt mig] [<atOrFor>] [(<remindOf>|för [att]) {text} [[till] {at}]]
      [ny] påminnelse [<atOrFor>] <remindOf> {text} [{at}]
      påminnelse {at} {text}
      ny påminnelse
      (låt mig inte glömma|se till att jag (inte glömmer|kommer ihåg)|hjälp mig [att] komma ihåg) [{at}] [att] {text} [{at}]
      <säg> (till|åt) mig ({at} att {text}|att {text} {at})
      (kom ihåg|glöm inte) att {text} [{at}] {at:timeFirst}
      (kom ihåg|glöm inte) [att] <remindMe> [{at}] <remindOf> {text} [{at}]
      jag (får inte glömma|måste komma ihåg) att {text} {at}
      (jag|vi) (ska|måste|behöver) {text} {at} [så] [kan du] <remindMe> [om det]`),
    "reminder.cancel": lines(`
      (<dropIt>|<stoppa>|<stäng> av) <theReminder>
      (hoppa över|skippa) <theReminder> {skip=true}
      (sluta påminna mig|påminn mig inte|du behöver inte påminna mig) <remindOf> {text} [{when}] [längre|mer]`),
    "reminder.list": lines(`
      (<showMe>|vilka är|vad är|(när|hur dags) är) <theReminder>
      (mina|våra) påminnelser
      (vilka|hur många|vad har (jag|vi) för|vad finns det för) påminnelser [är|har (jag|vi)|finns [det]|jag har] <areSet> [<forWhen>|<aboutText>]
      (har (jag|vi)|finns det|är det) (några|någon|nån|en) (påminnelser|påminnelse) <areSet> [<forWhen>|<aboutText> [{when}]]
      vad (ska|skulle) du påminna (mig|oss) om [{when}]
      <howLong> [är det] [kvar] till <oneReminder> {left=true}`),
    "reminder.change": lines(`
      <moveIt> <oneReminder> [från {when:looseMoment}] [till {at:looseMoment} [<instead>]]
      (<moveIt>|<gör>) <oneReminder> <shiftedBy>
      <remindMe> <remindOf> {text} {at} <instead> [för {when:looseMoment}]
      <putOff> <oneReminder> ([med] {seconds}|till {at:looseMoment})`),
  },
  followOns: {
    reminder: aboutReminder,
    reminderSoon: { ...aboutReminder, "reminder.change": ["<recount>", ...aboutReminder["reminder.change"]] },
  },
  answers: {
    "reminder.set.at": ["[på|till] {at:looseMoment}"],
    "reminder.set.text": ["[påminn mig] [<remindOf>] {text} [{at}]"],
    "reminder.change.at": ["[till|på] {at:looseMoment}"],
    "reminder.whichDate": ["{when:looseMoment}"],
    "reminder.which": lines(`
      [den] ({position}|nästa {position=1}|{narrowed:looseMoment}|{text:name}) [påminnelsen]
      den ((för|på) {narrowed:looseMoment}|<aboutText>)
      (båda [två]|alla|allihop) {all=true}`),
  },
  examples: {
    "reminder.set": lines(`
      jag får inte glömma att hämta barnen klockan tre
      hjälp mig minnas att vattna blommorna på söndag
      pinga mig om en timme om tvätten
      jag skulle behöva en påminnelse om tandläkaren på tisdag
      jag behöver påminnas om att tina kycklingen
      jag ska ringa banken i morgon, påminn mig
      glöm inte att påminna mig om hyran den tjugofemte
      skicka en påminnelse i kväll om medicinen`),
    "reminder.cancel": lines(`
      jag behöver inte påminnelsen om soporna längre
      få bort tandläkarpåminnelsen
      sudda mina påminnelser för i morgon
      hyran är redan betald så ta bort den påminnelsen
      slopa påminnelsen om att ringa banken
      jag vill bli av med alla påminnelser`),
    "reminder.list": lines(`
      vad bad jag dig påminna mig om
      vad var det jag skulle komma ihåg i dag
      är det något jag ska påminnas om den här veckan
      jag vill veta vilka påminnelser som ligger inne
      när påminner du mig om hyran
      några påminnelser i helgen`),
    "reminder.change": lines(`
      jag vill ha påminnelsen om hyran en timme tidigare
      ändra tiden på min påminnelse
      påminnelsen ska vara klockan sex i stället
      rätta dagen för veterinärpåminnelsen
      skriv om min påminnelse
      vänta med påminnelsen till i morgon`),
  },
  fragments: {
    "reminder.set": lines(`
      {at}
      (<remindMe>|påminnelse|påminnas|ihåg|minnas|glömma|pinga mig) [{at}] <remindOf> {text} [{at}]
      {at} <remindOf> {text}
      (jag|vi) (ska|måste|behöver) {text} [{at}] [så] [kan du] <remindMe> [om det]`),
    "reminder.cancel": ["{when}", "<theReminder>", "påminna mig <aboutText> [{when}]", "alla {all=true}"],
    "reminder.list": ["{when}", "<theReminder>", "mig om {text}"],
    "reminder.change": [
      "till {at:looseMoment}",
      "{at} <instead>",
      "(från|<instead> för) {when:looseMoment}",
      "<oneReminder>",
      "<shiftedBy>",
    ],
  },
  replies: {
    "reminder.set.meant": "lägga in en påminnelse[: {text:turned}]",
    "reminder.cancel.meant":
      "[{skip}hoppa över|ta bort] [påminnelsen {text:turned}|{all}de påminnelserna|en påminnelse]",
    "reminder.list.meant": "läsa upp dina påminnelser",
    "reminder.change.meant": "ändra [påminnelsen {text:turned}|en påminnelse]",
    "reminder.item": "{label:turned}, {:schedule}",
    "reminder.line": "{:schedule}: {label:turned}.",
    "reminder.set": "Jag påminner dig [om {seconds:duration}|{:schedule}]: {label:turned}.",
    "reminder.set.undo": "Ångrat. Jag tog bort påminnelsen.",
    "reminder.set.text": "Vad ska jag påminna dig om?",
    "reminder.set.at": "[{trouble:unclearDay}|{said:reminder.timeOnly}|När ska jag påminna dig?]",
    "reminder.timeOnly": "Hur dags?",
    "reminder.already": "Du har redan den påminnelsen {:schedule}.",
    "reminder.tooMany": "Det finns redan {most} påminnelser. Ta bort en först.",
    "reminder.none": "Du har inga påminnelser.",
    "reminder.noneSuch": "Du har inga [påminnelser {day:day}|sådana påminnelser].",
    "reminder.missing": "Det finns ingen sådan påminnelse. Du har[: {others:reminder.item}| {count} andra].",
    "reminder.which": "Vilken: {choices:reminder.item:or}?",
    "reminder.whichOfMany": "Det finns {choices:count} påminnelser. Vilken menar du?",
    "reminder.cancelled": "Jag tog bort påminnelsen {:reminder.line}",
    "reminder.cancelled.undo": "Ångrat. Påminnelsen är tillbaka: {label:turned}.",
    "reminder.cancelled.all": "Jag tog bort {count} påminnelser.[{kept} De återkommande fortsätter sedan.]",
    "reminder.cancelled.all.confirm": "Ska jag ta bort [{some}de {count} påminnelserna|dina {count} påminnelser]?",
    "reminder.cancelled.all.undo": "Ångrat. De {count} påminnelserna är tillbaka.",
    "reminder.skipped":
      "Jag påminner dig inte [{days:day}|de {count} dagarna|nästa gång]. Sedan blir det {atMs:moment}: {label:turned}.",
    "reminder.skipped.undo": "Ångrat. Jag påminner dig som vanligt.",
    "reminder.one": "Du har en påminnelse [{timeOnly}{day:day} ]{:reminder.line}",
    "reminder.list":
      "Du har {count} påminnelser[ {day:day}]. {told:reminder.line:sentences}[ Och {more} till efter det.]",
    "reminder.left": "Om {seconds:duration}, klockan {atMs:time}: {label:turned}.",
    "reminder.changed": "Nu påminner jag dig {:schedule}[{once}, bara den gången]: {label:turned}.",
    "reminder.changed.undo": "Ångrat. Påminnelsen är som förut.",
    "reminder.ringing": "Påminnelse: {label:turned}.",
    "reminder.missed": "Du missade en påminnelse {atMs:moment}: {label:turned}.",
  },
};
