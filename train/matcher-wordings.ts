import { lines } from "../src/packs/writing.ts";

/** The id of whatever is no request for a built-in action. */
export const NONE = "";

const LIST = "((the|my|our) [shopping|grocery|to do] list)";
const TIMER = "((the|my|that) [{name}] (timer|countdown))";
const ALARM = "((the|my|that) [morning|seven o'clock|gym|Monday] alarm)";
const REMINDER = "((the|my|that) ([dentist|rent|laundry|weekly] reminder|reminder (about|to) {text}))";
const PLACE = "(chuck|bung|shove|stick|pop|whack|throw|slap|get|put|toss)";
const DROP = "(ditch|dump|bin|drop|lose|kill|scrap|wipe|eliminate|nix|axe|toss|chuck out|do away with|call off|halt)";
const ALTER = "(change|alter|tweak|correct|fix|amend|revise|update|move|shift|bump|push|bring forward)";

/**
 * How people put things in a kitchen, which the public sets hardly cover. These templates are too loose to act on as
 * they stand, so they only teach the matcher. Model-written.
 */
export const WORDINGS: Record<string, string[]> = {
  [NONE]: lines(`
    (my sister|he|she|they|Dad|the neighbours|somebody) (set|forgot to set|cancelled|slept through|never sets|ignored) (a|the|their) (timer|alarm|reminder) [yesterday|once|last week|by mistake|for the wrong time]
    (my brother|he|she|they|Mum|the kids|nobody) (turned off|switched on|left on|played|skipped|turned down) the (lights|music|radio|heating|song) [yesterday|last night|again|all day]
    (my wife|he|she|they|Gran) (wrote|lost|forgot|keeps|never reads) (a|the|their) (shopping list|to do list|notes) [at home|yesterday|in a drawer]
    (who invented|what's the history of|where can I buy|what's the point of|how much is|what's the best|why do people use) (a|the) (timer|alarm clock|shopping list|calendar|radio|thermostat|measuring cup)
    (stir|fold|pour|whisk|chop|add|sprinkle|mix) [in] the (onions|cream|flour|stock|herbs|eggs) (and stir|into the pan|to the bowl|and cook for ten minutes|until smooth)
    (purple|tiny|wooden|angry|seven|frozen|happy|old) (monkey|ladder|window|river|trousers|engine|cloud|garden)`),
  "timer.start": lines(`
    ${PLACE} a [{name}] timer on [for {seconds}]
    (the|my) {name} (needs|takes|should take|has to cook for) {seconds} (so time it|start a timer|set the timer|can you time that)
    (I'm|we're) (cooking|boiling|baking|making) {name} (give me|time|timer for|count down) {seconds}
    (beep|buzz|ring|shout|holler|let me know|give me a shout|alert me|chime) (in|after) {seconds}
    (keep an eye on|keep time for|time|watch) the {name} for {seconds}
    {seconds} (on|for) the {name} [timer] [starting now|from now]
    (give|allow) the {name} {seconds} on (a timer|the clock)`),
  "timer.adjust": lines(`
    the {name} (needs|could use|could do with|wants|will need) (another|an extra) {seconds}
    ${PLACE} (another|an extra) {seconds} on (${TIMER}|the {name})
    (make|let) ${TIMER} [run] {seconds} (longer|shorter|less|more)
    {seconds} (more|less|longer|extra) (on|for) (${TIMER}|the {name})
    (trim|shave|drop|lop|chop) {seconds} (off|from) ${TIMER}`),
  "timer.status": lines(`
    how's the {name} (coming along|doing|getting on)
    (is|are) the {name} (nearly|almost) (done|ready) [yet]
    (when|how soon) (will|is|are) (the {name}|${TIMER}) [be] (done|ready|finished|up)
    how (long|much longer|many minutes) (has|have|does|do) the {name} (got|have|need) [left|to go]
    (where are we|how are we doing|what's the situation|how long|how much to go) (on|with) ${TIMER}`),
  "timer.cancel": lines(`
    ${DROP} ${TIMER}
    (I'm|we're) (done|finished) with ${TIMER}
    ${TIMER} (can go|isn't needed|is no longer needed)`),
  "timer.resume": lines(`
    (get|set|start) ${TIMER} (going|running|ticking) again
    (let|have) ${TIMER} (carry on|continue|run on)`),
  "alarm.set": lines(`
    (I|we) (have|need|want|have got) to (be up|get up|be awake|be out of bed) {at}
    ${PLACE} an alarm on {at}
    (I have a flight|there's a delivery|we leave early|I've got a meeting|I'm on the first shift) [tomorrow] [so] (wake me [up]|get me up|set an alarm) {at}
    (turn|switch) (on an alarm|an alarm on) {at}`),
  "alarm.cancel": [`${DROP} ${ALARM}`, `${DROP} (all|all of) (my|the) alarms`],
  "alarm.list": [
    `(what time|when) (is|does) ${ALARM} (going off|go off|due|set for)`,
    "(my|the) next alarm",
    "(tell me|check|see|let me know) (if|whether) (I have|there's) an alarm [set] [for tomorrow|tonight]",
  ],
  "alarm.change": [
    `${ALTER} ${ALARM} [to (six|eight thirty|noon|Friday)]`,
    `(I need|I want) ${ALARM} [to be] (changed|moved|earlier|later)`,
    `[on Friday] ${ALTER} (alarm|${ALARM}) to (go off|ring) {at}`,
  ],
  "reminder.set": lines(`
    (make sure|see that|be sure) (I|we) (remember|don't forget) to {text} [{at}]
    (nudge|prompt|ping|poke|prod|nag|bug|tell) me {at} to {text}
    (I|we) (must|have to|need to|mustn't forget to) {text} {at} (remind me|so remind me|give me a reminder)
    (remind|tell) (Sam|the kids|everyone|my wife) to {text} {at}
    (set up|create|schedule) (daily|weekly|some) reminders (for|to) {text}`),
  "reminder.cancel": [`${DROP} ${REMINDER}`, "(no more|quit|enough) (reminding me|reminders) (to|about) {text}"],
  "reminder.change": [
    `${ALTER} ${REMINDER} [to (six|tomorrow|noon|Friday)]`,
    `${ALTER} the (time|day) (of|on|for) ${REMINDER}`,
  ],
  "list.add": lines(`
    ${PLACE} [some|a few|more] {items} (on|onto|in) ${LIST}
    ${PLACE} (a lemon|an onion|a cucumber|an aubergine|a melon|some {items}) on the list
    {items} (needs to go|should go|has to go|can go|belongs|goes) on ${LIST}
    (there's no|there's no more|we have no|I used up the|we finished the|we're short on|that was the last of the) {items} [left] (add it|put it on ${LIST}|so add some to ${LIST})
    (we|I) (could do with|could use|should buy|must get|need to pick up|need to restock|have to buy) [some|more] {items}
    (there's (hardly any|barely any|not much|no) {items} left|[I think] we've (finished|used up|eaten all) the {items})
    (at|ad|had|and) {items} to ${LIST}
    ${LIST} (needs|is missing|should have) {items}`),
  "list.remove": lines(`
    (${DROP}|knock|scrub|pull|strike) [the] {items} (off|from) ${LIST}
    (I|we) (got|have|found|already have|have plenty of) [the] {items} [so] (take it off|cross it off|remove it from) ${LIST}
    (I|we) (picked up|bought|got) the {items} already
    [the] {items} (can come off|can go from|should come off) ${LIST}`),
  "list.read": lines(`
    (run through|go over|rattle off|remind me what's on|let's hear|bring up|what's left on) ${LIST}
    what (are we|am I) (out of|low on|shopping for|meant to buy)`),
  "list.clear": lines(`
    (start|begin) ${LIST} (again|afresh|over|from scratch)
    (I'm|we're) (done|finished) with ${LIST}
    (blank|nuke|purge|flush|scrub) [out] [everything on] ${LIST}`),
  "note.read": ["what did I (say|write|jot down|tell you|put down) about {about}"],
  "weather.forecast": ["(what's|how's|what is|tell me) the whether [like] [today|tomorrow|outside]"],
  "note.add": [
    "(I want to|let me|can you) (write|jot|note) something down",
    "(keep a note|make a memo|put in my notes|for my notes|log|record a note|take this down) [that] {text}",
  ],
  "home.set": lines(`
    [I'm on my way|we're going out|it's late|I forgot my key] [so] (lock|unlock|open|close) the (front door|back door|garage door|gate|blinds)
    {room} (lights|lamp|fan) (on|off|up|down|to forty percent|brighter|dimmer)
    (can we have|I want|let's have|give me) (the lights|some light|the lamp|the fan|the heating) (on|off) [in the {room}]`),
  "music.stop": ["(quit|stop|cease|enough) playing [jazz|rock|that] [music]"],
};
