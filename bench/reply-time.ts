import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spread } from "./figures.ts";
import { cpuShare, pssMb } from "./footprint.ts";
import { type LiveRoom, pidsOf } from "./live-room.ts";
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
/** Above music that has been turned down, and below the voice. */
const OVER_MUSIC = 0.02;

async function playMusic(room: LiveRoom): Promise<void> {
  for (let tries = 0; !room.events("action").some(({ id, ok }) => id === "music.play" && ok); tries++) {
    if (tries === 10) throw new Error(`The music did not start:\n${room.log()}`);
    room.process.stdin.write("play some music\n");
    await sleep(2000);
  }
  await sleep(5000);
}

/** Runs the real speaker in real time, with its own sound in its microphone. With no data, all the sound is synthetic. */
export async function benchReplyTime(data: string | undefined, music = false): Promise<void> {
  const sentences = TURNS.map(([sentence]) => sentence);
  const [talk] = await spokenBy("john", [TALK]);
  const commands = await requestsBy(data, sentences);

  await inRoom(data, music ? [`music.folder=${resolve(data!, "music")}`] : [], async (room, readyS) => {
    if (music) await playMusic(room);
    const stages: Record<string, number[]> = {};
    let [woke, right, mostMb] = [0, 0, 0];
    for (const [n, command] of commands.entries()) {
      const { startS, endS } = await room.say(command);
      await room.wait("idle", endS, 15);
      await sleep(500);
      const [heard, reply, soundS] = [
        room.events("heard", startS)[0],
        room.events("reply", startS)[0],
        music ? room.firstSoundS(endS, OVER_MUSIC) : room.firstSoundS(startS),
      ];
      mostMb = Math.max(mostMb, pssMb(pidsOf(room)));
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
    console.log(`all processes: ${quiet} of a core with nobody talking, ${talking} during talk`);
    console.log(`memory: ${pssMb(pidsOf(room)).toFixed(0)} MB at the end, at most ${mostMb.toFixed(0)} after a turn`);
  });
}
