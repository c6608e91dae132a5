import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { percent, spread } from "./figures.ts";
import { descendantsOf, type LiveRoom } from "./live-room.ts";
import { joined } from "./scenes.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";
import { spokenBy } from "./synthetic.ts";

const TURNS: [sentence: string, action: string][] = [
  ["Set a rice timer for eighteen minutes.", "timer.start"],
  ["What day is it?", "clock.date"],
  ["Put carrots on the shopping list.", "list.add"],
  ["How long is left on the rice timer?", "timer.status"],
  ["Start a timer for seven minutes.", "timer.start"],
  ["Take carrots off the shopping list.", "list.remove"],
  ["What's the time?", "clock.time"],
  ["Add three minutes to the rice timer.", "timer.adjust"],
  ["How many ounces are in a pound?", "kitchen.convert"],
  ["Set an alarm for seven tomorrow morning.", "alarm.set"],
  ["Read my shopping list.", "list.read"],
  ["Cancel the rice timer.", "timer.cancel"],
];
const TALK =
  "We walked down to the harbour after lunch and watched the boats come in, and then we bought some fish for supper and carried it home along the cliff path before the rain began.";
/** Linux counts CPU time in hundredths of a second. */
const TICKS_PER_S = 100;

function summed(room: LiveRoom, file: string, read: (text: string) => number): number {
  return [room.process.pid!, ...descendantsOf(room.process.pid!)].reduce(
    (sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, "utf8")),
    0,
  );
}

async function cpuShare(room: LiveRoom, during: () => Promise<unknown>): Promise<string> {
  const ticks = (): number =>
    summed(room, "stat", (stat) =>
      stat
        .split(") ")[1]!
        .split(" ")
        .slice(11, 13)
        .map(Number)
        .reduce((a, b) => a + b),
    );
  const [before, beganS] = [ticks(), room.nowS()];
  await during();
  return percent((ticks() - before) / TICKS_PER_S / (room.nowS() - beganS));
}

/** Runs the real speaker in real time, with its own sound in its microphone. With no data, all the sound is synthetic. */
export async function benchReplyTime(data: string | undefined): Promise<void> {
  const sentences = TURNS.map(([sentence]) => sentence);
  const [talk] = await spokenBy("john", [TALK]);
  const commands = await requestsBy(data, sentences);

  await inRoom(data, [], async (room, readyS) => {
    const stages: Record<string, number[]> = {};
    let [woke, right] = [0, 0];
    for (const [n, command] of commands.entries()) {
      const { startS, endS } = await room.say(command);
      await room.wait("idle", endS, 15);
      await sleep(500);
      const [heard, reply, soundS] = [
        room.events("heard", startS)[0],
        room.events("reply", startS)[0],
        room.firstSoundS(startS),
      ];
      woke += room.events("wake", startS).length;
      right += Number(room.events("action", startS).at(-1)?.id === TURNS[n % TURNS.length]![1]);
      if (!heard?.stages || !reply || !soundS) continue;
      const times = {
        "last word to first sound": soundS - endS,
        "  last word to end of turn": heard.atS - endS,
        "    recognition, within that": heard.stages.recogniseMs / 1000,
        "  acting and storing": reply.atS - heard.atS,
        "  rest of the synthesis": Math.max(0, soundS - reply.atS),
      };
      for (const [stage, seconds] of Object.entries(times)) stages[stage] = [...(stages[stage] ?? []), 1000 * seconds];
    }
    console.log(
      `ready after ${readyS.toFixed(1)} s; of ${commands.length} turns it woke in ${woke} and acted right in ${right}`,
    );
    for (const [stage, times] of Object.entries(stages)) console.log(`${stage.padEnd(30)} ${spread(times)}`);
    console.log(`audio dropped: ${room.log().includes("dropping audio") ? "yes" : "none"}`);

    const quiet = await cpuShare(room, () => sleep(20_000));
    const talking = await cpuShare(room, () => room.say(joined([talk!, talk!])));
    const kilobytes = summed(room, "smaps_rollup", (text) => Number(/^Pss:\s+(\d+)/m.exec(text)![1]));
    console.log(
      `all processes: ${quiet} of a core with nobody talking, ${talking} during talk, ${Math.round(kilobytes / 1024)} MB`,
    );
  });
}
