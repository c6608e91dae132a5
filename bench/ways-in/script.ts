import type { Data } from "../../src/core/line.ts";
import type { Playing } from "../../src/core/web/views.ts";
import type { House } from "./house.ts";

export interface Step {
  id: string;
  /** Model-written. `#` stands for a word that differs from one pass to the next. With none, only a form can ask. */
  say?: string;
  /** For a form or MQTT. */
  slots?: Data | ((house: House) => Promise<Data>);
  /** The reply is a question that has these words, and it gets a yes. */
  confirms?: string;
  /** The same, but it gets a no, as the action would leave the house or stop the machine. Only the question is timed. */
  declines?: string;
  /** The reply is a question, which the next step answers. */
  asks?: true;
  /** It is said in the conversation of the step before. */
  follows?: true;
  /** What the reply must have in it. */
  replies?: RegExp;
  /** For one that says nothing: what must be playing afterwards, given what was before. */
  plays?(now: Playing | null, was: Playing | null): boolean;
  /** The action is not reported under its own id, so its reply alone shows that it ran. */
  unreported?: true;
  /** It, or setting its stage, needs a running speaker. */
  live?: true;
  /** Nothing can be heard just then. */
  deaf?: true;
  /** Sets the stage, untimed. */
  before?(house: House): Promise<unknown>;
}

const idIn = async (house: House, view: "notes" | "lists", text: string): Promise<number> =>
  (await house.view(view))
    .flatMap((row) => ("items" in row ? row.items : row))
    .find((row) => row.text.toLowerCase().includes(text))!.id;

