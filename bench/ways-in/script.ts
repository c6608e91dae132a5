import type { Data } from "../../src/core/line.ts";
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
  /** Words that show that it ran, for an action that is not reported under its own id. */
  replies?: string;
  /** It needs no step before it and no running speaker, so it is also timed as a process of its own. */
  alone?: true;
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
    { id: "help", say: "What sort of things can you do?" },
    { id: "repeat", say: "Sorry, say that once more.", follows: true },
  ],
  [{ id: "clock.time", say: "Have you got the time?", alone: true }],
  [{ id: "clock.date", say: "What's the date next Friday?" }],
  [{ id: "kitchen.convert", say: "How many grams is three cups of flour?", alone: true }],
  [{ id: "math.calculate", say: "Work out twelve times thirty four." }],
  [
    {
      id: "timer.start",
      say: "I need a gravy timer for twenty five minutes.",
      slots: { seconds: 1500, name: "gravy" },
      alone: true,
    },
    { id: "timer.status", say: "How much longer has the gravy timer got?" },
    { id: "timer.pause", say: "Put the gravy timer on hold.", slots: { name: "gravy" } },
    { id: "timer.resume", say: "Get the gravy timer going again.", slots: { name: "gravy" } },
    { id: "timer.adjust", say: "Give the gravy timer another four minutes.", slots: { name: "gravy", seconds: 240 } },
    { id: "timer.restart", say: "Start the gravy timer over." },
    { id: "timer.rename", say: "Rename the gravy timer to custard." },
    { id: "timer.cancel", say: "Get rid of the custard timer.", slots: { name: "custard" } },
  ],
  [
    { id: "alarm.set", say: "I want an alarm at six forty tomorrow morning.", alone: true },
    { id: "alarm.list", say: "Which alarms have I got?" },
    { id: "alarm.change", say: "Move my six forty alarm to six fifty." },
    { id: "alarm.cancel", say: "Get rid of the six fifty alarm." },
  ],
  [
    { id: "stop", say: "That's enough.", before: (house) => house.ring() },
    { id: "alarm.snooze", say: "Snooze for another fifty minutes.", slots: { seconds: 3000 } },
    { id: "undo", say: "Take that back.", follows: true },
  ],
  [
    { id: "reminder.set", say: "Tomorrow at four remind me to ring the vet.", alone: true },
    { id: "reminder.list", say: "What reminders have I got tomorrow?" },
    { id: "reminder.change", say: "Move the reminder about the vet to five pm." },
    { id: "reminder.cancel", say: "Get rid of the reminder about the vet." },
  ],
  [
    {
      id: "list.add",
      say: "We need some birthday candles on the shopping list.",
      slots: { items: ["birthday candles"] },
      alone: true,
    },
    { id: "list.read", say: "What have we got on the shopping list?", alone: true },
    { id: "list.send", say: "Send the shopping list over to my phone.", before: (house) => house.restPhone() },
    { id: "list.tick", slots: async (house) => ({ id: await idIn(house, "lists", "birthday"), ticked: false }) },
    { id: "list.edit", slots: async (house) => ({ id: await idIn(house, "lists", "birthday"), text: "paper hats" }) },
    { id: "list.remove", say: "Take the paper hats off the shopping list." },
  ],
  [
    {
      id: "list.rename",
      say: "Rename the picnic list to holiday.",
      before: (house) => house.call("list.add", { list: "picnic", items: ["rug", "flask"], create: true }),
    },
    { id: "list.clear", say: "Delete the holiday list.", confirms: "holiday" },
  ],
  [
    { id: "note.add", say: "Jot down that the ladder is behind the shed.", alone: true },
    { id: "note.read", say: "What do my notes say about the ladder?", alone: true },
    { id: "telegram.note", say: "Send my last note to my phone.", before: (house) => house.restPhone() },
    {
      id: "note.edit",
      slots: async (house) => ({ id: await idIn(house, "notes", "ladder"), text: "The ladder is in the loft" }),
    },
    { id: "note.delete", say: "Throw away the note about the ladder." },
  ],
  [
    { id: "memory.add", say: "Keep in mind that our neighbour keeps bees." },
    { id: "memory.list", say: "What do you remember about our neighbour?" },
    { id: "memory.forget", say: "Forget that our neighbour keeps bees." },
  ],
  [{ id: "volume.set", say: "Put the volume at six.", slots: { level: 6 } }],
  [
    { id: "microphone.mute", say: "Switch your microphone off." },
    { id: "system.unmute", say: "Switch the microphone back on.", deaf: true },
  ],
  [{ id: "weather.forecast", say: "Will I need an umbrella in Bristol tomorrow?", declines: "Open-Meteo" }],
  [{ id: "weather.place", say: "Set my location to Bristol." }],
  [{ id: "search.web", say: "Search the web for the tallest lighthouse.", declines: "DuckDuckGo" }],
  [
    { id: "home.set", say: "Could you dim the bedroom lamp to thirty percent?", alone: true },
    { id: "home.query", say: "Is the front door locked right now?" },
    { id: "home.name", say: "Move Big Bertha to the office." },
    {
      id: "home.restore",
      slots: async (house) => ({ wishes: { [await house.deviceId("Oven light")]: { on: false } } }),
    },
  ],
  [
    { id: "music.play", say: "Play something by the Copper Kettles." },
    { id: "music.status", say: "What's this song called?" },
    { id: "music.next", say: "Skip to the next one." },
    { id: "music.previous", say: "Go back a track." },
    { id: "music.pause", say: "Pause the music for a moment." },
    { id: "music.resume", say: "Carry on with the music." },
    { id: "music.stop", say: "Switch the music off." },
  ],
  [
    {
      id: "radio.save",
      say: "Save this station as morning jazz.",
      before: (house) => house.call("music.play", { query: "Harbour", kind: "station" }),
    },
    { id: "radio.list", say: "Which stations have I saved?", before: (house) => house.call("music.stop") },
    { id: "radio.forget", say: "Forget the station morning jazz." },
  ],
  [
    { id: "recipe.list", say: "Which recipes have we got?" },
    { id: "recipe.open", say: "Bring up the recipe for lemon pudding.", alone: true },
    { id: "recipe.ingredients", say: "Run through the ingredients.", follows: true },
    { id: "recipe.amount", say: "How much sugar does it take?", follows: true },
    { id: "recipe.scale", say: "Make the recipe for eight people." },
    { id: "recipe.detail", say: "How hot should the oven be?" },
    { id: "recipe.step", say: "Read me step two." },
    { id: "recipe.timer", say: "Set a timer for this step.", follows: true },
    { id: "recipe.shop", say: "Put the ingredients on the shopping list.", before: (house) => house.call("undo") },
    { id: "recipe.save", say: "Save this recipe as # surprise." },
    { id: "recipe.close", say: "I'm done with this recipe." },
  ],
  [
    { id: "calendar.read", say: "Have I got anything on tomorrow?", alone: true },
    { id: "calendar.add", say: "Put a haircut in my calendar on Thursday at three pm." },
    { id: "calendar.remove", say: "Take the haircut off my calendar.", confirms: "haircut" },
  ],
  [{ id: "briefing.give", say: "Give me my briefing for today.", alone: true }],
  [{ id: "chat.ask", say: "Why do onions make people cry?", replies: "Answer number", alone: true }],
  [
    { id: "workspace.list", say: "What files have I got?" },
    { id: "workspace.read", say: "Read out the file called packing." },
    { id: "workspace.summarise", say: "Summarise the file called packing." },
    { id: "telegram.file", say: "Send the file called packing to my phone.", before: (house) => house.restPhone() },
    { id: "workspace.draft", say: "Write a poem about rain to a file called #.", asks: true },
    { id: "workspace.write", say: "Yes, go ahead.", follows: true },
    { id: "workspace.folder", say: "Make a new folder called #.", confirms: "folder" },
    { id: "workspace.keep", say: "Undo that please.", follows: true, replies: "never delete" },
  ],
  [
    { id: "job.start", say: "In the background, work out a seating plan for the wedding." },
    { id: "job.status", say: "How is the background job getting on?" },
    { id: "job.cancel", say: "Cancel that background job." },
    { id: "job.result", say: "Read me the result of the job." },
  ],
  [
    { id: "command.list", say: "Which commands have I set up?" },
    { id: "command.run", say: "Please feed the goldfish." },
    { id: "command.lasting", say: "Undo that please.", follows: true, replies: "undo a command" },
  ],
  [{ id: "system.restart", say: "Restart yourself.", declines: "restart" }],
  [{ id: "system.shutdown", say: "Shut yourself down.", declines: "shut" }],
  [
    { id: "telegram.pair", slots: {} },
    { id: "telegram.chats", slots: {} },
    { id: "telegram.unpair", slots: { name: "Visitor" }, before: (house) => house.pair("Visitor") },
  ],
  [{ id: "setup.directions", say: "Where can I find your web page?" }],
  [{ id: "announce.send", say: "Tell everyone that supper is on the table." }],
];
