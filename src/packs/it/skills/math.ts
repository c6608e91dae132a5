import type { SkillText } from "../../../core/pack.ts";
import { lines, under } from "../../writing.ts";
import { verbs } from "../verbs.ts";

export const text: SkillText = {
  rules: {
    operand: "{sum:operand}",
    workOut: `(<howMuchIs>|quanto (viene|fa in tutto)|qual è [il risultato di]|${verbs("calcolare, risolvere, fare")} [quanto fa])`,
    tipOf: "([una|la] mancia (del|dell') {tip} <percent>|[il|l'] {tip} <percent> di mancia)",
    bill: "[un conto di|il conto di] <operand>",
    splitWays: "((tra|fra|in) {ways} [persone|parti|amici]|per {ways} persone)",
    namedSum: `((${verbs("sommare, addizionare")}|[la] somma (di|tra)) <operand> (e|a|con|più) {sum=+} <operand> [e {sum=+} <operand>]
      |(${verbs("moltiplicare")}|[il] prodotto (di|tra)) <operand> (per|e) {sum=*} <operand>
      |${verbs("dividere")} <operand> per {sum=/} <operand>
      |${verbs("sottrarre, togliere")} <operand> (da|a) {sum=from} <operand>
      |[la] metà di <operand> {sum=/} {sum=2}
      |quante volte [ci] sta <operand> (in|nel) {sum=into} <operand>
      |che percentuale di <operand> è {sum=share} <operand>)`,
  },
  sentences: {
    "math.calculate": lines(`
      [<workOut>] ({sum}|<namedSum>) [=|uguale [a]|quanto (fa|è|viene)|quant'è]
      [<workOut>] <tipOf> (su|per) <bill> [[diviso] <splitWays>]
      ${verbs("dividere")} <bill> <splitWays> [con <tipOf>]
      <operand> è divisibile per {sum=mod} <operand> {divisible=true}
      (${verbs("fare")}|aiutami con) un (calcolo|conto)`),
  },
  followOns: {
    number: {
      "math.calculate": [
        "(più {onward=+}|meno {onward=-}|[moltiplicato] per {onward=*}|diviso [per] {onward=/}) <operand>",
      ],
    },
  },
  examples: {
    "math.calculate": lines(`
      mi serve il risultato di 48 per 12
      fammi il conto di 365 meno 128
      che cosa esce se fai 90 diviso 4
      trovami la radice quadrata di 625
      aiutami a calcolare il 30 per cento di 250
      ho un problema di aritmetica
      quanto ottengo con 19 più 27`),
  },
  fragments: { "math.calculate": ["{sum}", "<namedSum>", "<tipOf>", "<splitWays>"] },
  answers: { "math.calculate.sum": ["[<workOut>] ({sum}|<namedSum>|<operand>)"] },
  replies: {
    "math.calculate.meant": "fare un calcolo",
    // biome-ignore format: tables read better in rows
    ...under("math.sign", {
      "+": "più", "-": "meno", "*": "per", "/": "diviso", "^": "elevato a", mod: "modulo", of: "di", off: "di sconto su",
      from: "tolto da", into: "dentro", share: "in rapporto a", "(": "aperta parentesi", ")": "chiusa parentesi",
      sqrt: "la radice quadrata di", cbrt: "la radice cubica di", double: "il doppio di", triple: "il triplo di",
      "%": "per cento", squared: "al quadrato", cubed: "al cubo", factorial: "fattoriale",
    }),
    "math.calculate.sum": "Che cosa calcolo?",
    "math.sum": "[{figures}|{sign:math.sign}][ {rest:math.sum}]",
    "math.result": "{sum:math.sum} fa [{about}circa ]{figures}.",
    "math.share": "{part:math.sum} è [{about}circa ]il {figures} per cento di {whole:math.sum}.",
    "math.tip": "Una mancia del {percent} per cento su {bill} è {tip}, in tutto {total}.[ In {ways}, fa {:math.each}.]",
    "math.each": "[{about}circa ]{each} a testa",
    "math.split": "{total} diviso in {ways} fa {:math.each}.",
    "math.divisible": "[{yes}Sì, si divide esattamente.|No, il resto è {left}.]",
    "math.badSplit": "Posso dividere solo per un numero intero di persone.",
    "math.byZero": "Non si può dividere per zero.",
    "math.undefined": "Non ha una risposta nei numeri reali.",
    "math.tooBig": "Il risultato è troppo grande per dirlo con esattezza.",
    "math.malformed": "Non ho capito quel calcolo.",
  },
};
