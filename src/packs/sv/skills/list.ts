import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { listReplies } from "./list/replies.ts";

/** Sentences about items, once for things to buy and once for to-dos, which are cut up differently. */
const either = (sentences: string): string[] =>
  lines(sentences).flatMap((sentence) => [
    sentence.replaceAll("SAKER", "{items}").replaceAll("LISTAN", "<goodsList>"),
    sentence.replaceAll("SAKER", "[att] {items:tasks}").replaceAll("LISTAN", "<todoList>"),
  ]);

const removeIt = lines(`
  <takeOff> (det|den|dem|dom) [igen|från listan]
  <takeOff> (det|den) {position}
  <tickOff> (det|den|dem|dom)`);

const afterAdding = {
  "list.add": lines(`
    (och [så|även]|även|plus|samt) {items:plainItems} [också|med]
    {items:knownItems} (också|med)
    <putOn> {items:plainItems} (där|på den) [också]
    (nej [jag (sa|menade)]|jag (sa|menade)|<ändra> [det] till) {items:plainItems} [<instead>] {replace=true}
    ([nej] jag (sa|menade)|nej) {count} [<instead>] {replace=true}
    <swapItems>`),
  "list.remove": removeIt,
  "list.read": ["(<läs> upp den|vad står [det] på den [nu]) {ask=all}"],
};

const aboutList = {
  "list.add": ["<putOn> {items} (där|på den)", "<swapItems>"],
  "list.remove": ["<takeOff> {items:plainItems} [från den|därifrån]", "<takeOff> (det|den) {position}"],
  "list.read": ["<läs> [upp] den [igen] {from=0}"],
  "list.clear": ["(<töm>|<rensa>) den", "(<radera>|<ta> bort) den [listan] {drop=true}"],
  "list.rename": ["(<döp> om den till|kalla den [för]) {name}"],
  "list.send": ["<skicka> den <toPhone> [också]"],
};

