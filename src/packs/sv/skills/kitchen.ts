import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";
import { kitchen } from "../kitchen.ts";

const unitNames = Object.entries(kitchen.units).flatMap(([unit, [one, many]]) => [
  [`kitchen.unit.${unit}`, one],
  [`kitchen.units.${unit}`, many],
]);

export const text: SkillText = {
  rules: {
    whatIs: "((vad|va|hur mycket) (är|blir|e|motsvarar|ger)|<säg> [mig]|vet du vad)",
    someMeasure: "{measure} [{ingredient}]",
    anyMeasure: "{measure:looseMeasure} [{ingredient}]",
    inUnit: "(i|till) {to}",
    inHeat:
      "(i|till) ([grader] celsius {to=celsius}|[grader] fahrenheit {to=fahrenheit}|(varmluft|varmluftsugn) {to=fan})",
    convert: "(omvandla|konvertera|räkna om|<gör> om|översätt|översätta)",
    scaleBy:
      "((dubbla|dubblera|dubbelt så mycket som) {factor=2}|tredubbla {factor=3}|fyrdubbla {factor=4}|(halvera|hälften av) {factor=0.5})",
    forPeople: "från {serves} [personer|portioner] till {wanted} [personer|portioner]",
  },
  sentences: {
    "kitchen.convert": lines(`
      hur (många|mycket) {to} [{ingredient}] ((är|blir|går) [det] [på|i]|motsvarar|finns det i|ryms i|väger|rymmer|behövs (till|för)) <anyMeasure>
      (<whatIs>|<convert>) <anyMeasure> <inUnit>
      <someMeasure> <inUnit>
      (<whatIs>|<convert>) {amount} <inHeat>
      <tellMe> hur många {to} <anyMeasure> (är|blir|motsvarar|väger)
      <tellMe> hur många {to} det (går|är) (på|i) <anyMeasure>
      <someMeasure> [är|blir] hur många {to} [är det|blir det]
      (<convert>|<whatIs>|hur varmt är) <someMeasure>
      (hur mycket|vad) väger <someMeasure> {to=gram} [<inUnit>]
      [<whatIs>] <scaleBy> <someMeasure> [<inUnit>]
      <whatIs> ({factor} (av|gånger) <someMeasure>|<someMeasure> gånger {factor}) [<inUnit>]
      (skala [om|upp|ner]|räkna om) (<someMeasure>|{amount} {ingredient}|ett recept) <forPeople>`),
  },
  followOns: {
    measure: {
      "kitchen.convert": lines(`
        [och|<whatIs> det] <inUnit> [då]
        hur många {to} (är|blir) det
        och (<someMeasure>|[för] {ingredient}) [då]
        <scaleBy> det`),
    },
  },
  examples: {
    "kitchen.convert": lines(`
      jag behöver två deciliter socker som vikt
      det står 425 fahrenheit i receptet, vad blir det i celsius
      ge mig åtta uns i gram
      hjälp mig göra om matskedar till deciliter
      vad motsvarar en amerikansk cup i svenska mått
      vad ska 200 grader vara med varmluft
      räkna ut 300 gram ris i deciliter
      hur många teskedar får man av en matsked`),
  },
  fragments: {
    "kitchen.convert": [
      "<someMeasure>",
      "hur (många|mycket) {to}",
      "<inUnit>",
      "{measure:looseMeasure} (till|i) {to}",
      "<scaleBy> {measure}",
      "<forPeople>",
    ],
  },
  answers: {
    "kitchen.convert.measure": ["<anyMeasure> [<inUnit>]"],
    "kitchen.convert.ingredient": ["[det är|för] {ingredient}"],
  },
  replies: {
    "kitchen.convert.meant": "räkna om ett mått",
    ...Object.fromEntries(unitNames),
    "kitchen.part": "[{gas}gasläge {figures}|{one}{figures} {unit:kitchen.unit}|{figures} {unit:kitchen.units}]",
    "kitchen.result": "[{about}ungefär ]{parts:kitchen.part}",
    "kitchen.converted": "{given:kitchen.part}[ {ingredient}] är {:kitchen.result}.[ Ställ ugnen på {dial}.]",
    "kitchen.scaled":
      "[För {wanted} blir {given:kitchen.part} i stället|{given:kitchen.part} gånger {times} är] {:kitchen.result}[ {ingredient}].",
    "kitchen.counted": "[För {wanted} tar du|{amount} gånger {times} är] [{about}ungefär ]{figures}[ {ingredient}].",
    "kitchen.factor": "[För att gå från {serves} till {wanted} tar du|Ta] allt gånger [{about}ungefär ]{figures}.",
    "kitchen.convert.measure": "Vad ska jag räkna om? Säg till exempel: två deciliter mjöl i gram.",
    "kitchen.ofWhat": "Det beror på ingrediensen. Vad gäller det?",
    "kitchen.unknown": "Jag vet inte vad en deciliter {ingredient} väger, så det kan jag inte räkna om.",
    "kitchen.impossible": "Jag kan inte räkna om {from:kitchen.units} till {to:kitchen.units}. De mäter olika saker.",
    "kitchen.onlyButter": "Sticks kan jag bara räkna om för smör.",
    "kitchen.noMark": "Det finns inget gasläge för det. De går från en fjärdedel till 10, alltså 110 till 260 grader.",
    "kitchen.notOven": "Det är för svalt för en ugn, så varmluft gör ingen skillnad.",
    "kitchen.tooCold": "Det är kallare än absoluta nollpunkten.",
    "kitchen.sameHeat": "Behåll samma temperatur när du räknar om ett recept.",
    "kitchen.negative": "En mängd kan inte vara mindre än noll.",
    "kitchen.tooMuch": "Det är för mycket för mig att räkna om.",
    "kitchen.badScale": "Jag kan bara skala mellan en tusendel och tusen gånger.",
  },
};
