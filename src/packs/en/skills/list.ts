import type { SkillText } from "../../../core/pack.ts";
import { listExamples } from "./list/examples.ts";
import { listReplies } from "./list/replies.ts";

/** A sentence about items, once for things to buy and once for to-dos, which are cut up differently. */
const either = (sentence: string, slot = "items"): string[] => [
  sentence.replaceAll("ITEMS", `{${slot}}`).replaceAll("LIST", "<goodsList>"),
  sentence.replaceAll("ITEMS", `{${slot}:tasks}`).replaceAll("LIST", "<todoList>"),
];

const afterAdding = (items: string): Record<string, string[]> => ({
  "list.add": [
    `(and [also]|also|plus) ${items} [too|as well]`,
    `<putOn> ${items} (to|on|onto|in) (it|that|there|that list) [too|as well]`,
    `(no [i (said|meant)]|[sorry] i (said|meant)|[no] (make (it|that)|change (it|that) to)) ${items} [instead] {replace=true}`,
    "([no] (make (it|that)|i (said|meant))|no) {count} [instead] {replace=true}",
    "<swapItems>",
    "actually {items:knownItems} [instead] {replace=true}",
  ],
  "list.remove": [
    "(remove|delete) (it|that|them|those) [again]",
    "take (it|that|them|those) off [again|the list]",
    "(remove|delete|take off) the {position} (one|item|thing)",
    "(tick|check|cross) (it|that|them|those) off {tick=true}",
  ],
  "list.read": ["read (it|that list) [out|back] {ask=all}", "what's on it [now] {ask=all}"],
});

const aboutList = {
  "list.add": ["<putOn> {items} (to|on|onto|in) (it|that|there|that list)", "<swapItems>"],
  "list.remove": [
    "(remove|delete|take off) {items:plainItems}",
    "(remove|delete|take) {items} (from|off) (it|that|there)",
    "(remove|delete|take off) the {position} (one|item|thing)",
  ],
  "list.read": ["read (it|that list) [out|again] {from=0}"],
  "list.clear": ["(clear|empty) (it|that list)", "delete (it|that list|this list) {drop=true}"],
  "list.rename": ["(rename (it|that list) [to|as]|call it) {name}"],
  "list.send": ["(send|text) (it|that) <toPhone> [too]"],
};

