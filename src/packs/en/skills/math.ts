import type { SkillText } from "../../../core/pack.ts";

const signs = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  "^": "to the power of",
  mod: "modulo",
  of: "of",
  off: "off",
  from: "taken from",
  into: "into",
  share: "as a share of",
  "(": "open bracket",
  ")": "close bracket",
  sqrt: "the square root of",
  cbrt: "the cube root of",
  double: "double",
  triple: "triple",
  "%": "percent",
  squared: "squared",
  cubed: "cubed",
  factorial: "factorial",
};

export const text: SkillText = {
  rules: {
    operand: "{sum:operand}",
    workOut: "(<whatIs>|calculate|work out|compute|solve|figure out|find)",
    tipOf: "[a|an|the] {tip} (percent|%|per cent) tip",
    bill: "[a|an|the|my] [bill of|check of] <operand> [pounds] [bill|check|meal|tab]",
    splitWays: "({ways} ways|(between|among) {ways} [people])",
    namedSum: `(add [up|together] {sum:addend} (and {sum=+} <operand> [and {sum=+} <operand>]|to {sum=+} <operand>) [together]
      | [the] (sum|total) of <operand> (and|plus) {sum=+} <operand>
      | (multiply|[the] product of) <operand> (by|and|with|times) {sum=*} <operand>
      | divide <operand> (by|between|into) {sum=/} <operand>
      | (subtract|take [away]) <operand> [away] from {sum=from} <operand>
      | how many times (does|can|will) <operand> (go|fit) (into|in) {sum=into} <operand>
      | what (percent|percentage) of <operand> is {sum=share} <operand>)`,
  },
  sentences: {
    "math.calculate": [
      "[<workOut>] {sum} [=|equals|equals what|is what]",
      "(what|how much) (does|do) {sum} (equal|make|come to)",
      "[<workOut>] <namedSum>",
      "halve <operand> {sum=/} {sum=2}",
      "[<workOut>] <tipOf> (on|for|of) <bill> [[split] <splitWays>]",
      "split <bill> <splitWays> [with <tipOf>]",
      "is <operand> divisible by {sum=mod} <operand> {divisible=true}",
      "(do|help me with) (a|some) (math|maths|sum|sums|calculation) [problem]",
    ],
  },
  followOns: {
    number: {
      "math.calculate": [
        `((plus|add) {onward=+}|(minus|subtract|take away) {onward=-}|(times|multiply (that|it) by) {onward=*}
          |(divided by|divide (that|it) by) {onward=/}) <operand>`,
      ],
    },
  },
  examples: {
    "math.calculate": [
      "I need to know what 48 times 12 comes to",
      "do the sum 365 minus 128",
      "what do you get if you divide 90 by 4",
      "give me the square root of 625",
      "how much should I tip on 64 dollars at 15 percent",
      "help me work out 30 percent of 250",
      "can you do some arithmetic for me",
      "what's the answer to 19 plus 27",
      "I've got a maths question",
      "tell me what 2 to the power of 8 is",
      "share 120 between five people",
      "what would a third plus a quarter be",
      "total up 14 and 39",
      "how much is left if I take 17 from 60",
    ],
  },
  fragments: {
    "math.calculate": [
      "{sum}",
      "<namedSum>",
      "<tipOf>",
      "tip (on|for) <bill>",
      "at {tip} (percent|%)",
      "<splitWays>",
      "(split|share) <bill>",
    ],
  },
  answers: { "math.calculate.sum": ["[<whatIs>] ({sum}|<namedSum>|<operand>)"] },
  replies: {
    "math.calculate.meant": "work out a sum",
    ...Object.fromEntries(Object.entries(signs).map(([sign, said]) => [`math.sign.${sign}`, said])),
    "math.calculate.sum": "What should I work out?",
    "math.sum": "[{figures}|{sign:math.sign}][ {rest:math.sum}]",
    "math.result": "{sum:math.sum} is [{about}about ]{figures}.",
    "math.share": "{part:math.sum} is [{about}about ]{figures} percent of {whole:math.sum}.",
    "math.tip":
      "A tip of {percent} percent on {bill} is {tip}, which makes {total}.[ Split {ways} ways, that's {:math.each}.]",
    "math.each": "[{about}about ]{each} each",
    "math.split": "{total} split {ways} ways is {:math.each}.",
    "math.divisible": "[{yes}Yes, it divides exactly.|No, it leaves {left} over.]",
    "math.badSplit": "I can only split it between a whole number of people.",
    "math.byZero": "You can't divide by zero.",
    "math.undefined": "That has no answer in ordinary numbers.",
    "math.tooBig": "The answer is too big for me to say exactly.",
    "math.malformed": "I couldn't follow that sum.",
  },
};
