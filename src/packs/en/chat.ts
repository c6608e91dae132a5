import type { ChatWords } from "../../core/pack-words/chat.ts";
import { any } from "../writing.ts";

const polite = any(`hey, okay, ok, so, oh, well, and, now, also, then, please, just, kindly, go ahead and, lets,
  (?:can|could|would|will) (?:you|we), (?:i|id) (?:want|need|like|would like) (?:you )?to, why dont you, dont forget to`);
const doing =
  any(`set, start, add, put, turn, switch, shut, dim, brighten, lock, unlock, open, close, raise, lower, cancel,
  delete, remove, clear, send, text, email, message, call, phone, order, buy, book, reserve, schedule, remind, wake, play,
  pause, stop, resume, skip, mute, save, note, jot, remember, forget, preheat, activate, enable, disable, restart, move, change,
  create, update, adjust, increase, decrease, take care, handle, sort out, time (?:my|the|an?|this|that), count down, pop, stick,
  chuck, bump, crank, (?:tick|cross) (?:\\w+ )*off, do (?:me a|us a|something about|the usual|the same)`);
const did =
  any(`set, started, added, put, turned, switched, shut, dimmed, brightened, locked, unlocked, opened, closed, raised,
  lowered, cancell?ed, deleted, removed, cleared, sent, texted, emailed, messaged, called, ordered, bought, booked, reserved,
  scheduled, paused, stopped, resumed, skipped, muted, saved, stored, noted, jotted, forgotten, preheated, activated, enabled,
  disabled, restarted, moved, changed, created, updated, adjusted, increased, decreased, queued, placed, crossed, ticked,
  taken care, took care, handled, sorted, done, arranged, made a note, written (?:it|that) down, popped, bumped, cranked, stuck, logged, recorded,
  notified, armed`);
const underWay =
  any(`setting, starting, adding, putting, turning, switching, shutting, dimming, locking, unlocking, opening,
  closing, cancell?ing, deleting, removing, clearing, sending, calling, ordering, booking, scheduling, playing, pausing,
  stopping, saving, preheating, activating, creating, updating, brightening, lowering, raising, waking,
  reminding, texting, timing, counting, popping, bumping`);
const thing =
  any(`timers?, alarms?, reminders?, (?:shopping |grocery |to ?do )?lists?, notes?, events?, appointments?, calendar,
  lights?, lamps?, fans?, heating, thermostat, blinds, curtains, doors?, garage, locks?, plugs?, music, radio, volume, files?,
  messages?, orders?, reservations?`);
const stands = any(
  "on, off, set, running, ticking, locked, unlocked, open, closed, playing, paused, ready, saved, sent",
);
const lead =
  "(?:(?:okay|ok|sure|alright|all right|great|got it|yes|and|there|now|no problem|of course|successfully) )*";