export const text: SkillText = {
  rules: {
    whose: "(the|my|our)",
    shoppingList: `([<whose>|a] [current] (shopping|grocery|groceries|food shopping|grocery shopping|supermarket) list
      | <whose> (shopping|groceries)) {list=shopping}`,
    ofJobs: "of (things to do|tasks [to complete]|chores|to dos|jobs|errands) {list=todo}",
    jobList: `([<whose>|a] [current] (to do|todo|task|tasks|chore|chores|job|jobs|errand|errands) list
      | <whose> (to dos|todos|tasks|chores)) {list=todo}`,
    // What may follow "the list" is optional in one path, so that the bare words end a turn at once.
    theList: "[<whose>] list {list=shopping}",
    ofGoods: "(of groceries|of things to buy|for shopping|(called|named|titled) {list})",
    todoList: "(<jobList>|<whose> list <ofJobs>)",
    goodsList: "(<shoppingList>|<whose> {list} list|<theList> [<ofGoods>])",
    list: "(<shoppingList>|<jobList>|<whose> {list} list|<theList> [<ofGoods>|<ofJobs>])",
    putOn: "(add|put|write|stick|pop|include|throw|write down|jot down|put down)",
    runOut: `((we're|we are|i'm|i am|we've run|we have run|i've run|we ran|i ran) [all|nearly|almost] out of
      | (we're|we are|i'm|i am) [running] low on)`,
    onto: "[down|back] (to|on|onto|on to|in|into)",
    outOf: "(from|off|off of|off on|out of|on|in)",
    takeOff: "(remove|delete|take|drop|erase|scratch|strike|cancel|get rid of|take off|take out)",
    // Only while a list is the subject, since "can I swap sugar for honey" is about a recipe.
    swapItems: "(replace|change) [the] {previous:knownItems} (with|for|to) {items:knownItems} {replace=true}",
    tickOff: "(tick|check|cross|mark) {tick=true}",
    myPhone: "(my|our) (phone|mobile|cell phone|telegram)",
    familyChat: "((the|our|my) (family [group|chat|group chat]|group [chat]) {group=true}|the {to} (group|chat))",
    whom: "(<familyChat>|(everyone|everybody|both [of us]|all of us) {everyone=true}|[my] {to} [phone])",
    toPhone: "to (me|<myPhone>|telegram|<whom>) [(on|by|via|over) telegram]",
  },
  sentences: {
    "list.add": [
      "<putOn> {items} <onto> <goodsList> [and [also] {items:plainItems}] [too|as well]",
      "<putOn> {items:tasks} <onto> <todoList> [too|as well]",
      "<putOn> (another|one more) {items:knownItems} {more=true} [<onto> <goodsList>]",
      ...either("add [something|an item|this item] <onto> LIST [ITEMS]"),
      ...either("[on|to|for] LIST <putOn> ITEMS"),
      ...either("(i|we) need ITEMS [added|put|to be added|to be put] <onto> LIST"),
      ...either("make sure ITEMS (is|are) on LIST"),
      "[also] add {items:plainItems} [too|as well|instead] {list=shopping}",
      "{items:groceries} (to|on|onto) <goodsList>",
      "<runOut> {items:knownItems} {list=shopping}",
      "<runOut> {items:plainItems} [so|and] [please|can you] <putOn> [it|that|them|some|more] <onto> <goodsList>",
      "(we need [to buy|to get]|i need to (buy|get)|[don't forget to|remember to] buy) {items:knownItems} {list=shopping}",
      "(make|create|start|begin|set up) [me] (a|a new|another|new) {create=true} (list [(called|named|for [the|my|our]) {list}]|{list} list|(shopping|grocery) list {list=shopping}|(to do|todo) list {list=todo}) [with {items} [on it]]",
      "(replace|swap|change) {previous:plainItems} (with|for|to) {items:plainItems} (on|in) <goodsList> {replace=true}",
      ...either("move ITEMS [(from|off) <whose> [{source}] list] (to|onto|over to) LIST {move=true}"),
      "(untick|uncheck) {items:plainItems}",
    ],
    "list.remove": [
      ...either("<takeOff> ITEMS <outOf> LIST"),
      ...either("<tickOff> ((off|out) ITEMS <outOf>|ITEMS (off [of|on|from]|as (done|bought) on)) LIST"),
      "(remove|delete|take) (something|an item) <outOf> <list>",
      "(remove|delete|take|take off) the {position} (item|thing|one|entry) <outOf> <list>",
      "(remove|delete) the {position} (item|entry)",
      "(remove|take off) {items:plainItems} {list=shopping}",
      "(remove|take|take off) (a|an) {items:knownItems} {one=true} <outOf> <goodsList>",
      "remove (a|an) {items:knownItems} {one=true} {list=shopping}",
      "(tick|check|cross) off {items:tasks} {tick=true}",
      "(tick|check|cross) (off {items:knownItems}|{items:knownItems} off) {tick=true}",
      "((tick|cross) {items:tasks} off|check {items:plainItems} off|mark {items:tasks} as (done|bought|complete|finished)) {tick=true}",
      "(i|we|i've|we've) [just|already] (bought|picked up|got the) {items:knownItems} {tick=true} {list=shopping}",
      "(we|i) (don't|no longer) need {items:knownItems} [any more|anymore] {list=shopping}",
    ],
    "list.read": [
      "(what's|what is|what do (i|we) have|what have (i|we) got|what (items|things) are|what else is) [left|still] (on|in) <list> [today|for today]",
      "(read [out|back] [me]|tell me|show [me]|give me|check|list|say|go through|[let me] hear|know) [(what's|what is|everything|the items|the things) on] <list> [back|out|aloud|to me|back to me]",
      "what do (i|we) need (to (buy|get)|from the (shop|shops|store|supermarket)) {list=shopping}",
      "what (do (i|we) (have|need)|have (i|we) got) to do [today] {list=todo}",
      "do (i|we) [still] need {items:knownItems} {list=shopping}",
      "(what's|what is) left to (buy|get) {list=shopping}",
      "[my|the] ((shopping|grocery) list {list=shopping}|(to do|todo) list {list=todo})",
      "(is there|do (i|we) have) anything on <list>",
      ...either(
        "(is [there]|are [there]|do (i|we) have|have (i|we) got) ITEMS [already|still] (on|in) LIST [already|yet]",
      ),
      ...either("(did|have) (i|we) [already] (add|added|put) ITEMS <onto> LIST [already|yet]"),
      ...either("when (did (i|we) (add|put) ITEMS|(was|were) ITEMS (added|put)) <onto> LIST {ask=when}"),
      "did (i|we) (get|buy) {items:knownItems} {ask=when}",
      "when (did (i|we) add {items:plainItems}|(was|were) {items:plainItems} added) {ask=when}",
      "(how many (items|things) (are [there]|do (i|we) have) on|how long is) <list> {ask=count}",
      "what (have (i|we)|did (i|we)|is|has been) (tick|ticked|check|checked|cross|crossed) off [[on] <list>] {ask=ticked}",
      "((what|which|how many) lists (do (i|we) have|are there|have (i|we) got)|(what are|read|show [me]|tell me|list) [all] <whose> lists) {ask=lists}",
    ],
    "list.clear": [
      "(clear [out]|empty|wipe|erase|reset) <list>",
      "(delete|remove|get rid of|throw away) (<list>|a list) {drop=true}",
      "(remove|delete|clear|take [off]|erase) (everything|all [the] [items]) <outOf> <list>",
      "(remove|delete|clear) [all] [the] (ticked|checked|completed|crossed|finished) [off] (items|things) [<outOf> <list>] {ticked=true}",
    ],
    "list.rename": ["(rename|change the name of) <list> [(to|as) [the] {name} [list]]"],
    "list.send": [
      "(send|resend|text|message|share|forward) <list> [<toPhone>|with <whom>]",
      "(send|text|message) (me|{to}) <list>",
      "put <list> on <myPhone>",
    ],
  },
  followOns: {
    itemAdded: {
      ...afterAdding("{items:plainItems}"),
      "list.add": [...afterAdding("{items:plainItems}")["list.add"]!, "add {items:plainItems} [too|as well]"],
    },
    taskAdded: {
      ...afterAdding("{items:plainItems}"),
      "list.add": [...afterAdding("{items:plainItems}")["list.add"]!, "<putOn> {items:tasks} (to|on) (it|that|there)"],
    },
    itemRemoved: {
      "list.remove": ["(and [also]|also) {items:plainItems} [too|as well]"],
      "list.add": ["(put|add) (it|that|them|those) back [on] [the list]"],
    },
    itemAsked: {
      "list.add": ["[then] (add (it|that|them|some)|put (it|that|them|some) on) [to] [the list] [then]"],
      "list.remove": afterAdding("")["list.remove"]!,
      "list.read": ["(and|what about|how about) {items:plainItems}", "when did (i|we) add (it|that|them) {ask=when}"],
    },
    listRead: aboutList,
    listBegun: {
      ...aboutList,
      "list.read": [
        ...aboutList["list.read"],
        "[yes] (go on|carry on|continue|keep going|more|next|what else|read more|tell me more)",
        "[read|tell me|what's|what are] [me] the rest [of (it|them|the list)] {ask=rest}",
      ],
    },
  },
  examples: listExamples,
  fragments: {
    "list.add": [
      "<list>",
      ...either("<putOn> ITEMS <onto> LIST"),
      "<putOn> {items:plainItems}",
      "{items:knownItems}",
      ...either("ITEMS (needs|need|has|have|should|must|can) [to] (go|be|be added|be put|adding) <onto> LIST"),
      ...either(
        "(at|ad|had|chuck|bung|shove|slap|toss|get|place|enter|insert|want|need|like|putting|adding) ITEMS <onto> LIST",
      ),
      ...either("(need|have|got) to ITEMS [so|and] [please|can you] <putOn> (it|that) <onto> LIST"),
      "(out of|low on|short on|need|buy|last of|no more|used up|finished) {items:plainItems}",
      ...either("(need|get|want) ITEMS [to be] (added|put) <onto> LIST"),
      "(new list|(make|create|start) [a] list) {create=true} [(called|named|for) {list}]",
    ],
    "list.remove": [
      "<list>",
      ...either("<takeOff> ITEMS (<outOf>|of) LIST"),
      ...either("<tickOff> [off|out] ITEMS <outOf> LIST"),
      "(remove|delete|erase|get rid of|don't need|don't want|no longer need) {items:plainItems}",
      "{items:knownItems}",
      ...either("(nix|knock|scrub|pull|ditch|lose|cut|wipe|no longer need|don't need) ITEMS <outOf> LIST"),
      ...either("(need|get|want|like) ITEMS [to be] (removed|deleted|taken|crossed|off) [<outOf>] LIST"),
      ...either("ITEMS (can|should|needs to|need to) (come|be taken|be removed|go) <outOf> LIST"),
      "the {position} (item|thing|line)",
    ],
    "list.read": [
      "<list>",
      ...either("(is|are|have|if|whether|put|add|added) ITEMS [is|are] [already|currently] (on|to|in) LIST"),
      "{items:knownItems}",
      "(jobs|chores|tasks|errands) {list=todo}",
      "(does|do) <list> (have|include|contain) {items:plainItems}",
      "<whose> lists {ask=lists}",
      "how many (items|things) {ask=count}",
    ],
    "list.clear": ["<list>"],
    "list.rename": ["<list>", "(to|as) {name}"],
    "list.send": ["<list>", "<toPhone>"],
  },
  answers: {
    "list.items": ["{items:plainItems} [please]"],
    "list.tasks": ["{items:tasks} [please]"],
    "list.add.list": ["[call it|name it] [the] {list} [list]"],
    "list.rename.name": ["[call it|name it] {name}"],
    "list.name": ["<list>", "[the] ({list}|shopping {list=shopping}|(to do|todo) {list=todo}) [one|list]"],
  },
  replies: listReplies,
  nouns: { items: { one: "# item", other: "# items" } },
};
