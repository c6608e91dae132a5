import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";
import { listReplies } from "./list/replies.ts";

/** Each sentence once for things to buy and once for to-dos, which are cut up differently. */
const either = (sentences: string): string[] =>
  lines(sentences).flatMap((sentence) => [
    // In "metti in lista pane e burro", "pane" is not the list's name.
    sentence
      .replace(/LIST(?=.*ITEMS)/g, "<plainList>")
      .replaceAll("ITEMS", "{items}")
      .replaceAll("LIST", "<goodsList>"),
    sentence.replaceAll("ITEMS", "[di] {items:tasks}").replaceAll("LIST", "<todoList>"),
  ]);

const takingOff = [
  withIt("togliere, cancellare, eliminare, rimuovere"),
  `${withIt("spuntare")} {tick=true}`,
  "<takeOff> <the> {position} [voce|cosa]",
];

const afterAdding = {
  "list.add": [
    "([e] (anche|pure)|e|poi|aggiungici|mettici) {items:plainItems}",
    "<recount> ({items:plainItems}|{count}) {replace=true}",
  ],
  "list.remove": takingOff,
  "list.read": ["(leggila|leggimela|rileggila) {ask=all}"],
};

const aboutList = {
  "list.add": ["(aggiungici|mettici|scrivici) {items}"],
  "list.remove": ["<takeOff> ({items:plainItems}|<the> {position} [voce|cosa])"],
  "list.read": ["(leggila|leggimela|rileggila) {from=0}"],
  "list.clear": ["(svuotala|(cancellala|eliminala) {drop=true})"],
  "list.rename": ["(rinominala [in]|chiamala) {name}"],
  "list.send": ["(mandala|inviala) <toPhone>", "(mandamela|inviamela) [<toPhone>]"],
};