export const chat: ChatWords = {
  orders: [
    `^(?:${polite} )*${doing}\\b(?!.*\\b(?:game|story|quiz|trivia|riddle|questions|joke|poem|words|(?:in|into|to) (?:french|spanish|german|italian|english))\\b)(?! me (?:how|what|who|why|where|which))(?! \\d+ (?:and|to|plus) \\d)`,
    `^(?:${polite} )*(?:make|get|take|kill|bump|give me an?|i need an?|i want) .*\\b${thing}\\b`,
    `^(?:the )?(?:\\w+ ){0,2}${thing} (?:on|off|up|down)(?: please)?$`,
  ],
  asks: [
    "\\b(?:tell me|let me know|check|see|find out|know|wonder|wondering|remember|sure|confirm) (?:if|whether|what|whats|how|when|where|which|who|why)\\b",
    `^(?:${polite} )*(?:is|are|was|did|does|has|what|whats|how|which|who|why|where|wheres|status|any|check)\\b(?! about)(?! (?:it possible|there (?:a|any) way|you able))`,
    "^(?:can|could|will|would|do|have) (?!you|we|i |it |that|the \\w+ (?:on|off)|a |me |us |something |the usual|the same)\\w+ \\w",
    "\\b(?:isnt|arent|didnt|hasnt|wasnt) (?:it|they|i|we|you)$",
  ],
  stranded: ["\\b(?:what|whats|where|which|who)\\b.* (?:of|from|to|for|with|like|make|get|have|need)$"],
  claims: [
    `\\b(?:i|ive|i have|weve)(?: (?:just|now|already|also|successfully|gone ahead and|went ahead and))* ${did}\\b`,
    `\\b(?:im|i am)(?: (?:just|now|also))* ${underWay}\\b(?! (?:my|a game|along))`,
    `\\b(?:ill|i will|im going to|i am going to|let me)(?: (?:just|now|also|go ahead and|make sure to|be sure to))* (?:${doing}|do (?:that|it)|make a note|let you know|keep (?:that|it) in mind)\\b(?! (?:by|with|along))`,
    `^${lead}(?:(?:its|thats|it is|that is|all|youre|you are|consider (?:it|that)) )*(?:done|all set|sorted|noted|taken care of|handled|will do|on it|there you go)(?: (?:now|for you|already))?$`,
    `^${lead}(?:added|turned|switched|cancell?ed|deleted|removed|cleared|saved|sent|scheduled|started|now playing)\\b(?! sugars?\\b)(?!.* (?:is|are|can|was|were|has|have)\\b)`,
    `^${lead}${underWay} (?:(?:on|off|up|down) )?(?:the|a|an|your|that|it|some|\\w+ to)\\b(?!.* (?:is|are|can|will|makes?|helps?|gives?|lets?|keeps?|may|was)\\b)`,
    `^${lead}(?:(?:a|the|your|\\d+) )?(?:\\w+ ){0,2}${thing} (?:${did}|on|off)\\b(?!.* (?:is|are|can|will)\\b)`,
    `^${lead}(?:\\w+ ){1,3}(?:added|saved|sent|ordered|booked|scheduled|cancell?ed|deleted|removed)(?: (?:to|from) (?:the|your) .*)?$`,
    `\\b(?:${thing}|your \\w+|it|that|they|everything) (?:\\w+ ){0,4}(?:has|have) (?:now |just )?been (?:successfully )?${did}\\b`,
    `\\b(?:its|thats|theyve) been ${did}\\b`,
    `\\b(?:been|was|were|is|are) (?:now )?${did} (?:to|on|from|off|in) (?:the|your) (?:\\w+ )?${thing}\\b`,
    `\\b(?:is|are|its|theyre|should be) (?:now ${stands}\\b|${stands} now\\b)`,
    "\\b(?:youll|you will) (?:be (?:reminded|woken|notified|alerted)|(?:get|hear) an? (?:reminder|alert|alarm|beep|chime))\\b",
    `^${lead}(?:just )?(?!(?:set|put|shut|done|called|opened|closed|raised|placed) )${did} (?:the|your|it|that|them|those|an?|you)\\b(?!.* (?:is|are|can|was|were|will)\\b)`,
    `^${lead}${underWay} (?:you|down|them|\\d+)\\b(?!.* (?:is|are|can|will|makes?|helps?|gives?)\\b)`,
    `\\b(?:your|the) (?:\\w+ ){0,3}${thing} (?:will|should|is going to) (?:now )?(?:go off|ring|sound|wake you|remind you|come on)(?: you)? (?:at|in|tomorrow|tonight)\\b`,
    `\\b(?:is|are|been) (?:all |now |also )?(?:ordered|booked|reserved|scheduled|arranged|notified)(?: (?:for you|too|as well|now)\\b|$)`,
    `\\bbeen ${did} for you\\b`,
    "^(?!.*\\b(?:if|when|once|until|while)\\b)(?:your|the|an?|help|its|theyre)\\b.*\\bon (?:its|their|the) way(?: to you| now)?$",
    "\\b(?:coming right up|clocks? (?:is )?(?:ticking|running)|countdown (?:has )?(?:started|begun))\\b",
    `^${lead}(?:thats )?\\w+ (?:seconds|minutes?|hours?) (?:on the clock|starting now|and counting)\\b`,
    `\\b(?:ive|i have) got (?:\\w+ ){1,3}(?:going|running|down|covered|on (?:the|your) (?:\\w+ )?list)\\b`,
  ],
  states: [
    `\\b(?:your|the) (?:\\w+ ){0,3}${thing}(?:s| is| are)(?: (?:still|already|all|currently))? ${stands}\\b`,
    `\\b(?:is|are|its|theyre|\\w+s)(?: (?:now|already|also))? (?:on|in|off) (?:your|the) (?:(?:shopping|grocery|to ?do) list|calendar|list(?! of))\\b`,
  ],
  admissions: ["\\b(?:cant|cannot|can not|unable|not able|dont have|do not have|no way|havent|isnt something|only)\\b"],
  assents: [
    `^${any(`yes, okay, ok, sure, sure thing, alright, all right, certainly, of course, absolutely, got it, no problem, no worries, right away,
      you got it, great, very well, understood, okay then, my pleasure, as you wish`)}$`,
  ],
};
