import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    forget: "(dimentica|dimenticati|dimenticare|scordati|scorda)",
    whatYouKnow: "([tutto] (quello|ciò) che (sai|ricordi|ti ho detto))",
  },
  sentences: {
    "memory.add": [
      "((tieni|tenere) (a mente|presente|conto)|memorizza|memorizzare|ricorda sempre|non dimenticare|sappi) che {text}",
    ],
    "memory.list": lines(`
      <what> ([ti] ricordi|hai memorizzato|hai in memoria) [(<of>|<on>) {about}]
      <what> (ti ho detto (<of>|<on>) {about}|sai (di|su di) (me {about=me}|noi {about=noi}))
      <readMe> (i tuoi ricordi|quello che ricordi)`),
    "memory.forget": lines(`
      <forget> (che|<whatYouKnow> (<of>|<on>)) {about}
      <drop> (il ricordo (<of>|<on>|che)|dalla memoria [che]) {about}
      (<forget> (tutto|<whatYouKnow>)|(<drop>|svuota) (la [tua] memoria|[tutti] i [tuoi] ricordi)) {all=true}`),
  },
  followOns: {
    memory: { "memory.forget": ["[no] (dimenticalo|scordatelo|cancellalo)"] },
    memoriesBegun: { "memory.list": ["<goOn>"] },
  },
  examples: {
    "memory.add": lines(`
      devi sapere che il nonno è diabetico
      per tua informazione i bambini odiano i funghi
      fissati in memoria che abbiamo il piano a induzione
      aggiungi alla tua memoria che papà beve il caffè amaro
      impara che a cena siamo in quattro`),
    "memory.list": lines(`
      quali fatti tieni in memoria
      ripassa tutto ciò che ricordi di noi
      che cosa hai imparato sulla nostra famiglia
      hai qualcosa in memoria sulla nonna
      recita i fatti che hai memorizzato`),
    "memory.forget": lines(`
      l'allergia alle noci va tolta dalla tua memoria
      smetti di ricordare che papà prende lo zucchero
      puoi scordare la faccenda del forno
      rimuovi dai tuoi ricordi tutto sulla nonna
      fai tabula rasa della tua memoria`),
  },
  fragments: {
    "memory.add": ["(sapere|informazione|memoria|impara|memorizza|mente) [che] {text}"],
    "memory.list": ["<on> {about}"],
    "memory.forget": ["(<on>|che) {about}", "tabula rasa {all=true}"],
  },
  answers: {
    "memory.add.text": ["[che] {text}"],
    "memory.closest": ["(<yes>|[sì] dimenticalo) {closest=true}"],
    "memory.which": ["[che|quello <on>] {about}", "tutto {all=true}"],
  },
  replies: {
    "memory.add.meant": "ricordare [che {text:turned}|qualcosa]",
    "memory.list.meant": "dirti che cosa ricordo[ su {about:turned}]",
    "memory.forget.meant": "dimenticare [ciò che ricordo su {about:turned}|{all}tutto ciò che ricordo|un ricordo]",
    "memory.text": "{text:turned}[{ended}|.]",
    "memory.add.text": "Che cosa devo ricordare?",
    "memory.added": "Ricorderò che {:memory.text}",
    "memory.added.undo": "Annullato. Non lo ricorderò.",
    "memory.already": "Me lo ricordo già.",
    "memory.none": "Non ho ricordi. Per darmene uno, di': ricorda che, e poi il fatto.",
    "memory.nothing": "Non ricordo niente su {about:turned}.",
    "memory.noMore": "Non ricordo altro.",
    "memory.gone": "L'ho già dimenticato.",
    "memory.one": "Ricordo che {:memory.text}",
    "memory.list": "[Ricordo {count:memories}. ]{memories:memory.text:sentences}[ Di' continua per le altre {more}.]",
    "memory.which": "Che cosa devo dimenticare?",
    "memory.closest": "La cosa più vicina che ricordo è che {:memory.text} La dimentico?",
    "memory.forgot.confirm": "Dimentico che {text:turned}?",
    "memory.forgot": "Ho dimenticato che {:memory.text}",
    "memory.forgot.undo": "Annullato. Me lo ricordo di nuovo.",
    "memory.forgotMany.confirm":
      "[{memories:memory.text:sentences} Dimentico queste {count:memories}?|Dimentico {count:memories} su {about:turned}?|Dimentico tutto ciò che ricordo, {count:memories}?]",
    "memory.forgotMany": "Ho dimenticato {count:memories}.",
    "memory.forgotMany.undo": "Annullato. Ricordo di nuovo {count:memories}.",
  },
  nouns: { memories: { one: "una cosa", other: "# cose" } },
};
