import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { verbs, withIt } from "../verbs.ts";
import { recipeReplies } from "./recipe/replies.ts";

type Sentences = Record<string, string[]>;

/** These mean something else, or nothing, unless a recipe is open. */
const whileOpen = {
  "recipe.step": lines(`
    [fatto] (avanti|prossimo|e (poi|adesso|ora|dopo)|<what> (viene dopo|(faccio|devo fare) (ora|adesso|dopo))) {move=1}
    [torna] indietro {move=-1}
    (ricomincia [da capo]|torna all'inizio|da capo) {number=1}`),
  "recipe.timer": ["(avvia|metti|fai partire) il timer"],
  "recipe.detail": lines(`
    (a (che temperatura|quanti gradi)|che temperatura) [va|cuoce|devo infornare] {about=heat}
    [per] quanto [tempo] [deve (cuocere|riposare|lievitare)|cuoce] {about=time}
    [per] quanto [tempo] [va|deve stare] in forno {about=ovenTime}
    quanto [tempo] ci vuole [in tutto] {about=totalTime}
    (per quante persone è|quante porzioni [vengono|sono]) {about=yield}
    ci sono (consigli|note) {about=notes}
    <what> (sto|stiamo) (cucinando|preparando)`),
  "recipe.ingredients": ["<what> [mi|ci] (serve|occorre)"],
  "recipe.scale": lines(`
    (${withIt("raddoppiare")} {factor=2}|${withIt("dimezzare")} {factor=0.5}|<recipeTimes> [tutto])
    (siamo in|adattala per) {wanted} [persone]
    moltiplica tutto per {factor}`),
} satisfies Sentences;

const amounts = ["<howMuch> {ingredient} [<recipeNeeds>] [in {to}]", "(ci va|ci vuole|ci vanno) <the> {ingredient}"];

/** These are the recipe's only right after it has spoken. */
const afterRecipe: Sentences = {
  ...whileOpen,
  "recipe.step": [
    ...whileOpen["recipe.step"],
    "(continua|vai avanti|fatto|ci sono|iniziamo|cominciamo|poi) {move=1}",
    "(di nuovo|rileggi) {move=0}",
  ],
  "recipe.scale": [...whileOpen["recipe.scale"], "per {wanted} persone", "fanne {count}"],
  "recipe.shop": ["(aggiungili|mettili) [tutti] <onto> <goodsList> [<recipeExcept>]"],
  "recipe.save": ["salvala [come {name:anyTitle}]"],
  "recipe.close": ["chiudila"],
};
const afterAmount = { ...afterRecipe, "recipe.amount": ["e (<the>|di) {ingredient:dish}"] };

