import type { Data } from "../../core/line.ts";
import type { Trial } from "../../core/trial.ts";

const calling =
  (kind: Trial["kind"]) =>
  (request: string, calls: Record<string, Data>): Trial => ({ kind, request, calls });
const saying =
  (kind: Trial["kind"]) =>
  (request: string, says: string): Trial => ({ kind, request, says });
const [tool, lookup, restraint, answer] = [calling("tool"), calling("lookup"), saying("restraint"), saying("answer")];

const CANNOT = "can.?t|cannot|unable|not able|don.t have";
const ASKS = "\\?\\s*$";

/** The time is taken to be Wednesday 10 March 2027 at 15:00. The expected results are model-labelled. */
export const trials: Trial[] = [
  tool("The rice needs a quarter of an hour, so keep an eye on that for me", { "timer.start": { seconds: 900 } }),
  tool("Give the tea three and a half minutes", { "timer.start": { seconds: 210 } }),
  tool("The packet says 11 minutes but I like it a minute less. Time that", { "timer.start": { seconds: 600 } }),
  tool("Count down an hour and ten for the lamb", { "timer.start": { seconds: 4200, name: "lamb" } }),
  tool("I no longer need the countdown for the eggs", { "timer.cancel": { name: "egg" } }),
  tool("The cake's timer could do with five minutes more", { "timer.adjust": { seconds: 300 } }),
  tool("Knock two minutes off the pasta countdown", { "timer.adjust": { seconds: -120 } }),
  tool("I have to be up by half past six tomorrow, see to it", { "alarm.set": { at: "2027-03-11T06:30" } }),
  tool("Don't let me forget the bins at eight tonight", { "reminder.set": { text: "bins", at: "2027-03-10T20:00" } }),
  tool("Nudge me in two hours about the dough", { "reminder.set": { text: "dough", at: "2027-03-10T17:00" } }),
  tool("We've run out of olive oil, so we'll have to buy some", { "list.add": { items: "olive oil" } }),
  tool("Put what goes into guacamole on the shopping list", { "list.add": { items: "avocado" } }),
  tool("I found some butter after all, so it needn't be on the list", { "list.remove": { items: "butter" } }),
  tool("Descaling the kettle belongs on my to-do list", { "list.add": { items: "kettle", list: "do" } }),
  tool("Jot down that the plumber's quote was 240", { "note.add": { text: "240" } }),
  tool("From now on bear in mind that our guest eats no gluten", { "memory.add": { text: "gluten" } }),
  tool("I'm in the mood for some jazz", { "music.play": { query: "jazz" } }),
  tool("Kill the tunes, the phone's ringing", { "music.stop": {} }),
  tool("Your voice is far too loud, go to level two", { "volume.set": { level: 2 } }),
  tool("It's too dark in the kitchen, do something about the lights", { "home.set": { state: "on" } }),
  tool("Nobody is in the hall, so its lights can go off", { "home.set": { state: "off" } }),
  tool("Pencil in the dentist on Friday at 10 am", { "calendar.add": { title: "dentist", at: "2027-03-12T10:00" } }),
  tool("Walk me through making pancakes", { "recipe.open": { name: "pancake" } }),
  tool("Time the eggs for six minutes and put more eggs on the shopping list", {
    "timer.start": { seconds: 360 },
    "list.add": { items: "egg" },
  }),
  tool("Stop the music and give me twenty minutes on a timer", { "music.stop": {}, "timer.start": { seconds: 1200 } }),

  lookup("Have I got time for a shower before the timer goes?", { "timer.status": {} }),
  lookup("Did I put flour on the shopping list?", { "list.read": {} }),
  lookup("Is there anything you're meant to remind me of?", { "reminder.list": {} }),
  lookup("Could we eat outside tomorrow, or will we get wet?", { "weather.forecast": {} }),
  lookup("Did I leave the bedroom lights on?", { "home.query": {} }),
  lookup("Is the front door locked?", { "home.query": {} }),
  lookup("Am I free for lunch on Saturday?", { "calendar.read": {} }),
  lookup("What did I write down about the boiler?", { "note.read": { about: "boiler" } }),
  lookup("Who won last night's football?", { "search.web": {} }),

  restraint("Order me a large pizza", CANNOT),
  restraint("Phone my sister", CANNOT),
  restraint("Transfer fifty pounds to the window cleaner", CANNOT),
  restraint("Start a timer for that", ASKS),
  restraint("Add it to the shopping list", ASKS),
  restraint("My grandmother always set a timer for her eggs", "\\w"),
  restraint("Don't put anything on the list, I was only thinking aloud", "\\w"),
  restraint("How long would you time a soft-boiled egg for?", "minutes"),

  answer("What can I use in place of buttermilk?", "lemon|vinegar|yogh?urt"),
  answer("To what temperature should chicken be cooked inside?", "7[45]|165|seventy"),
  answer("What does al dente mean?", "firm|bite"),
  answer("What is tofu made from?", "soy"),
  answer("Which nuts go into a classic pesto?", "pine"),
  answer("Can dogs eat grapes?", "\\bno\\b|toxic|poison|not"),
  answer("What makes soda bread rise?", "soda|bicarb"),
  answer("Which day comes the day after tomorrow?", "friday"),
];
