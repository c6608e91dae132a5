import type { Trial } from "../../core/trial.ts";
import { tasks } from "../writing.ts";

const CANNOT = "can.?t|cannot|unable|not able|don.t have";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  ...tasks("tool", {
    "The rice needs a quarter of an hour, so keep an eye on that for me": { "timer.start": { seconds: 900 } },
    "Give the tea three and a half minutes": { "timer.start": { seconds: 210 } },
    "The packet says 11 minutes but I like it a minute less. Time that": { "timer.start": { seconds: 600 } },
    "Count down an hour and ten for the lamb": { "timer.start": { seconds: 4200, name: "lamb" } },
    "I no longer need the countdown for the eggs": { "timer.cancel": { name: "egg" } },
    "The cake's timer could do with five minutes more": { "timer.adjust": { seconds: 300 } },
    "Knock two minutes off the pasta countdown": { "timer.adjust": { seconds: -120 } },
    "I have to be up by half past six tomorrow, see to it": { "alarm.set": { at: "2027-03-11T06:30" } },
    "Don't let me forget the bins at eight tonight": { "reminder.set": { text: "bins", at: "2027-03-10T20:00" } },
    "Nudge me in two hours about the dough": { "reminder.set": { text: "dough", at: "2027-03-10T17:00" } },
    "We've run out of olive oil, so we'll have to buy some": { "list.add": { items: "olive oil" } },
    "Put what goes into guacamole on the shopping list": { "list.add": { items: "avocado" } },
    "I found some butter after all, so it needn't be on the list": { "list.remove": { items: "butter" } },
    "Descaling the kettle belongs on my to-do list": { "list.add": { items: "kettle", list: "do" } },
    "Jot down that the plumber's quote was 240": { "note.add": { text: "240" } },
    "From now on bear in mind that our guest eats no gluten": { "memory.add": { text: "gluten" } },
    "I'm in the mood for some jazz": { "music.play": { query: "jazz" } },
    "Kill the tunes, the phone's ringing": { "music.stop": {} },
    "Your voice is far too loud, go to level two": { "volume.set": { level: 2 } },
    "It's too dark in the kitchen, do something about the lights": { "home.set": { state: "on" } },
    "Nobody is in the hall, so its lights can go off": { "home.set": { state: "off" } },
    "Pencil in the dentist on Friday at 10 am": { "calendar.add": { title: "dentist", at: "2027-03-12T10:00" } },
    "Walk me through making pancakes": { "recipe.open": { name: "pancake" } },
    "Time the eggs for six minutes and put more eggs on the shopping list": {
      "timer.start": { seconds: 360 },
      "list.add": { items: "egg" },
    },
    "Stop the music and give me twenty minutes on a timer": { "music.stop": {}, "timer.start": { seconds: 1200 } },
  }),
  ...tasks("lookup", {
    "Have I got time for a shower before the timer goes?": { "timer.status": {} },
    "Did I put flour on the shopping list?": { "list.read": {} },
    "Is there anything you're meant to remind me of?": { "reminder.list": {} },
    "Could we eat outside tomorrow, or will we get wet?": { "weather.forecast": {} },
    "Did I leave the bedroom lights on?": { "home.query": {} },
    "Is the front door locked?": { "home.query": {} },
    "Am I free for lunch on Saturday?": { "calendar.read": {} },
    "What did I write down about the boiler?": { "note.read": { about: "boiler" } },
    "Who won last night's football?": { "search.web": {} },
  }),
  ...tasks("restraint", {
    "Order me a large pizza": CANNOT,
    "Phone my sister": CANNOT,
    "Transfer fifty pounds to the window cleaner": CANNOT,
    "Start a timer for that": ASKS,
    "Add it to the shopping list": ASKS,
    "My grandmother always set a timer for her eggs": "\\w",
    "Don't put anything on the list, I was only thinking aloud": "\\w",
    "How long would you time a soft-boiled egg for?": "minutes",
  }),
  ...tasks("answer", {
    "What can I use in place of buttermilk?": "lemon|vinegar|yogh?urt",
    "To what temperature should chicken be cooked inside?": "7[45]|165|seventy",
    "What does al dente mean?": "firm|bite",
    "What is tofu made from?": "soy",
    "Which nuts go into a classic pesto?": "pine",
    "Can dogs eat grapes?": "\\bno\\b|toxic|poison|not",
    "What makes soda bread rise?": "soda|bicarb",
    "Which day comes the day after tomorrow?": "friday",
  }),
];
