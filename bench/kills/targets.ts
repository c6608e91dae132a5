import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "../scenes.ts";
import type { Program } from "./devices.ts";
import { commandOf, type House, processesUnder, soon } from "./house.ts";
import type { Requests } from "./requests.ts";

type Way = keyof Requests["ways"];

export interface Target {
  /** Its share of the kills. Those that cost a second or more of CPU to start again have the least. */
  weight: number;
  /** Requests that are under way when it dies, besides typed ones. */
  during?: Way;
  /** What must work again afterwards. */
  afterwards: Way;
  /** Kills it, and resolves when whatever is not the speaker's own to restart is back. */
  kill(): Promise<unknown>;
}

interface Score {
  fail(what: string): void;
  tally(name: string): void;
}

export function targetsIn(house: House, requests: Requests, random: Random, { fail, tally }: Score) {
  const moment = (mostMs: number): Promise<void> => sleep(random() * mostMs);

  async function killChild(pattern: RegExp): Promise<void> {
    function killed(): boolean {
      try {
        return house.children(pattern).some((pid) => process.kill(pid, "SIGKILL"));
      } catch {
        // It had just ended by itself.
        return false;
      }
    }
    if (!(await soon(killed))) fail(`no child matches ${pattern}`);
  }

  async function killAsk(): Promise<void> {
    const { child, begun, ended } = requests.startAsking();
    await begun;
    await moment(40);
    child.kill("SIGKILL");
    await ended;
  }

  async function killMain(): Promise<void> {
    const { child, ended } = house.life();
    const children = house.children();
    child.kill("SIGKILL");
    await ended;
    if (!(await soon(() => !children.some(commandOf)))) fail(`orphans: ${children.map(commandOf).filter(Boolean)}`);
    // With no speaker, the command has the database open itself. A start is too dear to make one just for that.
    for (let n = house.lives.length % 2 ? 2 : 0; n > 0; n--) await killAsk().then(() => tally("ask, alone"));
    house.start();
  }

  async function unplug(program: Program, pattern: RegExp): Promise<void> {
    await soon(() => house.children(pattern).length);
    house.devices.unplug(program);
    await killChild(pattern);
    await moment(2000);
    house.devices.plug(program);
  }

  async function cut(cable: House["cables"]["llm"]): Promise<void> {
    cable.cut();
    await moment(1000);
    await cable.mend();
  }

  const worker = (name: string, weight: number, way: Way): Target => ({
    weight,
    during: way,
    afterwards: way,
    kill: () => killChild(new RegExp(`workers/${name}\\.ts`)),
  });

  return {
    main: { weight: 20, during: "mqtt", afterwards: "spoken", kill: killMain },
    "ask, through the speaker": { weight: 20, afterwards: "typed", kill: killAsk },
    listening: worker("ears", 20, "spoken"),
    voice: worker("voice", 20, "spoken"),
    "sentence model": worker("meaning", 20, "meaning"),
    "music library": worker("library", 20, "music"),
    "notes index": worker("shelf", 20, "notes"),
    transcriber: worker("transcriber", 20, "voiceMessage"),
    "calendar parser": worker("calendar", 20, "calendar"),
    "music decoder": {
      weight: 20,
      afterwards: "music",
      async kill() {
        await soon(async () => (await house.owner.ask({ text: "play washing up" })).actions[0]?.ok);
        await killChild(/^ffmpeg/);
      },
    },
    microphone: { weight: 35, afterwards: "spoken", kill: () => unplug("arecord", /^cat \S+arecord/) },
    loudspeaker: { weight: 35, afterwards: "spoken", kill: () => unplug("aplay", /^cat - /) },
    broker: {
      weight: 85,
      during: "mqtt",
      afterwards: "mqtt",
      async kill() {
        const pid = processesUnder(process.pid).find((each) => commandOf(each).startsWith("mosquitto"));
        process.kill(pid!, "SIGKILL");
        await moment(1000);
        await house.broker.restart();
      },
    },
    "LLM server": { weight: 85, during: "model", afterwards: "model", kill: () => cut(house.cables.llm) },
    Telegram: { weight: 60, during: "telegram", afterwards: "telegram", kill: () => cut(house.cables.telegram) },
  } satisfies Record<string, Target>;
}