/** Each scene stands by itself, and can be played again on the same store. */
export const SCENES: Step[][] = [
  [
    { id: "help", say: "What sort of things can you do?", replies: /timers/i },
    { id: "repeat", say: "Sorry, say that once more.", replies: /timers/i, follows: true },
  ],
  [{ id: "clock.time", say: "Have you got the time?", replies: /\d:\d\d|noon|midnight/i }],
  [{ id: "clock.date", say: "What's the date next Friday?", replies: /Friday/i }],
  [{ id: "kitchen.convert", say: "How many grams is three cups of flour?", replies: /375 grams/i }],
  [{ id: "math.calculate", say: "Work out twelve times thirty four.", replies: /408/i }],
  [
    {
      id: "timer.start",
      say: "I need a gravy timer for twenty five minutes.",
      replies: /gravy timer set for 25 minutes/i,
      slots: { seconds: 1500, name: "gravy" },
    },
    { id: "timer.status", say: "How much longer has the gravy timer got?", replies: /left on the gravy/i },
    { id: "timer.pause", say: "Put the gravy timer on hold.", replies: /paused the gravy/i, slots: { name: "gravy" } },
    {
      id: "timer.resume",
      say: "Get the gravy timer going again.",
      replies: /resumed the gravy/i,
      slots: { name: "gravy" },
    },
    {
      id: "timer.adjust",
      say: "Give the gravy timer another four minutes.",
      replies: /4 minutes.*gravy/i,
      slots: { name: "gravy", seconds: 240 },
    },
    { id: "timer.restart", say: "Start the gravy timer over.", replies: /restarted the gravy/i },
    { id: "timer.rename", say: "Rename the gravy timer to custard.", replies: /now the custard/i },
    {
      id: "timer.cancel",
      say: "Get rid of the custard timer.",
      replies: /cancelled the custard/i,
      slots: { name: "custard" },
    },
  ],
  [
    { id: "alarm.set", say: "I want an alarm at six forty tomorrow morning.", replies: /6:40 AM/i },
    { id: "alarm.list", say: "Which alarms have I got?", replies: /6:40 AM/i },
    { id: "alarm.change", say: "Move my six forty alarm to six fifty.", replies: /6:50 AM/i },
    { id: "alarm.cancel", say: "Get rid of the six fifty alarm.", replies: /6:50 AM/i },
  ],
  [
    { id: "stop", say: "That's enough.", live: true, before: (house) => house.ring() },
    {
      id: "alarm.snooze",
      say: "Snooze for another fifty minutes.",
      replies: /50 minutes/i,
      live: true,
      slots: { seconds: 3000 },
    },
    { id: "undo", say: "Take that back.", replies: /no longer snoozed/i, live: true, follows: true },
  ],
  [
    { id: "reminder.set", say: "Tomorrow at four remind me to ring the vet.", replies: /4:00 PM: ring the vet/i },
    { id: "reminder.list", say: "What reminders have I got tomorrow?", replies: /ring the vet/i },
    { id: "reminder.change", say: "Move the reminder about the vet to five pm.", replies: /5:00 PM: ring the vet/i },
    { id: "reminder.cancel", say: "Get rid of the reminder about the vet.", replies: /ring the vet/i },
  ],
  [
    {
      id: "list.add",
      say: "We need some birthday candles on the shopping list.",
      replies: /added birthday candles/i,
      slots: { items: ["birthday candles"] },
    },
    { id: "list.read", say: "What have we got on the shopping list?", replies: /apples/i },
    {
      id: "list.send",
      say: "Send the shopping list over to my phone.",
      replies: /shopping list to (Phone|Chat)/i,
      live: true,
      before: (house) => house.restPhone(),
    },
    {
      id: "list.tick",
      replies: /birthday candles back/i,
      slots: async (house) => ({ id: await idIn(house, "lists", "birthday"), ticked: false }),
    },
    {
      id: "list.edit",
      replies: /to Birthday Candles/,
      slots: async (house) => ({ id: await idIn(house, "lists", "birthday"), text: "Birthday Candles" }),
    },
    {
      id: "list.remove",
      say: "Take the birthday candles off the shopping list.",
      replies: /removed.*birthday candles/i,
    },
  ],
  [
    {
      id: "list.rename",
      say: "Rename the picnic list to holiday.",
      replies: /now the holiday/i,
      live: true,
      before: (house) => house.call("list.add", { list: "picnic", items: ["rug", "flask"], create: true }),
    },
    {
      id: "list.clear",
      say: "Delete the holiday list.",
      replies: /deleted the holiday/i,
      live: true,
      confirms: "holiday",
    },
  ],
  [
    { id: "note.add", say: "Jot down that the ladder is behind the shed.", replies: /ladder is behind the shed/i },
    { id: "note.read", say: "What do my notes say about the ladder?", replies: /today's note/i },
    {
      id: "telegram.note",
      say: "Send my last note to my phone.",
      replies: /note to (Phone|Chat)/i,
      live: true,
      before: (house) => house.restPhone(),
    },
    {
      id: "note.edit",
      replies: /changed/i,
      slots: async (house) => ({ id: await idIn(house, "notes", "ladder"), text: "The ladder is in the loft" }),
    },
    { id: "note.delete", say: "Throw away the note about the ladder.", replies: /ladder/i },
  ],
  [
    { id: "memory.add", say: "Keep in mind that our neighbour keeps bees.", replies: /keeps bees/i },
    { id: "memory.list", say: "What do you remember about our neighbour?", replies: /keeps bees/i },
    { id: "memory.forget", say: "Forget that our neighbour keeps bees.", replies: /forgotten.*bees/i },
  ],
  [{ id: "volume.set", say: "Put the volume at six.", replies: /6 out of 10/i, slots: { level: 6 } }],
  [
    { id: "microphone.mute", say: "Switch your microphone off.", replies: /is off/i },
    { id: "system.unmute", say: "Switch the microphone back on.", replies: /is on/i, deaf: true },
  ],
  [{ id: "weather.forecast", say: "Will I need an umbrella in Bristol tomorrow?", declines: "Open-Meteo" }],
  [{ id: "weather.place", say: "Set my location to Bristol.", replies: /Bristol/i }],
  [{ id: "search.web", say: "Search the web for the tallest lighthouse.", declines: "DuckDuckGo" }],
  [
    {
      id: "home.set",
      say: "Could you dim the bedroom lamp to thirty percent?",
      replies: /set the bedroom lamp to 30/i,
    },
    { id: "home.set", say: "Now switch the bedroom lamp off again.", replies: /bedroom lamp/i },
    { id: "home.query", say: "Is the front door locked right now?", replies: /front door is locked/i },
    { id: "home.name", say: "Move Big Bertha to the office.", replies: /Bertha.*office/i },
    {
      id: "home.restore",
      replies: /put back/i,
      slots: async (house) => ({ wishes: { [await house.deviceId("Oven light")]: { on: false } } }),
    },
  ],
  [
    { id: "music.play", say: "Play something by the Copper Kettles.", replies: /Copper Kettles/i, live: true },
    { id: "music.status", say: "What's this song called?", replies: /Copper Kettles/i, live: true },
    {
      id: "music.next",
      say: "Skip to the next one.",
      plays: (now, was) => now?.title === was?.upcoming[0]?.title,
      live: true,
    },
    {
      id: "music.previous",
      say: "Go back a track.",
      plays: (now, was) => now?.upcoming[0]?.title === was?.title,
      live: true,
    },
    { id: "music.pause", say: "Could you pause this song?", plays: (now) => now?.mode === "paused", live: true },
    { id: "music.resume", say: "Carry on with the music.", plays: (now) => now?.mode === "playing", live: true },
    { id: "music.stop", say: "Switch the music off.", plays: (now) => now?.mode !== "playing", live: true },
  ],
  [
    {
      id: "radio.save",
      say: "Save this station as morning jazz.",
      replies: /morning jazz/i,
      live: true,
      before: (house) => house.call("music.play", { query: "Harbour", kind: "station" }),
    },
    {
      id: "radio.list",
      say: "Which stations have I saved?",
      replies: /morning jazz/i,
      live: true,
      before: (house) => house.call("music.stop"),
    },
    { id: "radio.forget", say: "Forget the station morning jazz.", replies: /morning jazz/i, live: true },
  ],
  [
    { id: "recipe.list", say: "Which recipes have we got?", replies: /\d+ recipes/i },
    { id: "recipe.open", say: "Bring up the recipe for lemon pudding.", replies: /lemon pudding.*5 ingredients/i },
    { id: "recipe.ingredients", say: "Run through the ingredients.", replies: /2 lemons/i, follows: true },
    { id: "recipe.amount", say: "How much sugar does it take?", replies: /150 grams/i, follows: true },
    { id: "recipe.scale", say: "Make the recipe for eight people.", replies: /serves 8/i },
    { id: "recipe.detail", say: "How hot should the oven be?", replies: /180/i },
    { id: "recipe.step", say: "Read me step two.", replies: /whisk/i },
    { id: "recipe.timer", say: "Set a timer for this step.", replies: /45 minutes/i, follows: true },
    {
      id: "recipe.shop",
      say: "Put the ingredients on the shopping list.",
      replies: /lemons/i,
      live: true,
      before: (house) => house.call("undo"),
    },
    { id: "recipe.save", say: "Save this recipe as # surprise.", replies: /surprise/i },
    { id: "recipe.close", say: "I'm done with this recipe.", replies: /lemon pudding/i },
  ],
  [
    { id: "calendar.read", say: "Have I got anything on tomorrow?", replies: /tomorrow/i },
    { id: "calendar.add", say: "Put a haircut in my calendar on Thursday at three pm.", replies: /haircut.*3:00 PM/i },
    {
      id: "calendar.remove",
      say: "Take the haircut off my calendar.",
      replies: /deleted.*haircut/i,
      confirms: "haircut",
    },
  ],
  [{ id: "briefing.give", say: "Give me my briefing for today.", replies: /sort out/i }],
  [{ id: "chat.ask", say: "Why do onions make people cry?", replies: /Answer number/i, unreported: true }],
  [
    { id: "workspace.list", say: "What files have I got?", replies: /workspace has/i },
    { id: "workspace.read", say: "Read out the file called packing.", replies: /two towels/i },
    { id: "workspace.summarise", say: "Summarise the file called packing.", replies: /packing.*Answer number/i },
    {
      id: "telegram.file",
      say: "Send the file called packing to my phone.",
      replies: /packing.txt to (Phone|Chat)/i,
      live: true,
      before: (house) => house.restPhone(),
    },
    {
      id: "workspace.draft",
      say: "Write a poem about rain to a file called #.",
      replies: /Answer number/i,
      asks: true,
    },
    { id: "workspace.write", say: "Yes, go ahead.", replies: /saved as/i, follows: true },
    { id: "workspace.folder", say: "Make a new folder called #.", replies: /created the folder/i, confirms: "folder" },
    { id: "workspace.keep", say: "Undo that please.", replies: /never delete/i, follows: true, unreported: true },
  ],
  [
    { id: "job.start", say: "In the background, work out a seating plan for the wedding.", replies: /seating plan/i },
    { id: "job.status", say: "How is the background job getting on?", replies: /seating plan/i },
    { id: "job.cancel", say: "Cancel that background job.", replies: /seating plan/i },
    { id: "job.result", say: "Read me the result of the job.", replies: /sow the beans/i },
  ],
  [
    { id: "command.list", say: "Which commands have I set up?", replies: /goldfish/i },
    { id: "command.run", say: "Please feed the goldfish.", replies: /done.*goldfish/i },
  ],
  [{ id: "system.restart", say: "Restart yourself.", live: true, declines: "restart" }],
  [{ id: "system.shutdown", say: "Shut yourself down.", live: true, declines: "shut" }],
  [
    { id: "telegram.pair", replies: /open the link/i, slots: {} },
    { id: "telegram.chats", replies: /Phone/i, slots: {} },
    {
      id: "telegram.unpair",
      replies: /unpaired Visitor/i,
      slots: { name: "Visitor" },
      before: (house) => house.pair("Visitor"),
    },
  ],
  [{ id: "setup.directions", say: "Tell me the address of your settings page.", replies: /connect|page|Wi-Fi/i }],
  [{ id: "announce.send", say: "Tell everyone that supper is on the table.", replies: /say it here/i, live: true }],
];
