import type { SkillText } from "../../../core/pack.ts";

const otherDay = "(and|what about|how about) [for] {when}";

export const text: SkillText = {
  rules: {
    calendarOwn: "(my|our|the) [family] (calendar|diary)",
    calendarMine: "(<calendarOwn>|(my|our) (schedule|agenda))",
    calendarWhen: "([for] {when}|(for|in|over) the (next {days} days|next few days {days=3}|week ahead {days=7}))",
    calendarHave: "(do (i|we) have|have (i|we) got)",
    calendarThings: "(appointments|meetings|plans|calendar events)",
    calendarTime: `([for] {at} [(to {orBefore=true}|until|till) {until:looseMoment}|for {seconds}|[for] <calendarAllDay>]|for {at:looseMoment}
      |[[for] {at}] (from {at:looseMoment} ((to|until|till) {until:looseMoment}|for {seconds})|between {at:looseMoment} and {until:looseMoment})
      |<calendarAllDay> {at})`,
    calendarAllDay: "(all day|the whole day) {allDay=true}",
    // The code reads these two as plain lists: words that a title may lack, and ways to ask when something is.
    calendarKind: "(appointment|meeting|event|booking|visit|lesson|session)",
    calendarWhenIs: `(when is|when's|when are|what time is|what time's|what day is|where is|where's|when do i have
      |when do we have|when am i seeing|when do i see|when am i going|when are we going|when am i|do i have|do we have)`,
  },
  sentences: {
    "calendar.read": [
      "(what's|what is|what was|what <calendarHave>|what did (i|we) have|[is there|<calendarHave>] anything) [next {next=true}] (on|in) <calendarMine> [<calendarWhen>]",
      "(<showMe>|what's|what is|how's|how is|(what|how) does) <calendarMine> [[look|looking] [like]] [<calendarWhen>]",
      "(what|which|how many) <calendarThings> <calendarHave> [<calendarWhen>]",
      "(<calendarHave> any|what are (my|our)|<showMe> (my|our)) <calendarThings> [<calendarWhen>]",
      "(what <calendarHave> [on|going on|planned]|<calendarHave> anything [on|planned]|what (am i|are we) doing|what's on|[is there] anything on|what did (i|we) have on) <calendarWhen> {wide=true}",
      "(what's|what is|when's|when is|what time is|where's|where is) (my|our) next (appointment|meeting|[calendar] event) {next=true}",
      "(when's|when is|what time is|what day is) (my|our) [next] {title:name} (appointment|meeting) [{when}]",
      "(when's|when is|what time is|is [there]) {title} (on|in) <calendarOwn> [{when}]",
      "((am i|are we) (free|busy|available)|is <calendarMine> (free|clear)) [<calendarWhen>] {free=true}",
    ],
    "calendar.add": [
      "(add|put|schedule) [a|an] {title} [<calendarTime>] (to|on|in|into) <calendarOwn> [<calendarTime>]",
      "(add|put) [something] (to|on|in) <calendarOwn> [<calendarTime>]",
      "(add|put) (to|on|in) <calendarOwn> {title} [<calendarTime>]",
      "((add|create|put) (a|an) [new]|new) [all day {allDay=true}] ([calendar] event|calendar entry|appointment) [(to|on|in) <calendarOwn>] [<calendarTime>] [(called|named|for) {title} [<calendarTime>]]",
    ],
    "calendar.remove": [
      "((delete|remove|cancel) {title} from|take {title} (off|out of)) <calendarOwn>",
      "i don't want {title} (in|on) <calendarOwn> [any more|anymore]",
    ],
  },
  followOns: {
    calendar: { "calendar.read": [otherDay] },
    calendarBegun: { "calendar.read": ["(go on|what else|[read] the rest)", `${otherDay} {from=0} {days=0}`] },
    calendarEvent: { "calendar.read": ["[and] [what's|when's] [the one] after that", `${otherDay} {from=0}`] },
    calendarAdded: { "calendar.remove": ["(delete|remove|cancel) (it|that event)"] },
  },
  answers: {
    "calendar.whichDay": ["{narrowed:looseMoment}"],
    "calendar.add.title": ["[call it|it's] {title} [<calendarTime>]"],
    "calendar.add.at": [
      "[it's] <calendarTime>",
      "{at:looseMoment} [(to {orBefore=true}|until|till) {until:looseMoment}|for {seconds}]",
      "[it's|make it] <calendarAllDay>",
    ],
  },
  examples: {
    "calendar.read": [
      "what does the calendar say for Thursday",
      "go through my appointments for tomorrow",
      "is there anything in the diary this weekend",
      "how full is my calendar next week",
      "have we got any plans on Saturday night",
      "tell me what meetings I've got this afternoon",
      "any appointments today",
      "what's coming up on my calendar",
      "is my calendar empty on Monday",
      "am I booked up on Tuesday morning",
      "do I have any free time tomorrow afternoon",
      "what time is my first meeting tomorrow",
      "look up the school play in my calendar",
      "read out today's calendar",
      "what's the next thing in my diary",
      "run me through this week's agenda",
    ],
    "calendar.add": [
      "stick the school play in the calendar for Friday at six",
      "make a calendar entry for lunch with Sam tomorrow at noon",
      "I need a new event in my calendar",
      "block out Thursday afternoon in my calendar for the move",
      "pencil in dinner with the neighbours on Saturday at seven",
      "write the vet in the diary for Monday at ten",
      "mark the third of May as a day off in my calendar",
      "schedule a meeting with the plumber tomorrow at nine",
      "add a dentist appointment on Tuesday at four",
      "save parents' evening to our calendar",
      "set up a calendar event for football on Sunday morning",
      "enter the book club in my calendar next Wednesday at eight",
    ],
    "calendar.remove": [
      "get rid of the calendar event I just added",
      "wipe the dentist off my calendar",
      "scrub lunch with Sam from the diary",
      "the party is off, so drop it from the calendar",
      "delete the calendar entry for the vet",
      "erase football from our calendar",
      "clear that appointment out of my diary",
      "I don't want the book club in my calendar any more",
      "cross the school play out of the calendar",
      "remove the calendar event called yoga",
    ],
  },
  fragments: {
    "calendar.read": [
      "<calendarWhen>",
      "(next (thing|event|appointment|meeting)|coming up) {next=true}",
      "(free|busy|booked|available|empty) {free=true}",
      "(look up|look for|find) {title} (in|on) <calendarMine>",
    ],
    "calendar.add": [
      "<calendarTime>",
      "(add|put|stick|pop|write|save|enter|mark|schedule|book|pencil in) [a|an] {title} ([<calendarTime>] (to|on|in|into) <calendarMine>|<calendarTime>)",
      "(event|entry|calendar|diary) (for|called) {title} [<calendarTime>]",
      "(all day|day off) {allDay=true}",
    ],
    "calendar.remove": [
      "(wipe|scrub|erase|drop|cross|clear|delete|remove|cancel) {title} (from|off|out of) <calendarMine>",
      "(event|entry) (for|called) {title}",
    ],
  },
  replies: {
    "calendar.read.meant": "[look for {title} in|read] the calendar",
    "calendar.add.meant": "add [{title}|an event] to the calendar",
    "calendar.remove.meant": "delete [{title}|an event] from the calendar",
    "network.service.calendar": "the calendar server",
    "consent.calendar":
      "To read your calendar, I'd contact [{hosts}|{host}], on the internet. Is that okay: yes, no, always or never?",
    "consent.calendar.add":
      "I'd send the event, {title}, to {host}, on the internet. Is that okay: yes, no, always or never?",
    "consent.calendar.remove":
      "To delete it, I'd contact {host}, on the internet. Is that okay: yes, no, always or never?",
    "calendar.none":
      "No calendar is set up. To add one, put an iCal link in the setting calendar.links, or a CalDAV server in calendar.url.",
    "calendar.linksOnly":
      "I can only read a calendar link. To add events, I need a CalDAV server in the setting calendar.url.",
    "calendar.login": "The calendar server refused my login. It may need an app password.",
    "calendar.noCalendars": "I found no calendars at the address in the setting calendar.url.",
    "calendar.unknownName": "The server has no calendar of the name in my settings. Skillet doctor can tell you more.",
    "calendar.readOnly": "I'm not allowed to add to that calendar.",
    "calendar.unconfirmed":
      "The calendar server didn't confirm it, so I can't tell whether it was added. Please check.",
    "calendar.partly": "I couldn't check [{count}|one] of your calendars, so there may be more.",
    "calendar.stale": "I last managed to read the calendar {atMs:moment}, so it may have changed.",
    "calendar.skipped": "There are entries that I couldn't read, though.",

    "calendar.on": "[{today}today|{tomorrow}tomorrow|{yesterday}yesterday|on {day:day}]",
    "calendar.when":
      "[in the next {count} days|from {first:day} to {last:day}|{each:calendar.on}|{today}{part:weather.this}|{:calendar.on} {part}|{:calendar.on} at {atMs:localTime}|{:calendar.on}]",
    "calendar.title": "[{title}|an untitled event]",
    "calendar.event":
      "{:calendar.title}[{withEnd} from {startMs:localTime} to {endMs:localTime}| at {startMs:localTime}| until {endMs:localTime}][ until {lastDay:day}]",
    "calendar.day":
      "[{terse}{when:calendar.when},|{rest}Still to come {when:calendar.when}:|{past}{when:calendar.when} you had|{when:calendar.when} you have] {events:calendar.event}.",
    "calendar.more": "And {more} more after that.",
    "calendar.noMore": "That's all I can see.",
    "calendar.nothing":
      "[{sure}{past}There was|{sure}There's|I can see] nothing[{rest} more] on the calendar {when:calendar.when}.",
    "calendar.free":
      "[{sure}You're|As far as I can see, you're] free {when:calendar.when}.[ The calendar only has {events:calendar.event}.]",
    "calendar.notFound":
      "[I can't find anything like {title:turned}|{sure}There's nothing|I can see nothing] on the calendar [{when:calendar.when}|in the year ahead].",
    "calendar.at": "[{long}from {day:day}|{on:calendar.on}][ at {startMs:localTime}][ until {lastDay:day}]",
    "calendar.place": "[ The place is {place}.]",
    "calendar.next": "Next is {:calendar.title}, {:calendar.at}.{:calendar.place}",
    "calendar.until": "[, until {lastDay:day}|, until {endMs:localTime}]",
    "calendar.found":
      "{:calendar.title} [{underWay}is on now{:calendar.until}|{past}was {:calendar.at}|is {:calendar.at}].{:calendar.place}",

    "calendar.whole":
      "{title}, [{long}{:calendar.at}|{on:calendar.on} from {startMs:localTime} to {endMs:localTime}|{on:calendar.on}, all day]",
    "calendar.add.title": "What's the event called?",
    "calendar.add.at":
      "[{trouble:unclearDay}|{timeOnly}At what time, or is it all day?|{allDay}Which day?|When is it?]",
    "calendar.add.repeats": "I can only add single events to the calendar. I can set a reminder that repeats.",
    "calendar.add.past": "{day:day} has already passed.",
    "calendar.add.length": "An event has to end after it starts, and within {most} days.",
    "calendar.add.tooLong": "That title is too long. It can have up to {most} letters.",
    "calendar.added": "Added to [{calendar}|the calendar]: {:calendar.whole}.[ It overlaps with {clash}.]",
    "calendar.added.undo": "Undone. I deleted {title} from the calendar.",
    "calendar.already": "That's already on the calendar: {:calendar.whole}.",
    "calendar.removed": "Deleted from the calendar: {:calendar.whole}.",
    "calendar.removed.confirm": "Delete {:calendar.whole}?",
    "calendar.remove.failed": "The event may still be on the calendar.",
    "calendar.remove.notMine": "I can only delete events that I added lately. Use your calendar app for that one.",
    "calendar.remove.several": "I added more than one like that. Use your calendar app to choose.",
  },
};
