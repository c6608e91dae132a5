import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    yourMemories: "[all] [of] (your|the|my|our) memories",
    whatYouKnow:
      "(what|everything|all|anything) [that] (you (know|remember)|(i|we) (said|told you)|(i've|we've) told you)",
  },
  sentences: {
    "memory.add": [
      "((keep|bear) in mind|memorize|memorise|always remember|don't forget|for future reference) that {text}",
      "for future reference {text}",
    ],
    "memory.list": [
      "(what [else] do you remember|what have you (remembered|memorized|memorised)|what (have (i|we) told|did (i|we) tell) you about {about})",
      "(what [else] do you remember|do you remember anything|tell me (what|everything) you remember) about {about}",
      "((list|read [me]|show [me]|tell me) <yourMemories>|tell me (what|everything) you remember|what's in your memory)",
      "what do you know about (me {about=me}|us {about=us})",
    ],
    "memory.forget": [
      "forget (that|(<whatYouKnow>|everything) about) {about}",
      "(forget|delete|remove|erase) (the|your|my) memory (about|of|that) {about}",
      "(forget (everything|<whatYouKnow>)|(forget|delete|erase|clear|wipe) (<yourMemories>|your memory)) {all=true}",
    ],
  },
  followOns: {
    memory: { "memory.forget": ["[no] (delete it|(forget|delete) that [one]|forget it again) [again]"] },
    memoriesBegun: {
      "memory.list": ["[yes] (go on|carry on|continue|keep going|more|next|what else|[read] the rest)"],
    },
  },
  examples: {
    "memory.add": [
      "keep in mind that my sister is vegetarian",
      "remember Sam hates olives",
      "remember my brother takes two sugars",
      "you should know that grandpa is diabetic",
      "just so you know, the kids don't like mushrooms",
      "commit to memory that we have an induction hob",
      "remember this fact: the dog is called Biscuit",
      "add to your memory that Dad takes his tea black",
      "for the future, bear in mind we are four at dinner",
      "memorise this: the baby is allergic to egg",
      "please remember our neighbour is coeliac",
      "store in your memory that I prefer metric",
    ],
    "memory.list": [
      "which facts have you memorised",
      "what have you got in your memory",
      "go through everything you remember about us",
      "what facts do you have stored about Sam",
      "what have you learned about our family",
      "let me hear your memories",
      "is there anything in your memory about grandma",
      "tell me the facts you've stored",
      "what have you memorised about the oven",
      "recite what's in your memory",
    ],
    "memory.forget": [
      "erase what you remember about Sam",
      "take the walnut allergy out of your memory",
      "stop remembering that Dad takes sugar",
      "wipe all the facts you've memorised",
      "you can forget the fact about the oven",
      "drop the memory about the dog",
      "remove everything about grandma from your memory",
      "I want you to forget a memory",
      "empty out your memory",
      "unlearn that my sister is vegetarian",
    ],
  },
  fragments: {
    "memory.add": ["(remember|mind|memory|know|memorise|memorize) [that|this [fact]] {text}"],
    "memory.list": ["(about|regarding) {about}"],
    "memory.forget": [
      "(about|regarding|that) {about}",
      "(about|take|remove) {about} (from|out of) your memory",
      "(all the facts|(empty [out]|wipe|clear) your memory) {all=true}",
    ],
  },
  answers: {
    "memory.add.text": ["[that] {text}"],
    "memory.closest": ["((yes|yeah|yep|sure|okay) [please]|[yes] (forget|delete) (it|that [one])) {closest=true}"],
    "memory.which": ["[that|[the one] about] {about}", "(everything|all of (it|them)) {all=true}"],
  },
  replies: {
    "memory.add.meant": "remember [that {text:turned}|something]",
    "memory.list.meant": "hear what I remember[ about {about:turned}]",
    "memory.forget.meant":
      "forget [what I remember about {about:turned}|{all}everything I remember|something I remember]",
    "memory.text": "{text:turned}[{ended}|.]",
    "memory.add.text": "What should I remember?",
    "memory.added": "I'll remember that {:memory.text}",
    "memory.added.undo": "Undone. I won't remember that.",
    "memory.already": "I already remember that.",
    "memory.none": "I have no memories. To give me one, say: remember that, and then the fact.",
    "memory.nothing": "I don't remember anything about {about:turned}.",
    "memory.noMore": "That's all I remember.",
    "memory.gone": "That's already forgotten.",
    "memory.one": "I remember that {:memory.text}",
    "memory.list": "[I remember {count:memories}. ]{memories:memory.text:sentences}[ Say go on for the other {more}.]",
    "memory.which": "What should I forget?",
    "memory.closest": "The closest I have is that {:memory.text} Shall I forget that?",
    "memory.forgot.confirm": "Forget that {text:turned}?",
    "memory.forgot": "I've forgotten that {:memory.text}",
    "memory.forgot.undo": "Undone. I remember that again.",
    "memory.forgotMany.confirm":
      "[{memories:memory.text:sentences} Forget those {count:memories}?|Forget all {count:memories} about {about:turned}?|Forget all {count:memories} that I remember?]",
    "memory.forgotMany": "I've forgotten {count:memories}.",
    "memory.forgotMany.undo": "Undone. I remember those {count:memories} again.",
  },
  nouns: { memories: { one: "# thing", other: "# things" } },
};