export const text: SkillText = {
  rules: {
    listWord: "[mia|nostra|mio] (lista|elenco)",
    // These follow an article or a preposition.
    plainList: `((<listWord> [della spesa|spesa|per la spesa|degli acquisti|del supermercato|delle cose da (comprare|prendere)]
      |[mia] spesa|cose da (comprare|prendere)) {list=shopping}|<listWord> (<of>|per [<the>]|chiamata) {list})`,
    goodsList: "(<plainList>|<listWord> {list})",
    todoList: `((<listWord> [delle|dei|di]|[mie|miei]) (cose da fare|faccende|commissioni|attività|lavori [da fare]|to do)
      |<listWord> da fare|[mia] (to do|todo) list) {list=todo}`,
    aList: "(<goodsList>|<todoList>)",
    list: "[<the>] <aList>",
    putOn: `(${verbs("aggiungere, mettere, segnare, scrivere, inserire, annotare, appuntare, includere")}|segnati|mettici|aggiungici)`,
    onto: "(<to>|<in>|<on>|(tra|fra) <the>|per <the>|dentro [<the>|<to>])",
    outOf: "(<from>|<in>|<on>|<to>)",
    takeOff: `${verbs("togliere, cancellare, eliminare, rimuovere, levare, depennare")} [pure|via]`,
    tickOff: `${verbs("spuntare, barrare, smarcare")} {tick=true}`,
    runOut: `((è|sono) [quasi] (finito|finita|finiti|finite|terminato|terminata)|(ho|abbiamo) [quasi] (finito|terminato|esaurito)
      |(sta|stanno|stiamo) (finendo|per finire)|non (c'è|ci sono|ho|abbiamo) più|siamo [rimasti] senza|siamo a corto di|manca|mancano)`,
    mustBuy: `([devo|dobbiamo|c'è da|serve|ricordati di|ricorda di|ricordati che (devo|dobbiamo)] (comprare|ricomprare)|(devo|dobbiamo|c'è da) prendere
      |serve|servono|compra|(ho|abbiamo) bisogno di|da comprare)`,
    andAddIt: `[e|quindi] [puoi] ${withIt("aggiungere, mettere, segnare, scrivere")} [<onto> <goodsList>]`,
    myPhone: "[mio] (telefono|cellulare|telefonino|smartphone|telegram)",
    whom: "((gruppo|chat) [(di|della) famiglia] {group=true}|famiglia {group=true}|tutti {everyone=true}|[mio|mia] {to})",
    toPhone: "((<on>|<to>|via|per) <myPhone>|a me|(<to>|<on>|<in>) <whom> [(su|via) telegram])",
    send: verbs("mandare, inviare, spedire, condividere, inoltrare, girare"),
  },
  sentences: {
    "list.add": [
      ...either(`
        <putOn> ITEMS <onto> LIST
        <putOn> [anche] <onto> LIST [ITEMS]
        (<onto> LIST <putOn>|<onto> LIST (ci (va|vanno|vuole|vogliono)|serve|servono)) ITEMS
        ${verbs("spostare")} ITEMS [dalla lista [<of>] {source}] <onto> LIST {move=true}`),
      ...lines(`
        ${verbs("aggiungere")} {items:plainItems} {list=shopping}
        (${verbs("segnare")}|segnati) ([da comprare|di comprare|che (manca|mancano|serve|servono)] {items:knownItems}|{items:plainItems} da comprare) {list=shopping}
        <putOn> (qualcosa|una cosa|una voce) <onto> <aList>
        <putOn> (un altro|un'altra) {items:knownItems} {more=true} [<onto> <goodsList>]
        {items:groceries} <onto> <goodsList>
        [<the>] {items:groceries} (<andAddIt>|(è|sono) (finito|finita|finiti|finite) [<andAddIt>] {list=shopping})
        lista della spesa [<putOn>] {items:knownItems} {list=shopping}
        (<runOut>|<mustBuy>) ({items:knownItems} {list=shopping}|{items:plainItems} <andAddIt>)
        (${verbs("creare, fare, iniziare, preparare, cominciare")} una [nuova]|nuova) {create=true} (lista|<aList>) [con {items}]
        ${verbs("sostituire, cambiare")} {previous:plainItems} con {items:plainItems} <in> <goodsList> {replace=true}`),
    ],
    "list.remove": [
      ...either(`
        (<takeOff>|<tickOff>) ITEMS <outOf> LIST
        ((<takeOff>|<tickOff>) <from> LIST|<from> LIST <takeOff>) ITEMS`),
      ...lines(`
        <takeOff> (qualcosa|una cosa|una voce|<the> {position} (voce|cosa|elemento|articolo)) <outOf> <aList>
        <takeOff> {items:knownItems} {list=shopping}
        (<tickOff> {items:tasks}|${verbs("segnare")} {items:tasks} come (fatto|fatta|preso|presa|comprato|comprata|comprate|comprati) {tick=true})
        (ho|abbiamo) [già|appena] (comprato|preso) {items:knownItems} [${withIt("togliere, cancellare, spuntare, levare")} [<from> <goodsList>]] {tick=true} {list=shopping}
        non [mi|ci] (serve|servono) più {items:knownItems} [${withIt("togliere, cancellare")} [<from> <goodsList>]] {list=shopping}
        [<the>] {items:groceries} (non [mi|ci] (serve|servono) più [${withIt("togliere, cancellare")}]|${withIt("togliere, cancellare")}) [<from> <goodsList>]`),
    ],
    "list.read": [
      ...either(`
        [controlla|guarda|vedi] [se] (c'è|ci sono|ho|abbiamo) [già|ancora] [messo|aggiunto|segnato|scritto] ITEMS <onto> LIST
        [se] <onto> LIST (c'è|ci sono) ITEMS
        quando (ho|abbiamo) (messo|aggiunto) ITEMS <onto> LIST {ask=when}`),
      ...lines(`
        [<readMe>] (<what>|quello che) (c'è|ho|abbiamo|manca|resta|è rimasto) [ancora] [scritto|messo|segnato] <onto> <aList>
        (<readMe>|${verbs("aprire, ricordare")}|com'è|<whatIs>|<what> contiene) [un po'|tutta] <list>
        (<onto> <aList> <what> (c'è|ho|abbiamo)|[la] [mia] lista (della spesa {list=shopping}|delle cose da fare {list=todo})|la [mia] lista)
        <what> [mi|ci] ((devo|dobbiamo|c'è da|bisogna|(resta|manca|serve|ho|abbiamo) da|serve) (comprare|prendere) [al supermercato|oggi]|(serve|manca) (al supermercato|dal supermercato|per la spesa)) {list=shopping}
        <what> [mi] (devo|dobbiamo|(ho|c'è|resta|abbiamo) da) fare [oggi] {list=todo}
        [se] [<the>] {items:groceries} (è|c'è|sono|ci sono) [già] <onto> <goodsList>
        [se] c'è qualcosa <onto> <aList>
        (quante (cose|voci)|quanti (articoli|elementi|prodotti)) (ci sono|ho|abbiamo) <onto> <aList> {ask=count}
        <what> (ho|abbiamo) [già] spuntato [<outOf> <aList>] {ask=ticked}
        ((quali|che|quante) liste (ho|abbiamo|ci sono)|(<readMe>|quali sono) [tutte] <my> liste) {ask=lists}`),
    ],
    "list.clear": lines(`
      ${verbs("svuotare, azzerare, pulire, ripulire, resettare")} [tutta|completamente] <list>
      <drop> [tutta] <list> {drop=true}
      <takeOff> (tutto [quanto]|tutte le (voci|cose)|tutti gli (articoli|elementi)) [quello che c'è] <outOf> <aList>
      <takeOff> [tutte] le (voci|cose) (spuntate|fatte|prese) [<outOf> <aList>] {ticked=true}`),
    "list.rename": [
      `(${verbs("rinominare")} <list>|${verbs("cambiare")} [il] nome (<to>|<of>) <aList>) [(in|come) {name}]`,
    ],
    "list.send": [
      "<send> (<list> [<toPhone>|con <whom>]|<toPhone> <list>)",
      `${verbs("mettere")} <list> <on> <myPhone>`,
    ],
  },
  followOns: {
    itemAdded: afterAdding,
    taskAdded: afterAdding,
    itemRemoved: {
      "list.remove": ["([e] (anche|pure)|e) {items:plainItems}"],
      "list.add": [`${withIt("rimettere")} [in lista]`],
    },
    itemAsked: {
      "list.add": [`${withIt("aggiungere, mettere, segnare")} [<onto> lista]`],
      "list.remove": takingOff,
      "list.read": ["e {items:plainItems}"],
    },
    listRead: aboutList,
    listBegun: { ...aboutList, "list.read": [...aboutList["list.read"], "<goOn>", "tutto il resto {ask=rest}"] },
  },
  examples: {
    "list.add": lines(`
      il caffè è agli sgoccioli, va in lista
      la prossima volta che facciamo la spesa prendiamo i limoni
      alla lista della spesa manca il burro
      butta in lista anche il riso
      ci vorrebbero delle uova, segnale
      un'altra cosa da fare: rinnovare il passaporto
      ricordati la farina per la spesa
      voglio una lista nuova
      tocca ricomprare il detersivo
      aggiorna la lista della spesa con le banane`),
    "list.remove": lines(`
      di pasta ne abbiamo abbastanza, via dalla lista
      le carote si possono togliere dalla spesa
      fai sparire lo yogurt dalla lista
      le olive in lista non le voglio più
      il tè l'ho già preso, depennalo
      niente più banane nella lista della spesa
      tira via il pane dalla lista`),
    "list.read": lines(`
      ripassiamo la lista della spesa
      che roba devo prendere al negozio
      quali faccende mi restano
      ricordami cosa dice la lista della spesa
      la lista comprende le cipolle
      fammi il riepilogo della spesa
      che prodotti abbiamo in lista`),
    "list.clear": lines(`
      fai piazza pulita della lista della spesa
      ricomincia la lista da zero
      ho comprato tutto, svuota pure la lista
      la lista della festa è ormai inutile
      voglio la lista della spesa vuota
      spesa fatta, azzera tutto`),
    "list.rename": lines(`
      dai un altro nome alla lista della festa
      la lista campeggio deve chiamarsi vacanze
      voglio un nome diverso per una lista
      ribattezza la lista dei regali
      alla lista valigia serve un altro titolo`),
    "list.send": lines(`
      fammi avere la lista della spesa sul telefono
      voglio la spesa in un messaggio
      passami la lista su Telegram
      fai arrivare la lista a mio marito
      scrivimi in chat quello che c'è da comprare`),
  },
  fragments: {
    "list.add": [
      ...either("(<putOn>|butta|ficca|piazza) ITEMS <onto> LIST"),
      "[<the>|<onto>] <aList>",
      "(<putOn>|<runOut>|<mustBuy>) {items:plainItems}",
      "{items:knownItems}",
      "cosa da fare {items:tasks} {list=todo}",
      "(nuova lista|lista nuova) {create=true} [(chiamata|per) {list}]",
    ],
    "list.remove": [
      ...either("(<takeOff>|<tickOff>|via|sparire) ITEMS <outOf> LIST"),
      "[<the>|<outOf>] <aList>",
      "<takeOff> {items:plainItems}",
      "{items:knownItems}",
    ],
    "list.read": [
      "[<the>|<onto>|<of>] <aList>",
      "{items:knownItems}",
      "liste {ask=lists}",
      "quante (cose|voci) {ask=count}",
    ],
    "list.clear": ["[<the>|<of>] <aList>"],
    "list.rename": ["[<the>|<to>] <aList>", "(in|come|chiamarsi) {name}"],
    "list.send": ["<list>", "<toPhone>"],
  },
  answers: {
    "list.items": ["{items:plainItems}"],
    "list.tasks": ["{items:tasks}"],
    "list.add.list": ["[chiamala] [lista] {list}"],
    "list.rename.name": ["[chiamala] {name}"],
    "list.name": ["<list>", "[quella] [<of>] ({list}|spesa {list=shopping}|cose da fare {list=todo})"],
  },
  replies: listReplies,
  nouns: { items: { one: "una voce", other: "# voci" } },
};
