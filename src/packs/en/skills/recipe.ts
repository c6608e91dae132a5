import type { SkillText } from "../../../core/pack.ts";
import { recipeExamples } from "./recipe/examples.ts";
import { recipeReplies } from "./recipe/replies.ts";

type Sentences = Record<string, string[]>;

/** The later table's sentences come first, so they win where both fit. */
const joined = (base: Sentences, more: Sentences): Sentences => ({
  ...base,
  ...Object.fromEntries(Object.entries(more).map(([id, sentences]) => [id, [...sentences, ...(base[id] ?? [])]])),
});

/** These mean something else, or nothing, unless a recipe is open. */
const whileOpen: Sentences = {
  "recipe.step": [
    "[sorry] what was (that|the last|the) step [again] {move=0}",
    "[done|that's done|got it] (next [one]|(what's|what is|what comes) next|what now|now what|then what|what do (i|we) do (next|now)) {move=1}",
    "(previous [one]|go back [one]|back) {move=-1}",
    "(start (over|again|cooking)|[start] from the (top|beginning)|go back to the (start|beginning)) {number=1}",
  ],
  "recipe.timer": ["(start|set) (the timer|(the|a) timer for (that|this|it))", "time (it|that|this)"],
  "recipe.amount": [
    "how (much|many) [of the] {ingredient} [<recipeNeeds>] [again] [in {to}]",
    "how many {to} of {ingredient} [<recipeNeeds>] [again]",
    "(does (it|this|<recipeThis>) (need|take|use|have) [any] {ingredient} [in it]|(is|are) there [any] {ingredient} in (it|this|<recipeThis>))",
  ],
  "recipe.ingredients": ["what (do (i|we)|will (i|we)) need [for (this|it)]", "what's in (it|this)"],
  "recipe.detail": [
    "(what|which) (temperature|temp|heat) [again|do (i|we) (bake|cook|roast) (it|them|this) at|should (i|we) (bake|cook|roast) (it|them|this) at] {about=heat}",
    "how hot [does it need to be|should it be] {about=heat}",
    "[for] how long [for|again|(do|should) (i|we) <recipeCook> [it|them|this|that] [for]|(does|do|should) (it|they|this|that) [need to] <recipeCook> [for]] {about=time}",
    "how long (in the oven|[(do|should) (i|we)|to] (bake|roast) [it|them|this] [for]|(does|do|should) (it|they|this) ([need to] (bake|roast)|(go|be|stay|need) in the oven) [for]) {about=ovenTime}",
    "how long (does|will) (it|this) take [to make|in all|in total|altogether] {about=totalTime}",
    "(how many [people|servings|portions] (does|will) (it|this) (serve|feed|make)|how many (servings|portions)|how many [people] is (it|this) for) {about=yield}",
    "[are there] any (tips|notes) {about=notes}",
    "what (am i|are we) (making|cooking)",
  ],
  "recipe.scale": [
    "<recipeTimes> (it|that|this|everything)",
    "(cut (it|that) in half|make half [of it|as much]) {factor=0.5}",
    "(scale|adjust|change) (it|that|this) [up|down] (for|to) {wanted} [<recipePeople>]",
    "(scale|multiply) (it|everything) [up|down] by {factor}",
    "(scale|adjust|convert|change) <recipeThis> [up|down] from {serves} [<recipePeople>] to {wanted} [<recipePeople>]",
    "(there are|there will be|we are|we're) {wanted} (of us|people)",
  ],
};

/** These are the recipe's only right after it has spoken. */
const justAfter = joined(whileOpen, {
  "recipe.step": [
    "(continue|go on|carry on|keep going|done|i'm done|ready|i'm ready|start|begin|let's go|and then) {move=1}",
    "(again|read (it|that) again) {move=0}",
  ],
  "recipe.scale": [
    "(make|i want|i need) {count} [of them|instead]",
    "(make it|for) {wanted} <recipePeople>",
    "(back to normal|reset it|as written) {factor=1}",
  ],
  "recipe.shop": [
    "<putOn> (them|those|it all|them all|everything|all of (it|them|that)) <onto> <goodsList> [<recipeExcept>]",
  ],
  "recipe.save": ["(save|keep) (it|that|this [one]) [as {name:anyTitle}]"],
  "recipe.close": ["close (it|that|this)"],
});
// Any word after "how much" would do, and `owns` takes those that the recipe has.
const { "recipe.amount": _, ...afterRecipe } = justAfter;
const afterAmount = joined(afterRecipe, { "recipe.amount": ["(and|what about|how about) [the] {ingredient:dish}"] });

