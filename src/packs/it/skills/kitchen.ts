import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { kitchen } from "../kitchen.ts";
import { verbs } from "../verbs.ts";

const unitNames = Object.entries(kitchen.units).flatMap(([unit, [one, many]]) => [
  [`kitchen.unit.${unit}`, one],
  [`kitchen.units.${unit}`, many],
]);

export const text: SkillText = {
  rules: {
    howMuchIs: "((quanto|quant'|quanti|quante) (è|sono|fa|fanno|vale|valgono)|a (quanto|cosa) <equals>)",
    equals: "(corrisponde|corrispondono|equivale|equivalgono)",
    someMeasure: "{measure} [(di|d') {ingredient}]",
    anyMeasure: "{measure:looseMeasure} [(di|d') {ingredient}]",
    inUnit: "(in|a|nel|per il|col|con il) {to}",
    howManyOf: "(quanti|quante) {to} [(di|d') {ingredient}]",
    scaleBy: `((${verbs("raddoppiare")}|il doppio di) {factor=2}|(${verbs("triplicare")}|il triplo di) {factor=3}|(${verbs("dimezzare")}|[la] metà di) {factor=0.5})`,
    forPeople: "da {serves} [persone|porzioni] a {wanted} [persone|porzioni]",
  },
  sentences: {
    "kitchen.convert": lines(`
      <howManyOf> (sono|è|fa|fanno|pesa|pesano|ha|contiene|misura|(ci sono|stanno|ci stanno|entrano) in|(servono|ci vogliono) per [fare]|<equals> a) <anyMeasure>
      a <howManyOf> <equals> <anyMeasure>
      [in] <someMeasure> (<howManyOf> (sono|è|fa|fanno|pesa|pesano|ci sono)|a <howManyOf> <equals>|<howMuchIs> <inUnit>|<inUnit> [<howMuchIs>])
      (<howMuchIs>|${verbs("convertire, trasformare, calcolare, fare, dare")}) [da] <anyMeasure> <inUnit>
      (<howMuchIs>|${verbs("convertire")}) (<someMeasure>|{amount} in [gradi] ((celsius|centigradi) {to=celsius}|fahrenheit {to=fahrenheit})|<inUnit> <someMeasure>)
      (quanto (pesa|pesano) <someMeasure>|<someMeasure> quanto (pesa|pesano)) {to=gram} [<inUnit>]
      [<howMuchIs>|qual è] <scaleBy> <someMeasure> [<inUnit>]
      ${verbs("moltiplicare")} <someMeasure> per {factor}
      ${verbs("adattare, ricalcolare, convertire, portare")} (<someMeasure>|{amount} {ingredient}|una ricetta) <forPeople>`),
  },
  followOns: {
    measure: {
      "kitchen.convert": ["[e] (<inUnit>|(quanti|quante) {to} sono)", "e (<someMeasure>|(di|per <the>) {ingredient})"],
    },
  },
  examples: {
    "kitchen.convert": lines(`
      mezza pinta quanti millilitri verrebbe
      mi servono due tazze di zucchero espresse in grammi
      la ricetta dice 425 fahrenheit, in celsius a quanto metto il forno
      qual è l'equivalente di otto once in grammi
      aiutami a passare da cucchiai a millilitri
      una teglia da nove pollici quanti centimetri misura
      fammi la conversione di tre libbre in chili`),
  },
  fragments: {
    "kitchen.convert": [
      "<someMeasure>",
      "(quanti|quante|in) {to}",
      "da {measure:looseMeasure} a {to}",
      "<scaleBy> {measure}",
      "<forPeople>",
    ],
  },
  answers: {
    "kitchen.convert.measure": ["<anyMeasure> [<inUnit>]"],
    "kitchen.convert.ingredient": ["[<of>|<the>|è] {ingredient}"],
  },
  replies: {
    "kitchen.convert.meant": "convertire una misura",
    ...Object.fromEntries(unitNames),
    "kitchen.part":
      "[{gas}livello del gas {figures}|{one}{figures} {unit:kitchen.unit}|{figures} {unit:kitchen.units}]",
    "kitchen.result": "[{about}circa ]{parts:kitchen.part}",
    "kitchen.converted": "{given:kitchen.part}[ di {ingredient}]: {:kitchen.result}.[ Per il forno, usa {dial}.]",
    "kitchen.scaled":
      "[Per {wanted}, invece di {given:kitchen.part} usa|{given:kitchen.part} per {times} fa] {:kitchen.result}[ di {ingredient}].",
    "kitchen.counted": "[Per {wanted}, usa|{amount} per {times} fa] [{about}circa ]{figures}[ {ingredient}].",
    "kitchen.factor": "[Per passare da {serves} a {wanted}, m|M]oltiplica tutto per [{about}circa ]{figures}.",
    "kitchen.convert.measure": "Che cosa converto? Di', per esempio: due tazze in millilitri.",
    "kitchen.ofWhat": "Dipende dall'ingrediente. Qual è?",
    "kitchen.unknown": "Non so quanto pesa una tazza di {ingredient}, quindi non posso convertire.",
    "kitchen.impossible": "Non posso convertire {from:kitchen.units} in {to:kitchen.units}: misurano cose diverse.",
    "kitchen.onlyButter": "Conosco solo gli stick di burro.",
    "kitchen.noMark": "Non c'è un livello del gas per quello. Vanno da un quarto a 10, cioè da 110 a 260 gradi.",
    "kitchen.notOven": "È troppo poco per un forno, quindi la ventola non cambia niente.",
    "kitchen.tooCold": "È sotto lo zero assoluto.",
    "kitchen.sameHeat": "Quando cambi le dosi, lascia la stessa temperatura.",
    "kitchen.negative": "Una quantità non può essere meno di zero.",
    "kitchen.tooMuch": "È troppo da convertire per me.",
    "kitchen.badScale": "Posso moltiplicare solo da un millesimo a mille volte.",
  },
};
