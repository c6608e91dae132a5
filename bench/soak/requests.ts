import type { Family } from "./family.ts";
import { HOUR_MS, localAt, MINUTE_MS, nextAt, type Ring } from "./oracle.ts";

const DISHES = ["pasta", "rice", "egg", "tea", "oven", "pizza", "bread", "laundry", "soup", "potato", "cake", "fish"];
const ERRANDS = [
  "call the dentist",
  "feed the cat",
  "move the car",
  "check the post",
  "book the train",
  "pay the rent",
];
const ALARMS = ["nap", "gym", "school", "train", "market"];
const GROCERIES = ["milk", "butter", "onions", "lentils", "coffee", "apples", "olive oil", "yoghurt", "flour", "leeks"];

const onDays =
  (...weekdays: number[]) =>
  (day: Date): boolean =>
    weekdays.includes(day.getUTCDay());

/** The clocks change on a Sunday, between 2 and 3 in the morning. */
const STANDING: [Ring, when: string, hour: number, minute: number, isDay?: (day: Date) => boolean][] = [
  [{ kind: "alarm", name: "work" }, "weekdays at 6:45 am", 6, 45, onDays(1, 2, 3, 4, 5)],
  [{ kind: "alarm", name: "weekend" }, "weekends at 8:30 am", 8, 30, onDays(0, 6)],
  [{ kind: "alarm", name: "baby" }, "every day at 2:30 am", 2, 30],
  [{ kind: "reminder", name: "check the kiln" }, "every day at 2 am", 2, 0],
  [{ kind: "reminder", name: "turn the dough" }, "every Sunday at 3 am", 3, 0, onDays(0)],
  [{ kind: "reminder", name: "lock the shed" }, "every day at 1:59 am", 1, 59],
  [{ kind: "reminder", name: "take the tablets" }, "every day at 8 pm", 20, 0],
  [{ kind: "reminder", name: "put the bins out" }, "every Tuesday at 7 pm", 19, 0, onDays(2)],
  [
    { kind: "reminder", name: "read the meter" },
    "on the 1st of every month at 9 am",
    9,
    0,
    (day) => day.getUTCDate() === 1,
  ],
];

const setting = ({ kind, name }: Ring, when: string): string =>
  kind === "alarm" ? `set an alarm called ${name} for ${when}` : `remind me to ${name} ${when}`;

export async function setStanding({ ask, oracle, house: { clock } }: Family): Promise<void> {
  for (const [ring, when, hour, minute, isDay] of STANDING) {
    const next = (afterMs: number): number => nextAt(afterMs, hour, minute, isDay);
    await ask("voice", setting(ring, when), `${ring.kind}.set`, () => oracle.at(ring, next(clock.wallMs()), next));
  }
  const drink: Ring = { kind: "reminder", name: "drink water" };
  await ask("typed", setting(drink, "every 7 hours"), "reminder.set", () => {
    const fromMs = clock.wallMs();
    const next = (afterMs: number): number => afterMs + 7 * HOUR_MS - ((afterMs - fromMs) % (7 * HOUR_MS));
    oracle.at(drink, next(fromMs), next);
  });
}

type Episode = (family: Family) => Promise<void>;

/** With a name that nothing is waiting under. */
const named =
  (kind: Ring["kind"], names: string[], episode: (family: Family, ring: Ring) => Promise<void>): Episode =>
  async (family) => {
    const name = family.pick(names.filter((each) => !family.oracle.has(each)));
    if (name) await episode(family, { kind, name });
  };

const timer = named("timer", DISHES, async ({ ask, anyWay, usable, oracle, pick }, ring) => {
  const [minutes, via, { name }] = [pick([3, 4, 7, 10, 12, 25, 45, 90, 480]), anyWay(), ring];
  const started = (): void => oracle.after(ring, minutes * MINUTE_MS);
  const call = JSON.stringify({ id: "timer.start", slots: { seconds: 60 * minutes, name } });
  if (usable("mqtt") === "mqtt" && pick([true, false, false, false])) await ask("mqtt", call, "timer.start", started);
  else await ask(via, `set a ${name} timer for ${minutes} minutes`, "timer.start", started);
  const sequel = pick(["status", "status", "adjust", "pause", "cancel", "undo", "none"]);
  if (sequel === "status") await ask(via, `how long is left on the ${name} timer`, "timer.status");
  if (sequel === "cancel") await ask(via, `cancel the ${name} timer`, "timer.cancel", () => oracle.drop(name));
  if (sequel === "undo") await ask(via, "undo that", "undo", () => oracle.drop(name));
  if (sequel === "adjust")
    await ask(via, `add two minutes to the ${name} timer`, "timer.adjust", () => {
      oracle.after(ring, oracle.drop(name) + 2 * MINUTE_MS);
    });
  if (sequel !== "pause") return;
  let leftMs = 0;
  await ask(via, `pause the ${name} timer`, "timer.pause", () => (leftMs = oracle.drop(name)));
  await ask(via, `resume the ${name} timer`, "timer.resume", () => oracle.after(ring, leftMs));
});