export const text: SkillText = {
  rules: {
    recipeThis: "(the|this|that|my|our) recipe",
    recipeNamed: "([the|my|our] {name:anyTitle} recipe|(the|my|our) recipe (for|called) {name:anyTitle})",
    recipePeople: "(people|servings|portions|of us|person|guests)",
    recipeFor: "for {serves} [<recipePeople>]",
    recipeNeeds: `(do (i|we) (need|use|add|put in)|should (i|we) (use|add|put in)|(does|did) (it|<recipeThis>) (need|take|say|use|call for)
      |(goes|go) in [it]|was (it|that)|[is|are] in <recipeThis>) [for (this|it|<recipeThis>)]`,
    recipeTimes:
      "(double {factor=2}|(triple|treble) {factor=3}|quadruple {factor=4}|(halve|half) {factor=0.5}|quarter {factor=0.25})",
    recipeAll:
      "([all] [of] [the|these|those] ingredients [(for|from|in|of) (this|it|<recipeThis>)]|[everything (for|from|in)] <recipeThis>)",
    recipeExcept: "(except [for]|but not|apart from|without) {except}",
    recipeRead: "(read [out] [me]|tell me|give me|what's|what is|what was|go [back|on] to|skip to|back to)",
    recipeCook: "(cook|simmer|boil|fry|rest|chill|rise|knead|leave|mix|stir|whisk|beat|wait)",
    recipeFind: `(give me|get [me]|find [me]|show me|read [me]|tell me|look up|pull up|bring up|fetch|use|follow|start|cook|make
      |i (need|want)|i'd like|what's|what is|where's|where is|do (you|we|i) have|have (you|we) got|is there)`,
  },
  sentences: {
    "recipe.open": [
      "(open [up]|load|cook from) <recipeNamed> [<recipeFor>]",
      "open a recipe",
      "(open|load|get|fetch|import) (the|this) recipe (at|from) {url} {typed=true}",
      "<putOn> [all] the ingredients (for|from) [the|my|our] {name:anyTitle} [recipe] <onto> <goodsList>",
    ],
    "recipe.list": [
      "(what|which|how many) [{name:dish}] recipes (do (i|we) have|have (i|we) (got|saved)|are saved)",
      "(list|read [me]|show [me]|what are) [all] (my|our) [saved] recipes",
    ],
    "recipe.save": [
      "(save|keep) (this|that|the) recipe [as {name:anyTitle}]",
      "add (this|that|it|<recipeThis>) to (my|our) recipes",
    ],
    "recipe.close": [
      "(close|exit|quit|stop|finish|cancel) (recipe|<recipeThis>)",
      "(i'm|we're|i am|we are) (done|finished) (cooking|with <recipeThis>)",
    ],
    "recipe.step": [
      "[<recipeRead>] [the] (next (step|instruction) {move=1}|previous (step|instruction) {move=-1}|{position} step [again])",
      "[<recipeRead>|repeat] step [number] {number} [again]",
      "(skip (this|that) step {move=1}|[go] back (a|one) step {move=-1})",
      "(repeat [the|this|that|the last|the current] step|(read|say) (the|this|that) step again|[what's the] current step|what was (that|the last) step) {move=0}",
      "(where (was i|were we)|where (am i|are we) in the recipe|(what|which) step (am i|are we|was i|were we) (on|at)|(back to|continue|resume|read) the recipe) {lost=true}",
      "(start <recipeThis> [again|over]|read [me] the (steps|method|instructions)) {number=1}",
    ],
    "recipe.detail": [
      "[what's the|what is the|what was the|what] oven (temperature|temp) [again|do (i|we) need] {about=heat}",
      "(what (temperature|temp)|how hot) (should the oven be [at|on]|does the oven need to be|[is it] for the oven|does <recipeThis> say) {about=heat}",
      "what [temperature|temp] (do|should) (i|we) (set|preheat|heat) the oven (to|at) {about=heat}",
      "how many [people|servings] does <recipeThis> (serve|make|feed) {about=yield}",
      "(read [me]|what are) the recipe (notes|tips) {about=notes}",
      "((what|which) recipe is (this|open)|how many steps [are there|are left])",
    ],
    "recipe.timer": [
      "(start|set) that timer",
      "(start|set) (the|a) timer for (this|that|the) step",
      "(start|set) (both|those) timers {all=true}",
    ],
    "recipe.ingredients": [
      "[read [out] [me]|tell me|give me|list|repeat|what are|what were] [the] ingredients [list] [again|(for|in) <recipeThis>]",
      "what ingredients do (i|we) need",
      "[read [me]|what are] (the rest of the|the other|more|next) ingredients {rest=true}",
    ],
    "recipe.amount": ["how (much|many) {ingredient:dish} [<recipeNeeds>] [again]"],
    "recipe.scale": [
      "<recipeTimes> (<recipeThis>|the (quantities|amounts|ingredients))",
      "make (it|this|<recipeThis>|enough) (for|serve) {wanted} [<recipePeople>] [instead]",
      "(scale|adjust) <recipeThis> [up|down] [(for|to) {wanted} [<recipePeople>]|by {factor}]",
      "make a (double {factor=2}|triple {factor=3}|half {factor=0.5}) batch",
      "(cut <recipeThis> in half {factor=0.5}|make {factor} times the recipe)",
      "[go] back to the original (recipe|amounts|quantities) {factor=1}",
    ],
    "recipe.shop": [
      "<putOn> <recipeAll> [<recipeExcept>] <onto> <goodsList>",
      "<putOn> <recipeAll> <onto> <goodsList> <recipeExcept>",
    ],
  },
  followOns: {
    recipe: afterRecipe,
    recipeAmount: afterAmount,
    recipeMeasure: joined(afterAmount, {
      "kitchen.convert": ["[what about|how about|<whatIs> (that|it)] <inUnit>", "how many {to} is (that|it)"],
    }),
    recipeListing: {
      ...afterRecipe,
      "recipe.step": ["(start|begin|start cooking) {number=1}"],
      "recipe.ingredients": [
        "[yes] (next [one|ones]|more|go on|carry on|continue|keep going|what else|what's next|(more|next) ingredients|[what's the] next ingredient)",
        "[read [me]|tell me|what's|what are] the rest [of (them|the ingredients)] {rest=true}",
        "(again|read (them|those|that) again) {again=true}",
      ],
    },
    recipeTitles: { "recipe.open": ["(open|make|cook) [the] {name:anyTitle}"] },
    recipeOpen: joined(whileOpen, {
      "recipe.ingredients": ["(what do (i|we) need|[what are|read [me]] [the] ingredients) for the {section}"],
    }),
    recipeWanted: {
      "recipe.open": [
        "[<recipeFind>] [a|an|the|my|our|any|some] ((recipe|recipes) (for|of) {name:anyTitle}|{name:anyTitle} (recipe|recipes)) [<recipeFor>]",
        "(suggest|invent|make up|come up with) [me] (a|an) [new] (recipe (for|with|using) {name:anyTitle}|{name:anyTitle} recipe) [<recipeFor>] {suggest=true}",
        // What is left of a sentence once its web address is taken out.
        "((open|load|import|<recipeFind>) [the|this|a] recipe [at|from|on|here]|(cook|make) [from] [this]|[this|here's a|here's the] recipe)",
      ],
    },
    recipeHinted: {
      "recipe.open": [
        "[(help me|i'm going to|we're going to|how (do|can) (i|we|you)|how to|teach me to|show me how to|tell me how to)] (make|cook|bake|prepare|open) [the|some|a|an|my|our] {name:anyTitle} [<recipeFor>]",
        "(i'm|we're) (making|cooking|baking) {name:anyTitle} [<recipeFor>]",
        "(what (ingredients do|do) (i|we) need|[what are|read [me]] the ingredients) (for|to make|of|in) {name:anyTitle} {read=true}",
      ],
    },
  },
  examples: recipeExamples,
  fragments: {
    "recipe.open": ["(open|load|reopen|called|switch to|saved) [the|my|our] {name:anyTitle}", "<recipeFor>"],
    "recipe.step": [
      "step [number] {number}",
      "{position} step",
      "(next|following|move on|carry on) {move=1}",
      "(previous|back (a|one)|step before) {move=-1}",
      "(lost|where|which step) {lost=true}",
    ],
    "recipe.detail": [
      "(temperature|heat|oven|preheat|preheating|how hot) {about=heat}",
      "(portions|servings|yield|serve|serves|feed) {about=yield}",
      "(total time {about=totalTime}|how long {about=time})",
      "(notes|tips) {about=notes}",
    ],
    "recipe.ingredients": ["(remaining|rest|other) {rest=true}"],
    "recipe.amount": ["(how much|how many|(amount|quantity|weight) of) {ingredient}", "{ingredient:dish}"],
    "recipe.scale": [
      "<recipeTimes>",
      "twice {factor=2}",
      "(normal|original) {factor=1}",
      "(for|feed|serve|to) {wanted} [<recipePeople>]",
      "{factor} times",
    ],
    "recipe.shop": ["<onto> <goodsList>", "<recipeExcept>"],
    "recipe.save": ["as {name:anyTitle}"],
  },
  answers: {
    "recipe.open.name": ["[the|my|our] {name:anyTitle} [recipe|one]"],
    "recipe.open.which": ["[the] {position} [one]", "[the] {which:anyTitle} [one]"],
    "recipe.timer.seconds": [
      "[for|the] {seconds:looseDuration} [one]",
      "the {position} [one]",
      "(both|all) [of them] {all=true}",
    ],
    "recipe.amount.ingredient": ["[the] {ingredient}"],
    "recipe.scale.wanted": ["[for] {wanted} [<recipePeople>]", "<recipeTimes> [it]"],
    "recipe.scale.serves": ["[for|it's for|it serves|serves] {serves} [<recipePeople>]"],
  },
  replies: recipeReplies,
  nouns: {
    recipeCount: { one: "# recipe", other: "# recipes" },
    recipeIngredients: { one: "# ingredient", other: "# ingredients" },
    recipeSteps: { one: "# step", other: "# steps" },
  },
};