export const text: SkillText = {
  rules: {
    whose: "[min|vår|våran|den]",
    listWord: "(lista|listan)",
    shoppingList:
      "<whose> (inköps|inköp|handlings|handla|handle|att handla|shopping|shoping|mat|köp|matvaru|affärs|ica) <listWord> {list=shopping}",
    todoList:
      "<whose> ((att göra|attgöra|göra|todo|to do|uppgifts|syssle|kom ihåg|komihåg) <listWord>|<listWord> över (saker att göra|sysslor)|mina (uppgifter|sysslor)) {list=todo}",
    goodsList: "(<shoppingList>|<whose> {list} <listWord>|<whose> <listWord> {list=shopping} [(som heter|för) {list}])",
    list: "(<goodsList>|<todoList>)",
    putOn:
      "(<lägg> [till|in|upp|på]|<sätt> [upp|in|dit]|<skriv> [upp|in|ner|till|dit]|<släng> (in|upp|på)|för (upp|in)|föra (upp|in)|addera|notera|anteckna|fyll på [med]|peta in|<ta> med) [även|också]",
    runOut: `((vi|jag) har [snart|nästan|helt] (slut|ont|dåligt) (på|om|med)|[det är|vi är] [snart|nästan|helt] slut på|(vi|jag) har (ingen|inget|inga)|det (finns (ingen|inget|inga)|saknas|fattas|behövs)|vi saknar|vi (är|står) utan)`,
    onto: "[också] (på|till|i)",
    outOf: "(från|ifrån|på|ur|i|av)",
    takeOff:
      "(<ta> (bort|av|väck)|<stryk> [över|bort]|<radera>|plocka bort|sudda [ut|bort]|skippa|<rensa> bort|bort med)",
    swapItems: "(<byt> [ut]|<ändra>) {previous:knownItems} (mot|till) {items:knownItems} {replace=true}",
    tickOff: "(bocka|checka|pricka|kryssa) (av|för) {tick=true}",
    myPhone: "[min|vår] (telefon|telefonen|mobil|mobilen|telegram)",
    familyChat: "((familjen|familjechatten|familjegruppen|gruppen|gruppchatten) {group=true}|gruppen {to})",
    whom: "(<familyChat>|(alla|allihop|oss (alla|båda)) {everyone=true}|[min] {to} [telefon|mobil])",
    toPhone: "till (mig|<myPhone>|<whom>) [(på|via) telegram]",
  },
  sentences: {
    "list.add": [
      "<shoppingList> {items:knownItems}",
      ...either(`
        <putOn> SAKER <onto> LISTAN [också|med]
        <lägg> till [något|en sak] <onto> LISTAN [SAKER]
        [på|till] LISTAN <putOn> SAKER
        <skriv> [upp] <onto> LISTAN [att vi behöver] SAKER
        (fyll på|uppdatera) LISTAN med SAKER
        (ha|få med|(jag|vi) behöver) SAKER <onto> LISTAN
        flytta SAKER [från <whose> [{source}] <listWord>] till LISTAN {move=true}`),
      ...lines(`
        (<lägg> till|<skriv> upp|<sätt> upp) [även|också] {items:plainItems} [också|med|<instead>] {list=shopping}
        <putOn> {items:knownItems} till {more=true} [<onto> <goodsList>]
        {items:groceries} [ska [upp|in|med]|måste [upp|med]] (på|till) <goodsList>
        <runOut> {items:knownItems} [kvar|hemma] {list=shopping}
        {items:knownItems} (är|har tagit|börjar ta|håller på att ta) [snart|nästan|helt] slut {list=shopping}
        (<runOut> {items:plainItems} [kvar|hemma]|{items:knownItems} är slut) [så|och] [kan du] <putOn> [det|den|dem|dom|mer] [<onto> <goodsList>]
        [<skriv> [upp] att] ((vi|jag) (behöver|måste|ska|borde) (köpa|handla)|vi behöver [ha]|vi måste ha|(glöm inte|kom ihåg) att (köpa|handla)|köp|köpa|handla) {items:knownItems} {list=shopping}
        (<skapa>|<gör>|<starta>|börja [på]|<lägg> upp) [en] [ny] {create=true} (lista [(som heter|med namnet|för|till) {list}]|{list} lista|<shoppingList>|<todoList>) [med {items}]
        <byt> [ut] {previous:plainItems} (mot|till) {items:plainItems} (på|i) <goodsList> {replace=true}`),
    ],
    "list.remove": [
      ...either(`
        (<takeOff>|<ta>) SAKER [bort] <outOf> LISTAN
        <tickOff> SAKER <outOf> LISTAN
        markera SAKER som (klar|klart|köpt|köpta|gjort) <outOf> LISTAN {tick=true}`),
      ...lines(`
        <takeOff> (något|en sak) <outOf> <list>
        <takeOff> [den|det] {position} [saken|varan|punkten|raden] <outOf> <list>
        <takeOff> {items:knownItems} {list=shopping}
        <tickOff> {items:tasks}
        (jag|vi) (har [redan|nu|precis] (köpt|handlat)|köpte [precis|nyss]) {items:knownItems} {tick=true} {list=shopping}
        (vi|jag) behöver inte [köpa|handla] {items:knownItems} [längre|mer] {list=shopping}
        {items:knownItems} (behövs inte [längre]|kan (du (stryka|ta bort)|strykas|tas bort)) [<outOf> <goodsList>]`),
    ],
    "list.read": [
      ...lines(`
        vad (står [det]|finns [det]|är [det]|har (jag|vi) [skrivit [upp]]|ligger [det]) [för (något|nåt|saker)] [kvar|mer|med] (på|i) <list> [i dag|idag|just nu]
        (<showMe>|<öppna>|<tellMe>) [vad som (står|finns|är) på|vad (jag|vi) har på|allt på] <list>
        (vad (behöver|ska|måste|skulle) (jag|vi)|vad (är det|var det) (jag|vi) (ska|skulle|behöver)) (köpa|handla) [i dag|idag|i affären] {list=shopping}
        vad (behövs|behöver vi) (från|i) (affären|butiken) {list=shopping}
        vad (ska|behöver) (köpas|handlas) {list=shopping}
        vad (har (jag|vi) [kvar] att|(måste|behöver) (jag|vi)) göra [i dag|idag] {list=todo}
        behöver (jag|vi) [köpa] {items:knownItems} {list=shopping}
        (<shoppingList>|<todoList>)
        hur ser <list> ut
        (finns det|står det|har (jag|vi)|är det) (något|nåt|någonting) på <list>
        när (la|lade) (jag|vi) till {items:plainItems} [<onto> <goodsList>] {ask=when}
        (hur många (saker|varor|grejer|punkter) (står [det]|finns [det]|är det|har (jag|vi)) på|hur lång är) <list> {ask=count}
        vad (har (jag|vi) bockat av|är avbockat) [på <list>] {ask=ticked}
        ((vilka|hur många) listor (har (jag|vi)|finns [det])|vad har (jag|vi) för listor|<showMe> [alla] (mina|våra) listor) {ask=lists}`),
      ...either(`
        (står [det]|finns [det]|är|har (jag|vi)) [redan] SAKER [redan] [med] (på|i) LISTAN [redan]
        (har (jag|vi) [redan] (lagt till|skrivit [upp]|satt upp)|(la|lade) (jag|vi) till|skrev (jag|vi) upp) SAKER <onto> LISTAN`),
    ],
    "list.clear": lines(`
      (<töm>|<rensa>|nollställ|nollställa|sudda [ut]) [hela] <list>
      (<radera>|<ta> bort|<släng>) ([hela] <list>|en lista) {drop=true}
      (<takeOff>|<rensa>|<töm>) (allt|allting|alltihop|alla (saker|varor)) [som står] <outOf> <list>
      (<takeOff>|<rensa>) [alla|allt|de|det] (avbockade|avbockat|avklarade) [saker|varor] [<outOf> <list>] {ticked=true}`),
    "list.rename": ["(<döp> om|(<byt>|<ändra>) (namn|namnet) på) <list> [till {name} [<listWord>]]"],
    "list.send": lines(`
      (<skicka> [över]|messa|smsa|sms:a|dela) <list> [<toPhone>|med <whom>]
      (<skicka>|messa) (mig|{to}) <list>
      (<lägg>|få|ha) <list> (i|på|till) <myPhone>`),
  },
  followOns: {
    itemAdded: afterAdding,
    taskAdded: { ...afterAdding, "list.add": [...afterAdding["list.add"], "<putOn> {items:tasks} (där|på den)"] },
    itemRemoved: {
      "list.remove": ["(och [även]|även) {items:plainItems} [också]"],
      "list.add": ["(<lägg>|<sätt>) tillbaka (det|den|dem|dom) [på listan]"],
    },
    itemAsked: {
      "list.add": ["<putOn> (det|den|dem|dom) [på listan]"],
      "list.remove": removeIt,
      "list.read": ["och {items:plainItems} [då]", "när (la|lade) (jag|vi) till (det|den|dem) {ask=when}"],
    },
    listRead: aboutList,
    listBegun: {
      ...aboutList,
      "list.read": [
        ...aboutList["list.read"],
        "[ja] (fortsätt|läs vidare|vidare|mer|nästa|vad mer)",
        "[<läs> [upp]] resten [av listan] {ask=rest}",
      ],
    },
  },
  examples: {
    "list.add": lines(`
      kaffet tog slut så skriv upp det på listan
      vi får köpa citroner nästa gång vi handlar
      se till att soppåsar kommer med på listan
      inköpslistan behöver smör
      det är inget ris kvar, sätt upp det
      en sak till på att göra-listan: förnya passet
      notera havremjölk på handlingslistan
      jag vill ha en ny lista
      dammsuga måste upp på att göra-listan
      vi skulle behöva mer diskmedel`),
    "list.remove": lines(`
      vi har redan pasta så stryk det från listan
      morötter behöver inte stå på inköpslistan längre
      få bort yoghurten från handlingslistan
      jag har strukit skjortorna, bocka av det på att göra-listan
      bananerna kan strykas från listan
      jag ångrade mig om oliverna på listan
      mjölken är köpt nu`),
    "list.read": lines(`
      dra inköpslistan för mig
      vad var det jag skulle plocka upp i affären
      vilka sysslor har jag kvar
      vad var det som stod på handlingslistan
      kolla om vi skrev upp mjöl på listan
      innehåller inköpslistan lök
      är det mycket på inköpslistan
      vilka varor har vi på listan
      jag vill veta vad som står på packlistan`),
    "list.clear": lines(`
      börja om med inköpslistan från noll
      få bort allting på att göra-listan
      jag har handlat allt, töm listan
      gör listan tom
      jag behöver inte festlistan längre
      kasta hela campinglistan`),
    "list.rename": lines(`
      ge festlistan ett annat namn
      kalla campinglistan för semester i stället
      jag vill döpa om en lista
      packlistan ska heta resa
      presentlistan behöver ett nytt namn`),
    "list.send": lines(`
      få över inköpslistan till min mobil
      jag vill ha handlingslistan som meddelande
      lägg listan på Telegram
      vidarebefordra inköpslistan till min fru
      messa mig vad vi ska handla`),
  },
  fragments: {
    "list.add": [
      "<list>",
      "{items:knownItems}",
      "(<putOn>|slut på|behöver|behöva|köpa|handla) {items:plainItems}",
      ...either(`
        (<putOn>|notera|anteckna|ha|med) SAKER <onto> LISTAN
        SAKER (ska|måste|kan|kommer|behöver) [upp|med|in|stå] <onto> LISTAN`),
      "ny lista {create=true} [(som heter|för) {list}]",
    ],
    "list.remove": [
      "<list>",
      "{items:knownItems}",
      ...either("(<takeOff>|få bort|<tickOff>) SAKER <outOf> LISTAN"),
      "{position} (saken|varan)",
    ],
    "list.read": [
      "<list>",
      "{items:knownItems}",
      "(sysslor|uppgifter) {list=todo}",
      "listor {ask=lists}",
      "hur många {ask=count}",
    ],
    "list.clear": ["<list>"],
    "list.rename": ["<list>", "(till|för|heta) {name}"],
    "list.send": ["<list>", "<toPhone>"],
  },
  answers: {
    "list.items": ["{items:plainItems}"],
    "list.tasks": ["[att] {items:tasks}"],
    "list.add.list": ["[kalla den [för]] {list} [<listWord>]"],
    "list.rename.name": ["[kalla den [för]] {name}"],
    "list.name": ["<list>", "({list}|inköp {list=shopping}|att göra {list=todo})"],
  },
  replies: listReplies,
  nouns: { items: { one: "# sak", other: "# saker" } },
};
