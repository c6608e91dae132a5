import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Call } from "../../src/core/action.ts";
import type { TypedAnswer } from "../../src/core/owner.ts";
import { clipPath, speech } from "../../test/support/speech.ts";
import { ANNA } from "../../test/support/telegram.ts";
import { SKILLET } from "../live-room.ts";
import { type House, soon } from "./house.ts";

/** How long one request may take before it is given up and another is made. */
const ANSWER_MS = 15_000;

export type Requests = Awaited<ReturnType<typeof openRequests>>;

/** Every way in. Each makes one request, gives whether it was acknowledged, and notes what was. */
export async function openRequests(house: House) {
  const acknowledged = new Set<string>();
  /** What `skillet ask` has printed. */
  const printed: string[] = [];
  let words = 0;
  /** No two are the same word, or forms of one. */
  const newWord = (): string => `zu${[...String(++words)].map((digit) => "bdfgklmnpr"[Number(digit)]).join("a")}o`;
  const note = (item: string, ok: unknown): boolean => Boolean(ok && acknowledged.add(item));
  const added = ({ actions }: TypedAnswer): boolean => actions.some(({ id, ok }) => id === "list.add" && ok);
  const ask = (request: string): Promise<TypedAnswer> => house.owner.ask({ text: request });
  const call = (id: string, slots: Call["slots"] = {}) => house.owner.ask({ text: "", calls: [{ id, slots }] });

  const client = await house.broker.client();
  await client.subscribeAsync("skillet/kitchen/result");
  client.on("message", (_, bytes) => {
    const { request, ok } = JSON.parse(String(bytes));
    note(request, ok);
  });
  house.telegram.files.question = readFileSync(clipPath("real-what-time"));
  const question = await speech(0.3, "real-jarvis", 0.2, "real-what-time");

  /** The real command, fed one request after another. */
  function startAsking() {
    const child = spawn(SKILLET, ["ask", "--json", "--state", house.state], { stdio: ["pipe", "pipe", "ignore"] });
    const items = Array.from({ length: 12 }, newWord);
    child.stdin.on("error", () => {}).end(items.map((item) => `add ${item} to the shopping list\n`).join(""));
    const begun = Promise.race([once(child.stdout, "readable"), once(child, "exit")]);
    const ended = begun.then(async () => {
      const lines = (await text(child.stdout)).split("\n").slice(0, -1);
      printed.push(...lines);
      for (const [n, line] of lines.entries()) note(items[n]!, added(JSON.parse(line)));
    });
    return { child, begun, ended };
  }

  const ways = {
    async typed(item = newWord()): Promise<boolean> {
      return note(item, added(await ask(`add ${item} to the shopping list`)));
    },
    async model(item = newWord()): Promise<boolean> {
      return note(item, added(await ask(`ponder the riddle of ${item} and act as you see fit`)));
    },
    async mqtt(item = newWord()): Promise<boolean> {
      if (client.connected)
        client.publish(
          "skillet/kitchen/call",
          JSON.stringify({ id: "list.add", slots: { items: [item] }, request: item }),
        );
      return Boolean(await soon(() => acknowledged.has(item), 1000));
    },
    async telegram(item = newWord()): Promise<boolean> {
      house.telegram.write(ANNA, `add ${item} to the shopping list`);
      const isReply = ({ text: reply = "" }): boolean => reply.includes(`Added ${item}`);
      return note(item, await soon(() => house.telegram.in(ANNA).some(isReply), ANSWER_MS));
    },
    async spoken(): Promise<boolean> {
      const { events } = house.life();
      const from = events.length;
      house.devices.say(question);
      const isAnswer = (each: (typeof events)[0]): boolean => each.event === "action" && each.id === "clock.time";
      if (!(await soon(() => events.slice(from).some(isAnswer), ANSWER_MS))) return false;
      const answeredMs = performance.now();
      const over = await soon(() => events.slice(from).some(({ event }) => event === "idle"), ANSWER_MS);
      return Boolean(over) && house.devices.soundedSince(answeredMs);
    },
    async voiceMessage(): Promise<boolean> {
      const from = house.telegram.in(ANNA).length;
      house.telegram.write(ANNA, undefined, { voice: { file_id: "question", duration: 2 } });
      const isReply = ({ text: reply = "" }): boolean => /It's /.test(reply);
      return Boolean(await soon(() => house.telegram.in(ANNA).slice(from).some(isReply), 2 * ANSWER_MS));
    },
    async calendar(): Promise<boolean> {
      await house.owner.set("calendar.links", `${house.calendarUrl}/${newWord()}.ics`);
      return /Dentist/.test((await ask("what's on my calendar tomorrow")).reply);
    },
    async meaning(): Promise<boolean> {
      const { actions } = await ask("could you give me a rough idea of the current time");
      return actions[0]?.id === "clock.time";
    },
    async music(): Promise<boolean> {
      const { actions } = await ask("play washing up");
      return actions[0]?.id === "music.play" && actions[0].ok;
    },
    notes: async (): Promise<boolean> => /Boiler\.md/.test((await ask("what do my notes say about the boiler")).reply),
  };

  return {
    ways,
    acknowledged,
    printed,
    newWord,
    call,
    startAsking,
    async pair(): Promise<void> {
      const { data } = await call("telegram.pair");
      house.telegram.write(ANNA, `/start ${String(data[0]!.link).split("=")[1]}`);
      await soon(() => house.telegram.in(ANNA).length);
    },
    /** Makes requests in these ways, all at once, until the function that it gives is called. */
    stream(names: (keyof typeof ways)[]): () => void {
      let flowing = true;
      for (const name of names) {
        void (async () => {
          // The speaker takes three calls a second over MQTT.
          for (; flowing; await sleep(name === "typed" ? 120 : 400)) await ways[name]().catch(() => {});
        })();
      }
      return () => {
        flowing = false;
      };
    },
  };
}
