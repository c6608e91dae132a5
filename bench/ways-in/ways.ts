import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../../src/core/action.ts";
import { SAMPLE_RATE } from "../../src/core/audio.ts";
import type { ActionReport } from "../../src/core/events.ts";
import { AMEND_MS } from "../../src/speech/hearing/end-of-turn.ts";
import { isPermitted } from "../../src/surfaces/telegram/permits.ts";
import { SKILLET } from "../live-room.ts";
import { joined, silence } from "../scenes.ts";
import { spokenBy } from "../synthetic.ts";
import { type House, until } from "./house.ts";
import type { Step } from "./script.ts";

/** Enough that none has to wait out Telegram's limit, unless it answers a question. */
const CHATS = 16;
const SPOKEN_PATIENCE_S = 4;
const BETWEEN_SPEAKERS_MS = 1000;

export interface Asked {
  text?: string;
  call: Call;
  follows?: boolean;
  /** A question will come, and has to stay open. */
  asks?: boolean;
}

export interface Taken {
  ms: number;
  actions: ActionReport[];
  heard?: string;
  reply: string;
}

export interface Way {
  offers(step: Step): boolean;
  /** Undefined if the speaker says that this way in may not ask for it. */
  ask(asked: Asked): Promise<Taken | undefined>;
  close?(): unknown;
}

const worded = (step: Step): boolean => step.say !== undefined;

async function timed(work: () => Promise<{ actions: ActionReport[]; reply: string }>): Promise<Taken> {
  const beganMs = performance.now();
  const { actions, reply } = await work();
  return { ms: performance.now() - beganMs, actions, reply };
}

/** What the speaker has reported of a request, for a way in that does not say so itself. */
function reported({ room }: House, sinceS: number): Omit<Taken, "ms"> {
  const textOf = (name: "heard" | "reply"): string => room.events(name, sinceS).at(-1)?.text ?? "";
  return { actions: room.events("action", sinceS), heard: textOf("heard"), reply: textOf("reply") };
}

async function line(house: House): Promise<Way> {
  const child = spawn(SKILLET, ["ask", "--json", "--state", house.state], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout });
  async function send(text: string) {
    child.stdin.write(`${text}\n`);
    return JSON.parse((await once(lines, "line"))[0]);
  }
  await send("what time is it");
  return { offers: worded, ask: ({ text }) => timed(() => send(text!)), close: () => child.stdin.end() };
}

const wholeProcess = async (house: House): Promise<Way> => ({
  offers: worded,
  ask: ({ text }) => timed(async () => JSON.parse(await house.skillet("ask", "--json", text!))),
});

async function alone(house: House): Promise<Way> {
  await house.room.close();
  return { ...(await wholeProcess(house)), offers: (step) => worded(step) && !step.live };
}

export const web = async (house: House): Promise<Way> => ({
  offers: () => true,
  ask: ({ text, call }) => timed(() => house.request("ask", text ? { text } : { calls: [call] })),
});

async function telegram(house: House): Promise<Way> {
  const chats: Awaited<ReturnType<House["pair"]>>[] = [];
  for (let n = 0; n < CHATS; n++) chats.push(await house.pair(`Chat ${n}`));
  let turn = 0;
  return {
    offers: (step) => worded(step) && isPermitted({ id: step.id, slots: {} }),
    async ask({ text, follows }) {
      const chat = chats[(follows ? turn : ++turn) % CHATS]!;
      await house.rest(chat);
      const [sinceS, sentMs, had] = [house.room.nowS(), performance.now(), house.telegram.in(chat).length];
      house.telegram.write(chat, text);
      await until("the bot", () => house.telegram.in(chat).length > had);
      const ms = house.wroteMs.get(chat.id)! - sentMs;
      await house.room.wait("idle", sinceS, 1);
      return { ms, ...reported(house, sinceS) };
    },
    async close() {
      for (const chat of chats) await house.call("telegram.unpair", { name: chat.first_name });
    },
  };
}

async function mqtt(house: House): Promise<Way> {
  const client = await house.broker.client();
  (client.stream as Socket).setNoDelay(true);
  await client.subscribeAsync("skillet/bench/result");
  return {
    offers: () => true,
    async ask({ call }) {
      const sentMs = performance.now();
      client.publish("skillet/bench/call", JSON.stringify(call));
      const { ok, error, reply } = JSON.parse(String((await once(client, "message"))[1]));
      if (error === "notPermitted") return undefined;
      return { ms: performance.now() - sentMs, actions: [{ ...call, ok }], reply: reply ?? error ?? "" };
    },
  };
}

/** The speakers of both stores are spoken to at once, which halves the run, but they never have to reply at once. */
let lastWordMs = 0;
let recorded: Promise<Float32Array[]> | undefined;

/** The wake phrase, and then each sentence. */
export const record = (sentences: string[]): Promise<Float32Array[]> =>
  (recorded ??= spokenBy("john", ["Jarvis,", ...sentences]));

async function voice(house: House, sentences: string[]): Promise<Way> {
  const { room } = house;
  const [name, ...speech] = await record(sentences);
  return {
    offers: (step) => worded(step) && !step.deaf,
    async ask({ text, asks }) {
      const sound = joined([name!, silence(0.15), speech[sentences.indexOf(text!)]!]);
      const soonestMs = performance.now() + (1000 * sound.length) / SAMPLE_RATE;
      lastWordMs = Math.max(soonestMs, lastWordMs + BETWEEN_SPEAKERS_MS);
      await sleep(lastWordMs - soonestMs);
      const { startS, endS } = await room.say(sound);
      // A turn with nothing to say is timed to its end.
      const answeredS = (): number | undefined => {
        const heard = room.events("heard", startS).at(-1);
        const fromS = Math.max(endS, heard?.atS ?? Infinity);
        if (room.events("reply", heard?.atS ?? Infinity).length) return room.firstSoundS(fromS);
        return room.events("idle", fromS)[0]?.atS;
      };
      await until("a reply", () => answeredS() !== undefined || room.nowS() > endS + SPOKEN_PATIENCE_S);
      const taken = { ms: 1000 * ((answeredS() ?? Infinity) - endS), ...reported(house, startS) };
      // A question is cut short by its answer.
      const hushed = !asks && (await house.hush());
      // Any sooner, and the next sentence would be taken for the rest of this one.
      await sleep(Math.max(100, hushed ? 0 : 1000 * (endS - room.nowS()) + AMEND_MS + 200));
      return taken;
    },
  };
}

interface Entry {
  title: string;
  /** Keeps what one pass makes apart from what another does. */
  word: string;
  /** It mostly waits, so both stores are done at once. */
  waits?: true;
  open(house: House, sentences: string[]): Promise<Way>;
}

export type WayName = "first" | "web" | "telegram" | "mqtt" | "voice" | "process" | "alone";

/** In the order in which they run. */
export const WAYS: Record<WayName, Entry> = {
  first: { title: "Command line, first use", word: "apple", open: line },
  web: { title: "Web", word: "cherry", open: web },
  telegram: { title: "Telegram", word: "melon", waits: true, open: telegram },
  mqtt: { title: "MQTT", word: "orange", waits: true, open: mqtt },
  voice: { title: "Voice", word: "garden", waits: true, open: voice },
  process: { title: "`skillet ask`", word: "peach", open: wholeProcess },
  alone: { title: "With no speaker", word: "plum", open: alone },
};
