import type { Turn } from "../../src/assistant/hub.ts";
import type { SpeakerEvent, Via } from "../../src/core/events.ts";
import { CHAT } from "../../src/core/skill.ts";
import type { Random } from "../../src/language/check/draw.ts";
import type { simulatedHouse } from "../../test/support/simulation/house.ts";
import { createOracle, localAt, MINUTE_MS, type Ring, TOO_LATE_MS } from "./oracle.ts";

/** The speaker looks at the clock every second. */
const LEEWAY_MS = 1100;
const SAID: Via[] = ["voice", "voice", "voice", "voice", "voice", "voice", "web", "web", "typed", "telegram"];

export type House = Awaited<ReturnType<typeof simulatedHouse>>;
export type Family = ReturnType<typeof createFamily>;

const labelOf = ({ kind, name }: { kind: string; name: string | null }): string => `${kind} ${name?.toLowerCase()}`;

/** The people of the house. They make requests, let time pass, answer rings, and compare those with the oracle's. */
export function createFamily(house: House, random: Random, strideMs: number) {
  const { clock, time, happenings, world } = house;
  const oracle = createOracle(clock.wallMs);
  const tally = { turns: 0, due: 0, rung: 0, told: 0, missed: 0, unexpected: 0, snoozed: 0, ignored: 0, wrong: 0 };
  const [ways, actions] = [new Map<Via, number>(), new Set<string>()];
  const faults: string[] = [];
  let unmatched: { label: string; steadyMs: number }[] = [];
  let ringing: Ring[] = [];
  /** What has been said aloud since the last look at the rings. */
  let said: string[] = [];
  let cutOff = false;

  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const status = () => house.life.hub.status();
  function fault(kind: "missed" | "unexpected" | "wrong", what: string): void {
    tally[kind]++;
    faults.push(`${localAt(clock.wallMs()).toISOString().slice(0, 19)} ${kind}: ${what}`);
  }

  happenings.on("event", (event: SpeakerEvent) => {
    if (event.event === "ring") unmatched.push({ label: labelOf(event), steadyMs: clock.steadyMs() });
    if (event.event === "reply" && !event.via) said.push(event.text.toLowerCase());
  });

  async function untilIdle(): Promise<void> {
    for (let ms = 0; status().phase !== "idle"; ms += 300) {
      if (ms > MINUTE_MS) throw new Error(`The turn does not end: ${JSON.stringify(status())}`);
      if (status().phase === "listening") house.fromEars({ type: "nothing", reason: "silence" });
      await clock.advance(300);
    }
  }

  function usable(via: Via): Via {
    if (via === "voice" && status().muted) return "web";
    return cutOff && (via === "telegram" || via === "mqtt") ? "typed" : via;
  }

  /** `onDone` is called at the very moment of the answer. For MQTT, `text` is a call as JSON. */
  async function ask(via: Via, text: string, action: string | undefined, onDone = (): void => {}): Promise<Turn> {
    const answered = new Promise<Turn>((resolve) => happenings.once("turn", resolve));
    let delivered: Promise<unknown> = answered;
    if (via === "voice") {
      house.wake();
      house.fromEars({ type: "guess", heard: { text } });
      await time.settle();
      house.fromEars({ type: "heard", heard: { text } });
    } else if (via === "web") delivered = house.post("/api/ask", { text });
    else if (via === "typed") delivered = house.life.owner.ask({ text });
    else if (via === "telegram") world.write(text);
    else house.publish("call", text);
    const turn = await time.finish(answered).catch(() => Promise.reject(new Error(`No answer to "${text}" by ${via}`)));
    const { reply, actions: done, asks } = turn.answer;
    if (action === "?" ? asks : action ? done.some(({ id, ok }) => id === action && ok) : reply) onDone();
    else fault("wrong", `"${text}" by ${via} got "${reply}" (${done.map(({ id }) => id)})`);
    await time.finish(delivered);
    // A chat's answer takes a moment to go out.
    await (via === "telegram" ? clock.advance(1500) : untilIdle());
    tally.turns++;
    ways.set(via, (ways.get(via) ?? 0) + 1);
    for (const { id } of done) actions.add(id);
    if (turn.answer.route === "model") actions.add(CHAT);
    return turn;
  }

  /** After a restart or a step of the clock, what is overdue is expected now, and not when it was due. */
  async function compare(justFound = false, again: Ring[] = []): Promise<void> {
    const nowMs = clock.steadyMs();
    const due = [...oracle.take(), ...again.map((ring) => ({ ...ring, lateMs: 0 }))];
    if (due.length) await clock.advance(LEEWAY_MS);
    const old = due.filter(({ lateMs }) => lateMs > TOO_LATE_MS);
    if (old.length) await untilIdle();
    for (const ring of due) {
      const expectedMs = nowMs - (justFound ? 0 : ring.lateMs);
      const match = unmatched.find(
        ({ label, steadyMs }) => label === labelOf(ring) && Math.abs(steadyMs - expectedMs) <= LEEWAY_MS,
      );
      unmatched = unmatched.filter((each) => each !== match);
      tally.due++;
      if (old.includes(ring)) {
        // Several old alarms are told of as one.
        const word = ring.kind === "alarm" ? "alarm" : ring.name;
        if (said.some((text) => text.includes(word))) tally.told++;
        else fault("missed", `${labelOf(ring)} was not told of`);
      } else if (match && status().ringing) {
        tally.rung++;
        ringing.push(ring);
      } else fault("missed", labelOf(ring));
    }
    // What fell due just now is looked at next.
    if (oracle.nextInMs() <= 0) return compare();
    for (const { label } of unmatched.splice(0)) fault("unexpected", label);
    // A timer that ran out unheard is put away by the next request in the house.
    if (old.length) await ask("typed", "what time is it", "clock.time");
    said = [];
  }

  async function stopRinging(): Promise<void> {
    const via = usable(pick<Via>([...SAID, "mqtt"]));
    await compare();
    if (via === "voice" && random() < 0.8) house.stopWord();
    else await ask(via, via === "mqtt" ? '{"id": "stop"}' : "stop", "stop");
    await clock.advance(0);
    if (status().ringing && oracle.nextInMs() > 0) fault("unexpected", `it rang on after "stop" by ${via}`);
  }

  async function answerRing(): Promise<void> {
    const [ring] = ringing;
    const [chance, isAlone] = [random(), ringing.length === 1];
    if (isAlone && chance < 0.02 && oracle.nextInMs() > TOO_LATE_MS + MINUTE_MS) {
      await clock.advance(TOO_LATE_MS + LEEWAY_MS);
      if (status().ringing) fault("unexpected", `${labelOf(ring!)} did not give up`);
      const { answer } = await ask(status().muted ? "typed" : "voice", "what time is it", "clock.time");
      if (!answer.reply.toLowerCase().includes(ring!.name)) fault("missed", `${labelOf(ring!)} was not mentioned`);
      tally.ignored++;
    } else if (isAlone && chance < 0.2 && oracle.nextInMs() > MINUTE_MS) {
      const minutes = pick([2, 5, 10]);
      await ask(usable("voice"), `snooze for ${minutes} minutes`, "alarm.snooze", () => {
        oracle.after(ring!, minutes * MINUTE_MS);
      });
      tally.snoozed++;
    } else {
      await clock.advance(1000 + 5000 * random());
      // Or "stop" would end a ring before it has been compared.
      while (oracle.nextInMs() < 3000) await clock.advance(Math.max(0, oracle.nextInMs())).then(() => compare());
      await stopRinging();
    }
    ringing = [];
  }

  /** With `heeding` false, it returns as soon as anything rings. */
  async function pass(ms: number, heeding = true): Promise<void> {
    for (const untilMs = clock.steadyMs() + ms; ; ) {
      await compare();
      if (ringing.length && !heeding) return;
      if (ringing.length) await answerRing();
      else if (clock.steadyMs() >= untilMs) return;
      else {
        const freeMs = Math.ceil(Math.min(untilMs - clock.steadyMs(), oracle.nextInMs()));
        // Far from a ring, time moves in strides, and what is due within one is called once.
        if (freeMs > 2000) clock.skip(Math.min(strideMs, freeMs - 2000));
        await clock.advance(freeMs > 2000 ? 0 : freeMs);
      }
    }
  }

  return {
    house,
    random,
    oracle,
    tally,
    ways,
    actions,
    faults,
    pick,
    ask,
    pass,
    anyWay: (): Via => usable(pick(SAID)),
    usable,
    /** Returns once nothing rings, or is to ring within this time. */
    async quietFor(ms: number): Promise<void> {
      await pass(0);
      while (oracle.nextInMs() < ms) await pass(oracle.nextInMs());
    },
    async step(ms: number): Promise<void> {
      clock.jump(ms);
      oracle.onStep(ms);
      await compare(true);
    },
    /** What is ringing rings again. `meanwhile` is given the time while no speaker runs. */
    async restart(meanwhile: () => void): Promise<void> {
      await house.stop();
      const left = clock.pending() + world.connections();
      if (left) fault("wrong", `${left} timers and connections outlived the speaker`);
      meanwhile();
      await house.start();
      await compare(true, ringing.splice(0));
    },
    async withoutNetwork(ms: number): Promise<void> {
      cutOff = true;
      world.unplug();
      await pass(ms);
      world.plugged = true;
      // Each connection waits up to some minutes before it tries again.
      await pass(10 * MINUTE_MS);
      await clock.advance(1000);
      cutOff = false;
    },
  };
}
