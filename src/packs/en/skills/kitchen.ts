import type { SkillText } from "../../../core/pack.ts";
import { kitchen } from "../kitchen.ts";

const unitNames = Object.entries(kitchen.units).flatMap(([unit, [one, many]]) => [
  [`kitchen.unit.${unit}`, one],
  [`kitchen.units.${unit}`, many],
]);

export const text: SkillText = {
  rules: {
    whatIs: "(what's|what is|what are|how much is|how much are|tell me [what's|what is])",
    ofIngredient: "[[of] {ingredient}]",
    someMeasure: "{measure} <ofIngredient>",
    anyMeasure: "{measure:looseMeasure} <ofIngredient>",
    inUnit: "(in|to|into|as|for) [a|an] {to}",
    inHeat: `(in|to|into|as|for) ([degrees] (celsius|centigrade) {to=celsius} | [degrees] fahrenheit {to=fahrenheit}
      | [a] gas [mark|marks|oven] {to=gasMark} | [a] (fan [assisted]|convection) [oven] {to=fan})`,
    scaleBy: `((double|twice) {factor=2}|(triple|treble) {factor=3}|quadruple {factor=4}|(halve|half of) {factor=0.5})`,
    forPeople: "from {serves} [people|servings|portions] to {wanted} [people|servings|portions]",
  },
  sentences: {
    "kitchen.convert": [
      "how many {to} [of {ingredient}] ([are|is] [there] (in|to|per)|is|are|make [up]|makes|equal|equals|go into|fit in|would be|do i need for) <anyMeasure>",
      "(<whatIs>|convert|change|turn) <anyMeasure> <inUnit>",
      "{measure} <ofIngredient> <inUnit>",
      "(<whatIs>|convert) {amount} <inHeat>",
      "what (would|will) <someMeasure> be <inUnit>",
      "<someMeasure> (is [equal to]|equals|makes) how many {to}",
      "how (do|would|can) (i|you) (convert|change) <anyMeasure> <inUnit>",
      "what gas mark is ({measure}|{amount}) {to=gasMark}",
      "(what temperature|how hot) is {measure} [<inUnit>]",
      "(convert|what's|what is|how much is) {measure} [of {ingredient}]",
      "((how much|what) (does|do)|what's) <someMeasure> weigh {to=gram} [<inUnit>]",
      "[<whatIs>] <scaleBy> <someMeasure> [<inUnit>]",
      "<whatIs> {factor} (of|times) <someMeasure> [<inUnit>]",
      "(<whatIs> <someMeasure> times|(scale|multiply) <someMeasure> by) {factor}",
      "(scale [up|down]|adjust|convert|change) (<someMeasure>|{amount} {ingredient}|(a|the|this|my) recipe) [up|down] <forPeople>",
    ],
  },
  followOns: {
    measure: {
      "kitchen.convert": [
        "[what about|how about|<whatIs> (that|it)] <inUnit>",
        "how many {to} is (that|it)",
        "(what about|how about|and) (<someMeasure>|[for|of] {ingredient})",
        "<scaleBy> (that|it)",
      ],
    },
  },
  examples: {
    "kitchen.convert": [
      "how many millilitres would half a pint be",
      "I need two cups of sugar as a weight",
      "the recipe says 425 Fahrenheit, what do I set a Celsius oven to",
      "give me eight ounces in grams",
      "what's the metric equivalent of a quart",
      "help me turn tablespoons into cups",
      "do you know how many ounces there are to a pound",
      "what does a stick of butter come to in grams",
      "what's the conversion between litres and gallons",
      "a nine inch tin is how big in centimetres",
      "which gas mark do I use for 190 degrees",
      "what should 200 degrees be with the fan on",
      "work out 300 grams of rice in cups",
      "I'm halving the recipe, what's half of a third of a cup",
      "how do kilos compare to pounds",
      "the recipe serves four and I need 250 grams scaled for six",
    ],
  },
  fragments: {
    "kitchen.convert": [
      "{measure} [of {ingredient}]",
      "(how many|number of|amount of) {to}",
      "{measure:looseMeasure} converted (to|into) {to}",
      "(in|to|into|as) {to}",
      "{measure:looseMeasure} (to|into|in|and) {to}",
      "how many {to} [are] [there] (in|to|make) {measure:looseMeasure} [of {ingredient}]",
      "<scaleBy> {measure}",
      "<forPeople>",
    ],
  },
  answers: {
    "kitchen.convert.measure": ["<anyMeasure> [<inUnit>]"],
    "kitchen.convert.ingredient": ["[of|it's|for] {ingredient}"],
  },
  replies: {
    "kitchen.convert.meant": "convert a measure",
    ...Object.fromEntries(unitNames),
    "kitchen.part": "[{gas}gas mark {figures}|{one}{figures} {unit:kitchen.unit}|{figures} {unit:kitchen.units}]",
    "kitchen.result": "[{about}about ]{parts:kitchen.part}",
    "kitchen.converted": "{given:kitchen.part}[ of {ingredient}] is {:kitchen.result}.[ For an oven, use {dial}.]",
    "kitchen.scaled":
      "[For {wanted}, {given:kitchen.part} becomes|{given:kitchen.part} times {times} is] {:kitchen.result}[ of {ingredient}].",
    "kitchen.counted": "[For {wanted}, use|{amount} times {times} is] [{about}about ]{figures}[ {ingredient}].",
    "kitchen.factor": "[To go from {serves} to {wanted}, m|M]ultiply everything by [{about}about ]{figures}.",
    "kitchen.convert.measure": "What should I convert? Say, for example: two cups in milliliters.",
    "kitchen.ofWhat": "That depends on the ingredient. Which one is it?",
    "kitchen.unknown": "I don't know what a cup of {ingredient} weighs, so I can't convert that.",
    "kitchen.impossible": "I can't convert {from:kitchen.units} to {to:kitchen.units}: they measure different things.",
    "kitchen.onlyButter": "I only know sticks of butter.",
    "kitchen.noMark": "There's no gas mark for that. They run from a quarter to 10, or 110 to 260 degrees Celsius.",
    "kitchen.notOven": "That's too cool for an oven, so a fan makes no difference.",
    "kitchen.tooCold": "That's colder than absolute zero.",
    "kitchen.sameHeat": "Keep the temperature the same when you scale a recipe.",
    "kitchen.negative": "An amount can't be less than nothing.",
    "kitchen.tooMuch": "That's too much for me to convert.",
    "kitchen.badScale": "I can only scale between a thousandth and a thousand times.",
  },
};