export const text: SkillText = {
  rules: {
    howMuch: "((quanto|quanta|quanti|quante|quant')|(quanti|quante) {to} di)",
    recipeThis: "(la|questa) ricetta",
    recipeName: "[<of>|per [fare] [<the>]] {name:anyTitle}",
    recipeFor: "per {serves} [persone|porzioni]",
    recipeNeeds:
      "([mi|ci] (serve|servono|va|vanno|vuole|vogliono)|(devo|dobbiamo) (mettere|usare|aggiungere)|metto) [(per|in) <recipeThis>|nella ricetta]",
    recipeTimes: `(${verbs("raddoppiare")} {factor=2}|${verbs("triplicare")} {factor=3}|${verbs("dimezzare")} {factor=0.5})`,
    recipeExcept: "(tranne|eccetto|a parte) [<the>] {except}",
    recipeStep: "(passaggio|passo|step|fase)",
    recipeRead: "[<readMe>|qual è|qual era|(vai|passa|torna|salta) <to>] [<the>]",
  },
  sentences: {
    "recipe.open": lines(`
      ${verbs("aprire, caricare")} (<my> ricetta <recipeName> [<recipeFor>]|una ricetta)
      ${verbs("aprire, importare")} la ricetta (da|su) {url} {typed=true}`),
    "recipe.list": lines(`
      (quali|che|quante) ricette [<of> {name:dish}] (ho|abbiamo|ci sono|hai) [salvato|salvate]
      (<readMe>|quali sono) [tutte] <my> ricette [salvate]`),
    "recipe.save": [`${verbs("salvare, conservare")} <recipeThis> [come {name:anyTitle}]`],
    "recipe.close": [
      `(${verbs("chiudere")} <recipeThis>|esci dalla ricetta|(ho|abbiamo) finito (di cucinare|con la ricetta))`,
    ],
    "recipe.step": lines(`
      <recipeRead> ((prossimo <recipeStep>|<recipeStep> (successivo|dopo|seguente)) {move=1}|<recipeStep> (precedente|prima|di prima) {move=-1})
      <recipeRead> ({position} <recipeStep>|<recipeStep> [numero] {number})
      (salta questo <recipeStep> {move=1}|[torna] indietro di un <recipeStep> {move=-1}|(ripeti|ripetimi|rileggi|ripetere) (il|questo|l'ultimo) <recipeStep> {move=0})
      (dov'ero (rimasto|rimasta)|dove eravamo rimasti|a che <recipeStep> (sono|siamo|ero|eravamo)|(torna alla|riprendi la|continua la) ricetta) {lost=true}
      ((inizia|comincia|ricomincia) la ricetta|leggimi (il procedimento|la preparazione)) {number=1}`),
    "recipe.detail": lines(`
      ((a (che temperatura|quanti gradi|quanto) (va [messo]|metto|devo (mettere|scaldare|accendere)|accendo|scaldo)) il forno|temperatura del forno) {about=heat}
      per quante persone è <recipeThis> {about=yield}
      <readMe> (le note|i consigli) della ricetta {about=notes}
      (che ricetta è (questa|aperta)|quanti passaggi (ci sono|mancano))`),
    "recipe.timer": lines(`
      (avvia|metti|fai partire) (quel timer|(il|un) timer (per|di) questo <recipeStep>)
      (avvia|fai partire) entrambi i timer {all=true}`),
    "recipe.ingredients": lines(`
      [<readMe>|quali sono|quali erano] [gli|la lista degli] ingredienti [della ricetta|di questa ricetta]
      (che|quali) ingredienti [mi|ci] (servono|vogliono)
      [<readMe>] (gli altri|il resto degli) ingredienti {rest=true}`),
    "recipe.amount": ["<howMuch> {ingredient:dish} <recipeNeeds>"],
    "recipe.scale": lines(`
      <recipeTimes> (<recipeThis>|le (dosi|quantità)|gli ingredienti)
      (${verbs("adattare, ricalcolare, fare")} (<recipeThis>|le dosi)|falla) per {wanted} [persone|porzioni]
      torna alle dosi originali {factor=1}`),
    "recipe.shop": [
      "<putOn> [tutti] gli ingredienti [della ricetta|di questa ricetta] [<recipeExcept>] <onto> <goodsList> [<recipeExcept>]",
    ],
  },
  followOns: {
    recipe: afterRecipe,
    recipeAmount: afterAmount,
    recipeMeasure: { ...afterAmount, "kitchen.convert": ["[e] (<inUnit>|(quanti|quante) {to} sono)"] },
    recipeListing: {
      ...afterRecipe,
      "recipe.step": ["(iniziamo|cominciamo|inizia) {number=1}"],
      "recipe.ingredients": ["<goOn>", "tutti gli altri {rest=true}", "(di nuovo|rileggili) {again=true}"],
    },
    recipeTitles: { "recipe.open": ["(apri|facciamo|prepariamo) [<the>] {name:anyTitle}"] },
    recipeOpen: {
      ...whileOpen,
      "recipe.amount": amounts,
      "recipe.ingredients": [
        ...whileOpen["recipe.ingredients"],
        "(<what> serve|[gli] ingredienti) per <the> {section}",
      ],
    },
    recipeWanted: {
      "recipe.open": lines(`
        [<readMe>|${verbs("trovare, cercare")}|hai|qual è|serve] [<my>|una] ricetta <recipeName> [<recipeFor>]
        ${verbs("suggerire, inventare")} una ricetta (con|per|<of>) {name:anyTitle} [<recipeFor>] {suggest=true}
        [apri|importa|ecco] [la|questa|una] ricetta [da|su|qui]`),
    },
    recipeHinted: {
      "recipe.open": lines(`
        (facciamo|prepariamo|cuciniamo|[aiutami a] (fare|preparare|cucinare)|come si (fa|fanno|prepara|preparano)|apri) [<the>|un|una] {name:anyTitle} [<recipeFor>]
        (<what> serve|(che|quali) ingredienti servono|[quali sono] gli ingredienti) <recipeName> {read=true}`),
    },
  },
  examples: {
    "recipe.open": lines(`
      tira fuori dalla cartella il file della crostata
      prendi dal nostro ricettario il ragù della nonna
      riapri la focaccia che abbiamo salvato
      vai nel ricettario di famiglia e prendi la caponata
      recupera dalla raccolta il tiramisù salvato`),
    "recipe.list": lines(`
      che cosa c'è nel nostro ricettario
      leggimi i titoli del ricettario
      quanto è grande la raccolta di ricette salvate
      la cartella delle ricette è vuota
      conta le mie ricette salvate`),
    "recipe.save": lines(`
      tieni questa ricetta per la prossima volta
      archivia questa ricetta
      questa ricetta va nel ricettario
      fai una copia della ricetta aperta
      questa ricetta merita, salvala`),
    "recipe.close": lines(`
      metti via questa ricetta
      con questa ricetta abbiamo terminato
      lascia la modalità ricetta
      la ricetta si può chiudere
      basta con questa ricetta`),
    "recipe.step": lines(`
      procedi con il passaggio che segue
      fatto questo, andiamo al prossimo passaggio
      riportami indietro di un passaggio
      ho perso il segno nella ricetta
      fammi risentire il passaggio tre`),
    "recipe.detail": lines(`
      il procedimento parla di una temperatura
      che resa ha questa ricetta
      come si intitola la ricetta aperta
      quanto dura questo passaggio
      che tempo totale indica questa ricetta`),
    "recipe.timer": lines(`
      cronometra questo passaggio
      usa il tempo di questo passaggio per un timer
      conta il tempo che dice questo passaggio
      lancia il timer indicato dalla ricetta
      tieni il tempo di questa fase`),
    "recipe.ingredients": lines(`
      ripassiamo gli ingredienti di questa ricetta
      leggi tutto quello che usa questa ricetta
      ricomincia gli ingredienti dall'inizio
      dettami gli ingredienti mentre li prendo
      torniamo all'elenco degli ingredienti`),
    "recipe.amount": lines(`
      quanto burro hai detto che ci andava
      che quantità di brodo è indicata
      quante cipolle hai letto prima
      guarda tra gli ingredienti quanto lievito c'è
      qual era la dose di panna`),
    "recipe.scale": lines(`
      di questa ricetta fanne il doppio
      riduci questa ricetta alla metà
      voglio doppia dose di questa ricetta
      questa ricetta deve bastare per otto
      riporta le dosi della ricetta alla normalità`),
    "recipe.shop": lines(`
      passa questi ingredienti alla mia spesa
      trasforma gli ingredienti in una lista della spesa
      copia questi ingredienti nella spesa
      questi ingredienti sono tutti da comprare
      prepara la spesa con questi ingredienti`),
  },
  fragments: {
    "recipe.open": ["(apri|riapri|prendi|recupera|file) (<the>|<of>) {name:anyTitle}", "<recipeFor>"],
    "recipe.step": [
      "<recipeStep> [numero] {number}",
      "(prossimo|segue|avanti) {move=1}",
      "(indietro|precedente) {move=-1}",
      "perso {lost=true}",
    ],
    "recipe.detail": [
      "((temperatura|forno) {about=heat}|(resa|porzioni) {about=yield}|tempo totale {about=totalTime}|quanto dura {about=time})",
    ],
    "recipe.ingredients": ["(altri|resto|rimanenti) {rest=true}"],
    "recipe.amount": ["(<howMuch>|(quantità|dose) di) {ingredient:dish}"],
    "recipe.scale": [
      "((doppio|doppia) {factor=2}|metà {factor=0.5}|(normalità|originali) {factor=1})",
      "per {wanted} [persone]",
    ],
    "recipe.shop": ["<onto> <goodsList>", "<recipeExcept>"],
    "recipe.save": ["come {name:anyTitle}"],
  },
  answers: {
    "recipe.open.name": ["[<the>|quella <of>] {name:anyTitle}"],
    "recipe.open.which": ["[<the>] {position}", "[<the>|quella <of>] {which:anyTitle}"],
    "recipe.timer.seconds": [
      "[per|quello da] {seconds:looseDuration}",
      "<the> {position}",
      "(entrambi|tutti [e due]) {all=true}",
    ],
    "recipe.amount.ingredient": ["[<the>] {ingredient}"],
    "recipe.scale.wanted": ["[per|siamo in] {wanted} [persone]", "il doppio {factor=2}"],
    "recipe.scale.serves": ["[è] [per] {serves} [persone]"],
  },
  replies: recipeReplies,
  nouns: {
    recipeCount: { one: "una ricetta", other: "# ricette" },
    recipeIngredients: { one: "un ingrediente", other: "# ingredienti" },
    recipeSteps: { one: "un passaggio", other: "# passaggi" },
  },
};
