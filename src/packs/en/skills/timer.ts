import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  rules: {
    timer: "(timer|countdown|count down|kitchen timer)",
    timers: "(timers|countdowns)",
    newTimer: "[a|an|the|my|another|new|a new|a quick|a second|one more|me a|me an|us a|up a]",
    startTimer:
      "(set|start|create|make|begin|add|put|put on|pop on|turn on|run|give|get|do|have|i need|i want|i would like|i'd like)",
    called: "(called|named|labelled|labeled|and call it|and name it|call it|for|for the|for my|for some) {name}",
    forLength: "((for|to|of|on|at) [about|around|like|exactly] {seconds:looseDuration}|[in] {seconds})",
    oneTimer: `[the|my|this|that|our|a] [current|running|paused|existing|active] (
        <timer> [(for|called|named) [the|my] {name} | (for|of) {length}]
      | {name} <timer> | {length} [{name}] <timer> | {position} [{length}|{name}] <timer>)`,
    allTimers: `(((all|both) [of] [the|my|our] | the | my | our) [running|active|current] [{length}|{name}] <timers>
      | <timers> | every <timer> | all <timer>) {all=true}
      [(except [for]|but [not]|apart from|other than) [the|my] {except} [one|<timer>|<timers>]]`,
    theTimer: "(<oneTimer>|<allTimers>)",
    isLeft: "(left|remaining|to go|remains|remain)",
    timed: "(<theTimer>|(the|my) {name})",
    anotherUnit: "(another|an extra) (minute {seconds=60}|hour {seconds=3600})",
    addTime:
      "(add [on]|put [on]|tack on|throw [on]|stick [on]|extend|increase|lengthen|prolong|delay|bump [up]|push back)",
    takeTime:
      "(take [off|away]|remove|delete|subtract|knock [off]|cut|deduct|shave [off]|drop|trim|shorten|reduce|decrease)",
  },
  sentences: {
    "timer.start": [
      "[<startTimer>] <newTimer> <timer> [on|going] <forLength> [<called>]",
      "[<startTimer>] <newTimer> <timer> [on|going] <called> <forLength>",
      "<startTimer> <newTimer> {name} <timer> [on|going] <forLength>",
      "[a|an] {name} <timer> <forLength>",
      "[<startTimer>] <newTimer> <timer> {name:dish} <forLength>",
      "[<startTimer>] <newTimer> {seconds} [long] ({name} <timer>|<timer> [on|going] [<called>])",
      "<startTimer> <newTimer> ({name} <timer>|<timer> [<called>])",
      "(new|another) timer",
      "(another [one]|one) (for {seconds} [<called>]|<called> for {seconds})",
      "<startTimer> ([two|2|three|3] <timers> one|[two|2] <timers>) (for {seconds} [<called>]|<called> for {seconds})",
      "<startTimer> <newTimer> ({name} <timer>|<timer>) (to (go off|ring) (in|after)|that (goes off|rings) (in|after)|set for) {seconds}",
      "[<startTimer>] <newTimer> <timer> [for] {seconds} on (the|my) {name}",
      "time [the|my|some] {name} for {seconds:looseDuration}",
      "(time [me] [for]|(count|start counting) down [from|for]|countdown [from]|give me|set) {seconds} [for [the|my] {name}]",
      "(put|set) {seconds} on (a|the) clock",
      "(put|set) {seconds:freshDuration} on (a|the) timer",
      "{seconds} for (the|my) {name}",
      "(tell me|let me know) when {seconds} (is|are|has|have) (up|passed|gone by|over)",
    ],
    "timer.cancel": [
      "(cancel|stop|delete|remove|clear|end|kill|dismiss|scrap|ditch|drop|abort|(chuck|throw) (out|away)|forget [about]|get rid of|(turn|switch|shut) off) <theTimer>",
      "(turn|switch|shut) <theTimer> off",
      "<theTimer> (off|stop|cancel)",
      "i don't need <theTimer> [any more|anymore]",
    ],
    "timer.status": [
      "how (much time|much longer|much more time|much|long|many minutes|many seconds) [is|is there|are|do i have|do we have|have i got|has] [<isLeft>] (on|for|in|of) <theTimer>",
      "how (much time|much longer|long|many minutes) [is|is there|are|do i have|do we have|have i got] <isLeft> [(on|for) [the|my] {name}]",
      "how much longer [(on|for) [the|my] {name}]",
      "how (long|much longer|much time) (until|till|before) (<oneTimer>|(the|my) {name}) (is done|are done|is ready|are ready|is up|goes off|rings|ends|finishes)",
      "how (much time|long) (does|has) <oneTimer> (have|got) [<isLeft>]",
      "(what's|what is) [the time] <isLeft> on <theTimer>",
      "[time] <isLeft> [on <theTimer>]",
      "(check [on]|show [me]|list|how is|how's|how are|where is|where's|where are|what are|[what's the|what is the] status of) <theTimer> [doing|at]",
      "<theTimer> status",
      "when (does|will) <oneTimer> (go off|ring|end|finish|be (done|up))",
      "how (long|much time) (on|has|have) (the|my) {name} (got [<isLeft>]|<isLeft>)",
      "(what|which|how many) <timers> (are [there]|do i have|have i got) [running|set|on|going]",
      "(are there|do i have|have i got|is there) (any <timers>|a <timer>) [running|set|on|going]",
      "is <oneTimer> [still] (running|on|going|done|finished|paused) [yet]",
    ],
    "timer.pause": [
      "(pause|hold|freeze|suspend) <theTimer>",
      "pause (the|my) {name:dish}",
      "put <theTimer> on (hold|pause)",
      "<theTimer> pause",
    ],
    "timer.resume": [
      "(resume|continue|unpause|un pause|unfreeze|carry on with) <theTimer>",
      "keep <theTimer> going",
      "(resume|unpause) (the|my) {name:dish}",
      "(start up <theTimer>|start <theTimer> up) again",
      "start <theTimer> back up",
    ],
    "timer.restart": [
      "(restart|reset|repeat|redo) <theTimer> [(to|for|at|with) {seconds:looseDuration}]",
      "start <theTimer> (again|over [again]|from the beginning)",
      "(change|switch) <oneTimer> [from {length:looseDuration}] to {seconds:looseDuration} [instead]",
      "make <oneTimer> {seconds} [instead]",
    ],
    "timer.adjust": [
      "(add [on]|put) [another|an extra|an additional] {seconds} [(to|on|onto) (<theTimer>|(the|my) {name})]",
      "(extend|increase|lengthen|delay) <theTimer> (by|for|with) [another] {seconds:looseDuration}",
      "give (<theTimer>|(the|my) {name}|it) [another|an extra] {seconds}",
      "(take [off|away]|remove|delete|subtract|knock|cut|shave|deduct) {seconds:lessDuration} (off [of]|from) (<theTimer>|(the|my) {name})",
      "(take off|subtract|knock off) {seconds:lessDuration}",
      "(take|knock) {seconds:lessDuration} off",
      "(shorten|reduce|decrease|cut) <theTimer> (by|for) {seconds:lessDuration}",
      "(give|make) <timed> {seconds} longer",
      "(add <anotherUnit> [to <timed>]|give (<timed>|it) <anotherUnit>)",
      "add [some|more] time to <theTimer>",
      "extend <theTimer>",
    ],
    "timer.rename": [
      "rename <oneTimer> [(to|as) {newName}]",
      "(call|name|label) (the|my|this|that) [{length}] timer {newName}",
    ],
  },
  followOns: {
    timer: {
      "timer.cancel": ["(cancel|delete|remove|scrap) (it|that [one])"],
      "timer.pause": ["(pause|hold) (it|that [one])"],
      "timer.resume": [
        "(resume|continue|unpause) [it|that [one]]",
        "(let it (run|go|carry on)|(keep|get) it going) [again]",
      ],
      "timer.restart": [
        "(restart|reset) (it|that [one])",
        "start (it|that) (again|over)",
        "[no] (make (it|that)|change (it|that) to|i (said|meant)) {seconds:looseDuration} [instead]",
        "no [wait|sorry] {seconds:looseDuration} [instead]",
      ],
      "timer.adjust": [
        "(add|give it) [another] {seconds} [to (it|that)]",
        "(another {seconds}|<anotherUnit>|{seconds:looseDuration} more (minute|minutes))",
        "take {seconds:lessDuration} off [it|that]",
      ],
      "timer.status": [
        "how (long|much time|much longer) [is] <isLeft> on (it|that [one])",
        "(when|what time) (will|does) (it|that) (go off|ring|end|finish|be (done|ready))",
      ],
      "timer.rename": ["((call|name) (it|that)|rename (it|that) [to|as]) {newName}"],
    },
  },
  examples: {
    "timer.start": lines(`
      I'm boiling eggs, so give me seven minutes on a timer
      get a countdown going for twenty minutes
      chuck a timer on for a quarter of an hour
      the rice needs twelve minutes, time it
      the cake has to bake for forty minutes, start timing
      beep after three minutes
      give me a shout in ten minutes
      ping me in half an hour
      buzz me when five minutes have gone by
      keep track of eight minutes for the noodles
      I need the clock running for two hours
      fire up a tea timer, four minutes
      can I get six minutes for the broccoli
      count off ninety seconds for me
      kick off a timer for the bread
      twenty five minutes on the timer
      start timing the potatoes
      let me know when it has been eleven minutes
      time this for five minutes
      ring in fifteen minutes`),
    "timer.cancel": lines(`
      I'm done with the pasta timer
      we don't need that timer after all
      ditch the egg timer
      you can drop the countdown now
      abort the timer
      lose the ten minute timer
      never mind the rice timer
      no more timers
      wipe out every timer
      call off the timer for the chicken
      stop timing the potatoes
      quit counting down
      bin that timer
      the bread is out, so get rid of its timer`),
    "timer.status": lines(`
      how long has the pasta got
      is the rice nearly done
      how are we doing on the timer
      how far along is the egg timer
      when is the chicken ready
      how many more minutes for the cake
      is my timer about to go off
      what does the timer say
      tell me what's remaining on the countdown
      have I got any timers going
      give me an update on the timers
      how much longer do the potatoes need
      are the eggs done yet
      how long to go
      did I set a timer
      what timers are running at the moment`),
    "timer.pause": lines(`
      hold the timer for a moment
      stop the timer for a second, I'll carry on later
      halt the countdown for now
      take a break on the pasta timer
      temporarily stop the rice timer
      hang on, pause that timer
      put the countdown on ice
      hit pause on the egg timer
      I need the timer paused
      make the timer wait`),
    "timer.resume": lines(`
      get the timer going again
      carry on timing the rice
      pick the timer up where it left off
      let the pasta timer run again
      take the timer off pause
      go on with the countdown
      keep counting down
      I'm back, continue the timer
      turn the egg timer back on
      I need the timer resumed`),
    "timer.restart": lines(`
      run the egg timer once more
      take the timer back to the start
      begin the pasta timer from scratch
      do the same timer again
      start the countdown afresh
      wind the timer back to the beginning
      I need the rice timer restarted
      from the top with the timer
      the timer should be twenty minutes instead
      reset the clock on the bread`),
    "timer.adjust": lines(`
      the pasta needs two more minutes
      tack five minutes onto the timer
      I need another minute on the eggs
      let the rice timer run three minutes longer
      shave thirty seconds off the tea timer
      two minutes less on the timer
      push the timer back by ten minutes
      bump the cake timer up by five minutes
      make the timer a minute shorter
      five more minutes on the chicken
      the timer needs a bit more time
      bring the timer down by two minutes`),
    "timer.rename": lines(`
      give the timer a different name
      change the name of the rice timer to risotto
      I want that timer renamed
      relabel the egg timer as custard
      the timer has the wrong name, rename it`),
  },
  fragments: {
    "timer.rename": ["<oneTimer>", "(to|as) {newName}"],
    "timer.start": [
      "[for|in|after|of|about] {seconds} [long]",
      "<timer> (for|to|of|at) {seconds:looseDuration}",
      "{name} <timer>",
      "(called|named|call it|name it|for [the|my|some|these|this]|on (the|my)) {name}",
      "(time|timing|boiling|baking|cooking|steaming|roasting|making|steeping|give) [the|my|some|a|an] {name}",
      "(the|my|these) {name} (need|needs|take|takes|has|have|is|are|should|will)",
    ],
    "timer.cancel": ["<theTimer>", "(timing|for|on) [the|my] {name}", "(the|my) {name} (is|are|one)"],
    "timer.status": ["<theTimer>", "(for|on|how's|is|are|has|have|do|does|until|till|before|will) (the|my) {name}"],
    "timer.pause": [
      "<theTimer>",
      "(timing|for|on) (the|my) {name}",
      "for (a|one) (second|minute|moment|sec|break|while)",
    ],
    "timer.resume": ["<theTimer>", "(timing|for|on) (the|my) {name}"],
    "timer.restart": ["<theTimer>", "(to|for|at|with|be) {seconds}", "(timing|for|on) (the|my) {name}"],
    "timer.adjust": [
      "<theTimer>",
      "(for|on|to|onto|off|from|give) (the|my) {name}",
      "<anotherUnit>",
      "{seconds:looseDuration} (more|extra) (minute|minutes)",
      "(the|my) {name} (need|needs|could use|could do with)",
      "(<addTime>|another|an extra|an additional|needs|need|give (me|it|them)|plus) {seconds}",
      "{seconds} (longer|later|more|extra|(to|on|onto) <timed>)",
      "(<addTime> <timed> [up|back]|(push|move|put|bring|turn) <timed> (back|up)) [by|for|with] {seconds}",
      "(<takeTime>|minus) {seconds:lessDuration} [(off [of]|from|on) <timed>]",
      "{seconds:lessDuration} (less|fewer|shorter|sooner|earlier|off [of]|from) [[on|for] <timed>]",
      "(<takeTime> <timed> [down|short]|(bring|turn|move) <timed> (down|forward)) (by|for) {seconds:lessDuration}",
    ],
  },
  answers: {
    "timer.rename.newName": ["[call it|name it] {newName}"],
    "timer.start.seconds": ["[no] [for|make it|i said] {seconds:looseDuration} [please]"],
    "timer.adjust.seconds": [
      "[add|by] {seconds:looseDuration} [please]",
      "<takeTime> {seconds:lessDuration} [off]",
      "{seconds:lessDuration} (less|off)",
    ],
    "timer.which": [
      "[the|my] ({name}|{length}|{position} [{length}]) [one|timer] [please]",
      "the one (for|called) [the] ({name}|{length})",
      "(both|all) [of them|timers] {all=true}",
      "[number] (one {position=1}|two {position=2}|three {position=3}|four {position=4})",
    ],
  },
  replies: {
    timer: "[{name}|{askedSeconds:length}] timer",
    "timer.named":
      "[{all}all the timers but {except}|{all}all the timers|the {name} timer|the {length:length} timer|the timer]",
    "timer.start.meant": "set a timer[ for {seconds:duration}][, called {name}]",
    "timer.cancel.meant": "cancel {:timer.named}",
    "timer.status.meant": "check {:timer.named}",
    "timer.pause.meant": "pause {:timer.named}",
    "timer.resume.meant": "resume {:timer.named}",
    "timer.restart.meant": "restart {:timer.named}[ for {seconds:duration}]",
    "timer.adjust.meant": "change {:timer.named}[ by {seconds:duration}]",
    "timer.rename.meant": "rename {:timer.named}",
    "timer.rename.newName": "What should I call it?",
    "timer.renamed": "The {:timer} is now the {newName} timer.",
    "timer.renamed.undo": "Undone. It's the {:timer} again.",
    "timer.started": "[{name} ]timer set for {seconds:duration}.",
    "timer.started.undo": "Undone. I cancelled the {:timer}.",
    "timer.start.seconds": "For how long?",
    "timer.adjust.seconds": "How much time should I add, or take off?",
    "timer.tooShort": "A timer has to be at least one second long.",
    "timer.tooLong": "A timer can be at most {most:duration} long.",
    "timer.tooMany": "There are already {most} timers. Cancel one first.",
    "timer.none": "There are no timers.",
    "timer.missing": "There's no [{name}|{length:length}|such] timer. You have {others:timer.the}.",
    "timer.noOther": "There are no other timers.",
    "timer.the": "the {:timer}",
    "timer.which": "Which one: {choices:timer.the:or}?",
    "timer.whichAlike": "Which one: {choices:timer.placed:or}?",
    "timer.placed": "the {position:ordinal}[, for {name},] with {left:duration} left",
    "timer.whichOfMany": "There are {choices:count} timers. Which one?",
    "timer.cancelled": "Cancelled the {:timer}.",
    "timer.cancelled.undo": "Undone. The {:timer} is back.",
    "timer.cancelled.all": "Cancelled {count} timers.",
    "timer.cancelled.all.undo": "Undone. The {count} timers are back.",
    "timer.status": "[You have {count} timers. ]{soonest:timer.state:sentences}[ And {more} more after that.]",
    "timer.state":
      "[{over}the {:timer} has finished.|{paused}the {:timer} is paused, with {left:duration} left.|{left:duration} left on the {:timer}.]",
    "timer.paused": "Paused the {:timer}, with {left:duration} left.",
    "timer.paused.undo": "Undone. The {:timer} is running, as if never paused.",
    "timer.paused.all": "Paused {count} timers.",
    "timer.paused.already": "The {:timer} is already paused.",
    "timer.paused.already.all": "They are already paused.",
    "timer.resumed": "Resumed the {:timer}, with {left:duration} left.",
    "timer.resumed.undo": "Undone. The {:timer} is paused again.",
    "timer.resumed.all": "Resumed {count} timers.",
    "timer.resumed.already": "The {:timer} is already running.",
    "timer.resumed.already.all": "They are already running.",
    "timer.restarted": "Restarted the [{name} ]timer for {askedSeconds:duration}.",
    "timer.restarted.undo": "Undone. The [{name} ]timer is as it was.",
    "timer.restarted.all": "Restarted {count} timers.",
    "timer.lengthened": "Added {seconds:duration}. {:timer.left}",
    "timer.lengthened.undo": "Undone. I took the {seconds:duration} off again.",
    "timer.lengthened.all": "Added {seconds:duration} to {count} timers.",
    "timer.shortened": "Took off {seconds:duration}. {:timer.left}",
    "timer.shortened.undo": "Undone. I put the {seconds:duration} back on.",
    "timer.shortened.all": "Took {seconds:duration} off {count} timers.",
    "timer.left": "The [{name} ]timer has {left:duration} left.",
    "timer.notThatMuch": "The {:timer} has only {left:duration} left, so I haven't changed it.",
    "timer.ringing": "Your {:timer} is done.",
    "timer.missed": "Your {:timer} finished {ago:duration} ago.",
  },
};
