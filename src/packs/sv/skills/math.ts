import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

// biome-ignore format: tables read better in rows
const signs = {
  "+": "plus", "-": "minus", "*": "gånger", "/": "delat med", "^": "upphöjt till", mod: "modulo", of: "av",
  off: "rabatt på", from: "draget från", into: "i", share: "som andel av", "(": "vänsterparentes", ")": "högerparentes",
  sqrt: "roten ur", cbrt: "kubikroten ur", double: "dubbla", triple: "tredubbla", "%": "procent", squared: "i kvadrat",
  cubed: "i kubik", factorial: "fakultet",
};

export const text: SkillText = {
  rules: {
    operand: "{sum:operand}",
    workOut: "(<whatIs>|räkna [ut]|beräkna|(räkna ut|<tellMe>) (vad|hur mycket))",
    tipOf: "{tip} (procent|procents|%) [i] dricks",
    bill: "[en nota på|notan på] <operand>",
    splitWays: "(på|mellan) {ways} [personer]",
    namedSum: `((addera|plussa [ihop]|<lägg> ihop|summan av) <operand> (och|med|plus) {sum=+} <operand> [och {sum=+} <operand>]
      |(multiplicera|gångra|produkten av) <operand> (med|och) {sum=*} <operand>
      |(dela|dividera) <operand> (med|på|i) {sum=/} <operand>
      |(subtrahera|<dra> [av|bort]) <operand> från {sum=from} <operand>
      |hur många gånger går <operand> i {sum=into} <operand>
      |hur många procent av <operand> är {sum=share} <operand>)`,
  },
  sentences: {
    "math.calculate": lines(`
      [<workOut>] {sum} [=|är|blir|är lika med|vad blir det]
      [<workOut>] <namedSum>
      (halvera|[<workOut>] hälften av) <operand> {sum=/} {sum=2}
      [<workOut>] <tipOf> på <bill> [delat <splitWays>]
      dela <bill> (mellan {ways} [personer]|på {ways} personer) [med <tipOf>]
      är <operand> [jämnt] delbart med {sum=mod} <operand> {divisible=true}
      hjälp mig [att] räkna`),
  },
  followOns: {
    number: {
      "math.calculate": [
        "(plus {onward=+}|minus {onward=-}|gånger {onward=*}|(delat|dela det) (med|på) {onward=/}) <operand>",
      ],
    },
  },
  examples: {
    "math.calculate": lines(`
      jag behöver veta vad 48 gånger 12 blir
      lös talet 365 minus 128
      vad får man om man delar 90 med 4
      ge mig roten ur 625
      hjälp mig räkna ut 30 procent av 250
      vad är svaret på 19 plus 27
      jag har en mattefråga`),
  },
  fragments: {
    "math.calculate": ["{sum}", "<namedSum>", "<tipOf>", "dricks på <bill>", "delar <operand> med {sum=/} <operand>"],
  },
  answers: { "math.calculate.sum": ["[<whatIs>] ({sum}|<namedSum>|<operand>)"] },
  replies: {
    "math.calculate.meant": "räkna ut ett tal",
    ...Object.fromEntries(Object.entries(signs).map(([sign, said]) => [`math.sign.${sign}`, said])),
    "math.calculate.sum": "Vad ska jag räkna ut?",
    "math.sum": "[{figures}|{sign:math.sign}][ {rest:math.sum}]",
    "math.result": "{sum:math.sum} är [{about}ungefär ]{figures}.",
    "math.share": "{part:math.sum} är [{about}ungefär ]{figures} procent av {whole:math.sum}.",
    "math.tip":
      "{percent} procent dricks på {bill} är {tip}, alltså {total} totalt.[ Delat på {ways} blir det {:math.each}.]",
    "math.each": "[{about}ungefär ]{each} var",
    "math.split": "{total} delat på {ways} blir {:math.each}.",
    "math.divisible": "[{yes}Ja, det går jämnt upp.|Nej, det blir {left} över.]",
    "math.badSplit": "Jag kan bara dela på ett helt antal personer.",
    "math.byZero": "Det går inte att dela med noll.",
    "math.undefined": "Det har inget svar bland de vanliga talen.",
    "math.tooBig": "Svaret är för stort för att jag ska kunna säga det exakt.",
    "math.malformed": "Jag hängde inte med i det talet.",
  },
};
