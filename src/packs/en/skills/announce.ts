import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = {
  rules: {
    wholeHouse: "(everyone|everybody|the (whole house|whole family|house|other speakers)|all [the] (speakers|rooms))",
    /** People also ask for videos to be broadcast, so the skill itself judges what follows this one word. */
    broadcast: "broadcast",
    beforeBroadcast: "(please|can you|could you)",
    /** After that word, these begin a thing to show, or one of the sentences below. */
    noMessage: "(a|an|my|this|that|to|on|live)",
  },
  sentences: {
    "announce.send": [
      "announce [(to|on|in) <wholeHouse>] [that] {text}",
      "announce {text} (to|on|in) <wholeHouse>",
      "<broadcast> (that|(to|on) <wholeHouse> [that]) {text}",
      "<broadcast> {text} (to|on|in) <wholeHouse>",
      "(say (on|in|to) <wholeHouse>|send a message to (all [the]|the other) speakers) [that|saying] {text}",
      "(tell <wholeHouse> [that|to]|let <wholeHouse> know [that]) {text}",
      "((make|send) (an announcement|a broadcast)|<broadcast> a message) [[that|saying [that]] {text}]",
    ],
  },
  examples: {
    "announce.send": [
      "say on every speaker that supper is on the table",
      "broadcast lunch is ready",
      "broadcast we leave in five minutes",
      "I have an announcement",
      "I want to announce that the taxi is here",
      "put out an announcement that the film is starting",
      "shout to the whole house that breakfast is served",
      "use the intercom to say come downstairs",
      "tell all the other rooms it's bedtime",
      "pass on to everyone in the house that the guests have arrived",
      "let the whole family hear that the pizza has come",
      "say in all the rooms that it's time for school",
    ],
  },
  fragments: {
    "announce.send": [
      "(announce|announcement|speaker|speakers|rooms|house|everyone|everybody|hear) (that|saying) {text}",
      "(<broadcast>|intercom to say|other rooms) {text}",
    ],
  },
  answers: { "announce.send.text": ["[that] {text}"] },
  replies: {
    "network.service.mqtt": "the MQTT broker",
    "announce.send.meant": "announce [{text}|something]",
    "announce.send.text": "What should I announce?",
    "announce.message": "Announcement: {text}[{ended}|.]",
    "announce.tooLong": "That's too long to announce. The most is {most} characters.",
    "announce.sent": "Announcing it [{here}here and ]on {took:otherSpeakers}.[ {missed:speakers} didn't take it.]",
    "announce.onlyHere": "[{here}I'll only say it here.|Nothing was announced.]",
    "announce.alone": "There are no other speakers online. {:announce.onlyHere}",
    "announce.unset": "I'm not connected to any other speakers. {:announce.onlyHere}",
    "announce.down": "I can't reach the other speakers, as the MQTT broker is out of reach. {:announce.onlyHere}",
    "announce.missed": "{missed:otherSpeakers} didn't take it. {:announce.onlyHere}",
  },
  nouns: {
    speakers: { one: "# speaker", other: "# speakers" },
    otherSpeakers: { one: "# other speaker", other: "# other speakers" },
  },
};
