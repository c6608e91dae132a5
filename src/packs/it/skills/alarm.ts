import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";

const aboutAlarm = {
  "alarm.cancel": [withIt("cancellare, annullare, togliere, eliminare"), `${withIt("saltare")} [{when}] {skip=true}`],
  "alarm.change": [
    `(<recount>|${withIt("spostare, mettere, cambiare")}) [per] {at:looseMoment}`,
    `(${withIt("posticipare, ritardare")} di {seconds}|${withIt("anticipare")} di {seconds:lessDuration})`,
    "chiamala {newName}",
  ],
  "alarm.set": ["[e] un'altra <alarmAt>"],
};

export const text: SkillText = {
  rules: {
    alarmWord: "(sveglia|allarme)",
    newAlarm: `(${verbs("mettere, impostare, puntare, programmare, creare, attivare, aggiungere, fissare, settare, regolare, inserire, preparare")}
      |${verbs("fare")} [suonare]|serve|servirebbe|ho bisogno (di|della)|avere)`,
    anAlarm: "[la|una|un'altra|una nuova|nuova|la mia|un|l'] (sveglia {waking=true}|allarme)",
    alarmAt: "((per|a) {at:looseMoment}|[che suoni] {at})",
    // Without its "alle", the "15" of "alle 6 e 15" would be a second alarm.
    secondAlarm: "e [un'altra|una] (alle|all'|per le) {also:timeFirst}",
    alarmCalled: "((chiamata|di nome|per [<the>]|<of>) {name})",
    wakeMe:
      "(svegliami|svegliaci|svegliarmi|svegliarci|svegli|svegliare|(fammi|farmi) (alzare|svegliare)|buttami giù dal letto|tirami giù dal letto)",
    forWhen: "([impostata|impostate|impostato|che ho messo] ((<of>|per) {when:looseMoment}|{when}))",
    oneAlarm:
      "[<my>|<this>] [prossima {position=1}|{position}] <alarmWord> [<alarmCalled>] [<forWhen> [<of> {when:looseMoment}]]",
    allAlarms: "([tutte [quante]|entrambe] <my> sveglie [attive|impostate]|ogni sveglia) {all=true} [<forWhen>]",
    theAlarm: "(<oneAlarm>|<allAlarms>)",
    moveIt: verbs(
      "spostare, cambiare, modificare, anticipare, posticipare, riprogrammare, portare, rimandare, correggere",
    ),
    later: `(${verbs("posticipare, ritardare, rimandare")}|${verbs("spostare")} [in] avanti)`,
    sooner: `(${verbs("anticipare")}|${verbs("spostare")} indietro)`,
    shiftedBy:
      "([[in] avanti] di {seconds}|[di] {seconds} (dopo|più tardi|[in] avanti)|indietro di {seconds:lessDuration}|[di] {seconds:lessDuration} prima)",
    recount: "(no [anzi|scusa]|anzi|[no|anzi] (facciamo|fai|ho detto|volevo dire|meglio))",
  },
  sentences: {
    "alarm.set": lines(`
      [[per] {at}] <newAlarm> [[per] {at}] <anAlarm> [<alarmCalled>] [<alarmAt> [per {at}] [<secondAlarm>|<alarmCalled>]]
      [{at}] <anAlarm> <alarmAt> [per {at}] [<alarmCalled>]
      (nuova sveglia|sveglia {at:looseMoment}) {waking=true}
      <newAlarm> (due|le) sveglie <alarmAt> [<secondAlarm>]
      <newAlarm> <anAlarm> <alarmAt> per {name:text}
      [{at}] [mi] [puoi|devi] <wakeMe> {waking=true} [<alarmAt> [<secondAlarm>]]
      [{at}] ([mi] (devo|voglio|vorrei|dovrei) (alzarmi|svegliarmi|alzare|svegliare|essere (sveglio|sveglia|in piedi))|alzarmi|essere (svegliato|svegliata)) {waking=true} {at} [<newAlarm> <anAlarm>|<wakeMe>]
      <alertMe> quando sono {at:timeFirst}`),
    "alarm.cancel": lines(`
      [{when}] (<drop>|${verbs("disattivare, disabilitare")}) <theAlarm>
      (${verbs("spegnere, fermare, stoppare, interrompere, silenziare, zittire, staccare")}|stop [alla]|basta [con]) <theAlarm> {silence=true}
      ${verbs("saltare")} <theAlarm> [solo] [per] [questa volta|stavolta] {skip=true}
      ({when} (non svegliarmi|non mi svegliare|niente sveglia)|(non svegliarmi|non mi svegliare|niente sveglia) [per] {when}) {all=true}
      ([{when}] non [mi] serve [più] <theAlarm>|<theAlarm> (non [mi] serve più|[puoi] ${withIt("cancellare, togliere, annullare")}))`),
    "alarm.list": lines(`
      (<readMe>|<whatIs>|(quando|quand'|[a|per] che ora) (è|sono|suona|suonerà|ho) [impostata|puntata|messo|impostato|puntato]) <theAlarm>
      <oneAlarm> ((a|per) che ora (è|suona)|quando suona|è [ancora] (attiva|impostata))
      (quali|che|quante) sveglie (ci sono|ho|abbiamo|sono|hai) [attive|impostate|impostato|messo|programmate] [<forWhen>]
      [se] (ci sono|c'è|ho|abbiamo|hai) [già] [messo|impostato] [delle|una|qualche|la] (sveglie|sveglia) [attive|attiva|impostate|impostata] [<forWhen>]
      ((le mie|[l'] elenco [delle]|[la] lista delle) sveglie|[le] sveglie (attive|impostate))
      (<howLong> manca (alla|per la) [prossima] sveglia|(tra|fra) quanto suona <oneAlarm>) {left=true}`),
    "alarm.snooze": lines(`
      (${verbs("rimandare, posticipare, rinviare, posporre")}|snooze) [[la] sveglia] [(di|per) {seconds:looseDuration}]
      ${verbs("rimandare, rinviare")} di {seconds} la sveglia
      (lasciami|fammi) dormire [ancora|per] ({seconds}|un po'|un altro po')
      (ancora {seconds}|(risuona|(suona|svegliami) (di nuovo|ancora)|ricordamelo [di nuovo]) ((tra|fra) {seconds}|più tardi|dopo))`),
    "alarm.change": lines(`
      <moveIt> <oneAlarm> [<from> {when:looseMoment}] [e mettila|mettila|e impostala] <alarmAt> [(invece|anziché) [che] <forWhen>]
      <moveIt> {at} <oneAlarm>
      (${verbs("spostare, cambiare, modificare")} (la sveglia|l'(ora|orario) della sveglia) [<alarmAt>])
      ${verbs("spostare, mettere")} <oneAlarm> <shiftedBy>
      (${verbs("ritardare")} <oneAlarm> di {seconds}|<later> [<the>] sveglia <forWhen> di {seconds}|<later> di {seconds} [<the>] sveglia <forWhen>)
      <sooner> (<oneAlarm> di {seconds:lessDuration}|di {seconds:lessDuration} <oneAlarm>)
      (<wakeMe>|<newAlarm> la sveglia) {at} (invece [che]|anziché) <forWhen>
      ${verbs("rinominare")} <oneAlarm> (in|come) {newName}`),
  },
  followOns: { alarm: aboutAlarm, alarmSoon: aboutAlarm },
  answers: {
    "alarm.set.at": ["[per|a|facciamo] {at:looseMoment}"],
    "alarm.change.at": ["[per|a|facciamo] {at:looseMoment}"],
    "alarm.whichDate": ["{when:looseMoment}"],
    "alarm.which": [
      "[la|l'] ({position}|prossima {position=1})",
      "[quella|la sveglia] [<of>|per] ({narrowed:looseMoment}|[<the>] {name})",
      "(entrambe|tutte [e due|quante]) {all=true}",
    ],
  },
  examples: {
    "alarm.set": lines(`
      domani alle sei devo essere giù dal letto
      assicurati che io sia sveglio alle sette
      mi farebbe comodo una sveglia alle cinque e mezza
      tirami su alle sei e un quarto nei giorni feriali
      ho il volo presto, sveglia alle cinque
      suona tutti i giorni alle sette meno un quarto
      la sveglia domattina mettila alle otto
      sabato giù dal letto alle nove`),
    "alarm.cancel": lines(`
      della sveglia di domani faccio a meno
      fai sparire tutte le sveglie
      sabato dormo, via la sveglia
      sbarazzati della sveglia della palestra
      voglio le sveglie cancellate
      domani è festa quindi togli pure la sveglia`),
    "alarm.list": lines(`
      a che ora mi svegli domani
      mi sono ricordato di mettere la sveglia
      ripassiamo le mie sveglie
      come sono messe le sveglie nel weekend
      confermami la sveglia di domattina
      ricordami a che ora è la sveglia`),
    "alarm.snooze": lines(`
      voglio dormire ancora un pochino
      rimandala di un po'
      torna a suonare tra dieci minuti
      fammi sonnecchiare cinque minuti
      non ancora, risvegliami più tardi
      metti la sveglia in snooze`),
    "alarm.change": lines(`
      la sveglia la voglio alle otto invece
      la sveglia del mattino va anticipata un po'
      aggiorna l'orario della mia sveglia
      la sveglia deve suonare a un'altra ora
      fai slittare la sveglia di domani di mezz'ora
      la sveglia delle sei spostala alle sette`),
  },
  fragments: {
    "alarm.set": [
      "{at}",
      "per {at:looseMoment}",
      "chiamata {name}",
      "(<wakeMe>|sveglio|alzarmi|letto|in piedi) {waking=true}",
    ],
    "alarm.cancel": [
      "<forWhen>",
      "<theAlarm>",
      "(tutte|sveglie) {all=true}",
      "salta {skip=true}",
      "(spegni|ferma|smettere) {silence=true}",
    ],
    "alarm.list": ["<forWhen>", "prossima sveglia {position=1}", "quanto manca {left=true}"],
    "alarm.snooze": ["{seconds}"],
    "alarm.change": [
      "{at}",
      "(sveglia <of>|<from>|invece <of>) {when:looseMoment}",
      "<shiftedBy>",
      "(anticipala|anticipata) di {seconds:lessDuration}",
    ],
  },
  replies: {
    "alarm.set.meant": "mettere una sveglia",
    "alarm.cancel.meant": "[{skip}saltare|cancellare] [{all}quelle sveglie|la sveglia {name}|una sveglia]",
    "alarm.list.meant": "dirti le tue sveglie",
    "alarm.snooze.meant": "rimandare[ di {seconds:duration}]",
    "alarm.change.meant": "cambiare [la sveglia {name}|una sveglia]",
    "day.said":
      "[{today}oggi|{tomorrow}domani|{yesterday}ieri|{thisWeek}{day:weekday}|{otherYear}{day:fullDate}|{day:weekday} {day:monthDay}]",
    moment: "[{midnight}stanotte a mezzanotte|{day:day} alle {atMs:time}]",
    recurrence:
      "[{daily}ogni giorno|{workdays}ogni giorno feriale|{weekends}ogni sabato e domenica|ogni {seconds:duration}|{weekly}{each}ogni {weekdays:weekday}|{weekly}{:recurrence.gap} di {weekdays:weekday}|{monthly}{:recurrence.gap} {:recurrence.day}|{:recurrence.gap} {:recurrence.day} di {month:monthName}|{:recurrence.gap}{easter} intorno a Pasqua|{:recurrence.gap}]",
    "recurrence.gap": "ogni [{each}{unit:recurrence.unit}|{interval} {unit:recurrence.units}]",
    ...under("recurrence.unit", { minute: "minuto", day: "giorno", week: "settimana", month: "mese", year: "anno" }),
    ...under("recurrence.units", { minute: "minuti", day: "giorni", week: "settimane", month: "mesi", year: "anni" }),
    "recurrence.day":
      "[{lastDay}l'ultimo giorno|il {day:nth}|{lastOne}l'ultimo {weekdays:weekday}|il {nth:ordinal} {weekdays:weekday}]",
    "nth.many": "{value}",
    "nth.other": "{value}",
    schedule:
      "[{timeOnly}le {localMs:localTime}|{often}{repeat:recurrence}|{repeat:recurrence} alle {localMs:localTime}|{atMs:moment}][ fino a {until:day}][{starts}, la prossima volta {day:day}]",
    "schedule.past": "{atMs:moment} è già passato.",
    "schedule.tooFar": "È troppo in là. Arrivo fino a {most} anni.",
    "schedule.unclear": "Non ho capito quando. Chiedimi una cosa alla volta.",
    "schedule.noHours": "Non so limitare una ripetizione a certe ore, quindi non l'ho impostata.",
    "schedule.ended": "Finirebbe prima ancora di suonare.",
    "schedule.toWhen": "A quando?",
    unclearDay:
      "[Intendi {either:monthDay:or}?|{noSuchDay}Quella data non esiste. Che giorno?|Il {otherWeekday:monthDay} è {otherWeekday:weekday}. Che giorno intendi?|Che giorno?]",
    alarm: "sveglia [{label:turned} ]per {:schedule}",
    "alarm.the": "la {:alarm}",
    "alarm.item": "[{label:turned}, ]{:schedule}",
    "alarm.set": "Sveglia [{label:turned} ]impostata [tra {seconds:duration}, alle {atMs:time}|per {:schedule}].",
    "alarm.set.undo": "Ho annullato quella sveglia.",
    "alarm.set.at": "[{trouble:unclearDay}|A che ora?]",
    "alarm.already": "La sveglia [{label:turned} ]è già impostata per {:schedule}.",
    "alarm.tooMany": "Ci sono già {most} sveglie. Prima cancellane una.",
    "alarm.none": "Non ci sono sveglie.",
    "alarm.noneSuch": "Non ci sono sveglie [per {day:day}|così].",
    "alarm.missing": "Quella sveglia non c'è. [Hai {others:alarm.the}|Ne hai altre {count}].",
    "alarm.which": "Quale: {choices:alarm.item:or}?",
    "alarm.whichOfMany": "Ci sono {choices:count} sveglie. Quale?",
    "alarm.cancelled": "Ho cancellato {:alarm.the}.",
    "alarm.cancelled.undo": "Annullato. La {:alarm} è tornata.",
    "alarm.cancelled.all": "Ho cancellato {count} sveglie.[{kept} Quelle ricorrenti poi riprendono.]",
    "alarm.cancelled.all.confirm": "Cancello [{some}quelle|tutte e] {count} [{some}|le ]sveglie?",
    "alarm.cancelled.all.undo": "Annullato. Le {count} sveglie sono tornate.",
    "alarm.skipped":
      "La sveglia [{label:turned} ]non suonerà [{days:day}|in quei {count} giorni|la prossima volta]. Torna a suonare {atMs:moment}.",
    "alarm.skipped.undo": "Annullato. La sveglia suonerà come sempre.",
    "alarm.one": "La sveglia[ {label:turned}][{timeOnly} di {day:day}] è impostata per {:schedule}.",
    "alarm.list": "Hai {count} sveglie[ per {day:day}]. {told:alarm.line:sentences}[ E poi altre {more}.]",
    "alarm.line": "{:alarm.item}.",
    "alarm.left": "La sveglia [{label:turned} ]suona tra {seconds:duration}, alle {atMs:time}.",
    "alarm.changed": "Ora la sveglia [{label:turned} ]è impostata per {:schedule}[{once}, solo per quella volta].",
    "alarm.changed.undo": "Annullato. La sveglia è com'era.",
    "alarm.snoozed": "Rimando di {seconds:duration}.",
    "alarm.snoozed.undo": "Annullato. Non rimando più.",
    "alarm.snooze.nothing": "Non sta suonando niente.",
    "alarm.snooze.range": "Posso rimandare da un secondo a un giorno.",
    "alarm.ringing": "Sono le {atMs:time}. È la tua sveglia[: {label:turned}].",
    "alarm.missed": "Hai perso la sveglia [{label:turned} ]di {atMs:moment}[, e {others} prima di quella].",
  },
};
