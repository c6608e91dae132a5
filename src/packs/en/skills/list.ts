import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    list: "([the|my|our|a] (shopping|grocery|groceries) list|(the|my|our) (list|shopping|groceries)|list) {list=shopping}",
    onList: "(to|on|onto|on to|in|into) <list>",
    offList: "(from|off|off of|out of|on|in) <list>",
  },
  sentences: {
    "list.add": [
      "(add|put|write|stick|pop|include|throw|write down|jot down) {items} <onList> [and [also] {items:plainItems}] [too|as well]",
      "add [something] <onList> [{items}]",
      "[also] add {items:plainItems} [too|as well] {list=shopping}",
      "(we're|we are|i'm|i am|we've run|we have run|i've run|we ran|i ran) [all|nearly|almost] out of {items:knownItems} {list=shopping}",
      "(we're|we are|i'm|i am) [running] low on {items:knownItems} {list=shopping}",
      "(we need [to buy|to get]|i need to (buy|get)|buy) {items:knownItems} {list=shopping}",
      "(i|we) need {items} <onList>",
    ],
    "list.remove": [
      "(remove|delete|take|drop|erase|cross|scratch|strike|tick|check|(take|cross|tick|check) off) {items} <offList>",
      "(remove|delete|take) something <offList>",
      "(remove|(cross|tick|take) off) {items:plainItems} {list=shopping}",
      "(cross|tick) {items:plainItems} off {list=shopping}",
      "(we|i) (don't|no longer) need {items:knownItems} [any more|anymore] {list=shopping}",
    ],
    "list.read": [
      "(what's|what is|what do (i|we) have|what have (i|we) got|what (items|things) are|what else is) [left] (on|in) <list>",
      "(read [out|back] [me]|tell me|show [me]|give me|check|list|say|go through) [what's on|what is on] <list> [back|out|aloud|to me|back to me]",
      "what do (i|we) need to (buy|get) {list=shopping}",
      "[my|the] (shopping|grocery) list {list=shopping}",
    ],
    "list.clear": [
      "(clear [out]|empty|wipe|erase|delete|reset) <list>",
      "(remove|delete|clear|take) (everything|all [the] [items]) <offList>",
    ],
  },
  answers: {
    "list.add.items": ["{items:plainItems} [please]"],
    "list.remove.items": ["{items:plainItems} [please]"],
  },
  replies: {
    "list.add.items": "What should I add?",
    "list.remove.items": "What should I take off?",
    "list.added": "[Added {added}. ][You already have {already} on the list.]",
    "list.added.undo": "Undone. I took {added} off the list.",
    "list.full": "The list is full at {most} items. Take something off first.",
    "list.removed": "[Removed {removed}. ][I didn't find {absent:or} on the list.]",
    "list.removed.undo": "Undone. I put {removed} back on the list.",
    "list.read": "You have {items:count:items} on the shopping list: {items}.",
    "list.empty": "The shopping list is empty.",
    "list.cleared.confirm": "Clear the shopping list? It has {count:items}.",
    "list.cleared": "Cleared the shopping list.",
    "list.cleared.undo": "Undone. I put {count:items} back on the list.",
  },
  nouns: { items: { one: "# item", other: "# items" } },
};
