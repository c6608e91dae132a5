import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../scenes.ts";
import { commandOf, openHouse, soon } from "./house.ts";
import { openRequests } from "./requests.ts";
import { type Target, targetsIn } from "./targets.ts";

type Name = keyof ReturnType<typeof targetsIn>;

/** Things fail together, as in a power cut next door. */
const MOST_AT_ONCE = 8;
const SERVERS: Name[] = ["broker", "LLM server", "Telegram"];

interface Options {
  seed: number;
  kills: number;
  only?: Name[];
  onRound?(names: Name[], failures: string[]): void;
}

/** Kills things under a stream of requests, and after each round checks all that the speaker promises. */
export async function runKills({ seed, kills, only, onRound }: Options) {
  const random = seeded(seed);
  const house = await openHouse(seeded(seed));
  const failures: string[] = [];
  const killed: Record<string, number> = {};
  let round: Name[] = [];
  let rings = 0;
  const fail = (what: string): void => void failures.push(`${round.join(" + ")}: ${what}`);
  function tally(name: string): void {
    killed[name] = (killed[name] ?? 0) + 1;
  }
  const requests = await openRequests(house);
  const targets: Record<Name, Target> = targetsIn(house, requests, seeded(seed + 1), { fail, tally });

  async function whenReady(): Promise<void> {
    if (!(await soon(() => house.life().events.some(({ event }) => event === "ready"))))
      throw new Error(`The speaker did not start: ${house.log.slice(-5).join("\n")}`);
  }

  /** Each target comes up in proportion to its weight, in a random order. */
  function deal(): Name[] {
    const names = only ?? (Object.keys(targets) as Name[]);
    const places = names.flatMap((name) =>
      Array.from({ length: kills }, (_, n) => ({ name, at: only ? n : (n + 0.5) / targets[name].weight })),
    );
    const hand = places.sort((a, b) => a.at - b.at).slice(0, kills);
    return hand
      .map(({ name }) => ({ name, at: random() }))
      .sort((a, b) => a.at - b.at)
      .map(({ name }) => name);
  }

  /** A child cannot be killed together with its parent, and there is one player for the music. */
  const clash = (a: Name, b: Name): boolean =>
    a === b || (a === "main" && !SERVERS.includes(b)) || (a === "music decoder" && b === "music library");

  async function checkRing(name: string): Promise<void> {
    const count = (life = house.life()): number =>
      life.events.filter((each) => each.event === "ring" && each.name === name).length;
    // With no speaker running, it is `ask` that tells of a timer that has run out.
    if (requests.printed.some((line) => line.includes(`${name} timer`))) return void (count() && fail("told twice"));
    if (await soon(count)) rings++;
    else fail("the timer did not ring");
    const rangMs = performance.now();
    if (!(await soon(() => house.devices.soundedSince(rangMs)))) fail("the ring was not heard");
    await requests.call("timer.cancel", { name });
    // A ring that nobody has stopped goes on after a restart.
    if (house.lives.some((life) => count(life) > 1)) fail("the timer rang twice");
  }

  async function checkStore(): Promise<void> {
    const expected = [...requests.acknowledged];
    const { lists, timers } = (await house.owner.export()) as { lists: { shopping: { text: string }[] }; timers: [] };
    const stored = new Set(lists.shopping.map(({ text }) => text));
    const lost = expected.filter((item) => !stored.has(item));
    if (lost.length) fail(`lost ${lost}`);
    if (stored.size < lists.shopping.length) fail("an item was added twice");
    if (timers.length) fail("a timer that was stopped is back");
    if (readdirSync(house.state).some((name) => name.includes("damaged"))) fail("a file was damaged");
  }

  function twins(): string[] {
    const commands = house.children(/workers\/|^cat /).map(commandOf);
    return commands.filter((command, at) => command && commands.indexOf(command) < at);
  }

  async function play(): Promise<void> {
    const name = requests.newWord();
    const { actions } = await requests.call("timer.start", { name, seconds: 1 + Math.floor(2 * random()) });
    if (!actions[0]?.ok) fail("no timer could be set");
    const stop = requests.stream([...new Set(round.map((each) => targets[each].during ?? "typed")).add("typed")]);
    await Promise.all(round.map((each) => sleep(1500 * random()).then(targets[each].kill)));
    stop();
    for (const each of round) tally(each);
    await whenReady();
    if (!(await requests.ways.typed())) fail("the very next typed request failed");
    await checkRing(name);
    await Promise.all(
      [...new Set(round.map((each) => targets[each].afterwards))].map(async (way) => {
        if (!(await soon(() => requests.ways[way]()))) fail(`no ${way} request works`);
      }),
    );
    // Any sooner, this would stop the ring too.
    await requests.call("music.stop");
    await checkStore();
    // The voice that stands in for Piper has the same command, until Piper is back.
    if (!(await soon(() => !twins().length))) fail(`a child runs twice: ${twins()}`);
  }

  try {
    house.start();
    await whenReady();
    await requests.pair();
    for (let hand = deal(); hand.length; ) {
      round = [];
      hand = hand.filter(
        (name) =>
          round.length >= MOST_AT_ONCE ||
          round.some((other) => clash(name, other) || clash(other, name)) ||
          !round.push(name),
      );
      const before = failures.length;
      await play();
      onRound?.(round, failures.slice(before));
    }
    failures.push(...house.log.filter((line) => line.includes("Something went wrong")));
    return { killed, acknowledged: requests.acknowledged.size, rings, failures, log: house.log };
  } finally {
    await house.close();
  }
}