const reminder = named("reminder", ERRANDS, async ({ ask, anyWay, oracle, pick }, ring) => {
  const minutes = pick([20, 45, 120, 600]);
  await ask(anyWay(), setting(ring, `in ${minutes} minutes`), "reminder.set", () => {
    oracle.after(ring, minutes * MINUTE_MS);
  });
});

const alarm = named("alarm", ALARMS, async ({ ask, anyWay, oracle, random, house: { clock } }, ring) => {
  const then = localAt(clock.wallMs() + (0.5 + 10 * random()) * HOUR_MS);
  const [hour, minute] = [then.getUTCHours(), then.getUTCMinutes()];
  const when = `${hour % 12 || 12}:${String(minute).padStart(2, "0")} ${hour < 12 ? "am" : "pm"}`;
  await ask(anyWay(), setting(ring, when), "alarm.set", () => oracle.at(ring, nextAt(clock.wallMs(), hour, minute)));
});

/** Lines of "request > action". For "?" it must ask something, and with no action any reply will do. */
const talk =
  (...lines: string[]): Episode =>
  async ({ ask, anyWay, usable, pick, random }) => {
    // The owner's commands and the microphone are not for a chat.
    const via = /command\.|mute/.test(lines.join()) ? pick([usable("voice"), "web" as const]) : anyWay();
    const [item, number] = [pick(GROCERIES), String(2 + Math.floor(900 * random()))];
    for (const line of lines) {
      const [text, action] = line.replace("ITEM", item).replace("NUMBER", number).split(" > ");
      await ask(usable(via), text!, action);
    }
  };

/** Each with how often it comes. Nothing piles up, as the people tidy away what they add. */
export const EVERYDAY: [weight: number, Episode][] = [
  [12, timer],
  [2, reminder],
  [1, alarm],
  [6, talk("what time is it > clock.time")],
  [2, talk("what day is it > clock.date", "say that again > repeat")],
  [8, talk("add ITEM to the shopping list > list.add")],
  [3, talk("add ITEM to the shopping list > list.add", "take ITEM off the shopping list > list.remove")],
  [3, talk("what's on the shopping list > list.read")],
  [1, talk("add ITEM to the shopping list > list.add", "clear the shopping list > ?", "yes > list.clear")],
  [1, talk("add ITEM to the shopping list > list.add", "send the shopping list to my phone > list.send")],
  [2, talk("how many grams are in NUMBER ounces > kitchen.convert")],
  [2, talk("what is NUMBER times 12 > math.calculate")],
  [1, talk("what alarms are set > alarm.list", "what reminders do I have > reminder.list")],
  [1, talk("set the volume to 3 > volume.set", "turn it up > volume.set")],
  [4, talk("what's the weather > weather.forecast", "will it rain tomorrow > weather.forecast")],
  [5, talk("turn on the bedroom lamp > home.set", "turn off the bedroom lamp > home.set")],
  [2, talk("is the bedroom lamp on > home.query")],
  [
    1,
    talk(
      "make a note that the parcel is number NUMBER > note.add",
      "send my last note to my phone > telegram.note",
      "delete my last note > note.delete",
    ),
  ],
  [
    1,
    talk("remember that the locker code is NUMBER > note.add", "forget what you know about the locker > memory.forget"),
  ],
  [4, talk("why would a loaf need NUMBER minutes to prove")],
  [1, talk("look up saffron on wikipedia > search.web")],
  [1, talk("announce that dinner is ready > announce.send")],
  [1, talk("mute the microphone > microphone.mute", "unmute the microphone > system.unmute")],
  [1, talk("what can you do > help")],
  [1, talk("I'd quite like to know what the hour is > clock.time")],
  [
    1,
    talk(
      "open the recipe at https://recipes.example/flatbread > recipe.open",
      "next step > recipe.step",
      "how much flour > recipe.amount",
      "close the recipe > recipe.close",
    ),
  ],
];

/** These start other processes. */
export const WITH_PROCESSES: typeof EVERYDAY = [
  [1, talk("play some music > music.play", "stop the music > music.stop")],
  [1, talk("play jazz radio > music.play", "stop the music > music.stop")],
  [2, talk("what's on my calendar tomorrow > calendar.read")],
  [1, talk("good morning > briefing.give")],
  [1, talk("what do my notes say about the boiler > note.read")],
  [1, talk("read the file plans > workspace.read")],
  [1, talk("are any jobs running > job.status", "what's your web address > setup.directions")],
  [1, talk("back up the photos > command.run")],
];
