import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { earFolders } from "../src/wiring/ears.ts";
import { loadMoonshine, loadVad } from "../src/workers/load-models.ts";
import { benchConversation } from "./conversation.ts";
import { percent } from "./figures.ts";
import { benchHome } from "./home.ts";
import { benchPages } from "./pages.ts";
import { benchRecognition } from "./recognition.ts";
import { benchReplyTime } from "./reply-time.ts";
import { measureWake } from "./wake.ts";

async function benchWake(data: string, limits: { clips?: number; hours?: number }): Promise<void> {
  const folders = await earFolders();
  const models = {
    tiny: await loadMoonshine(folders.tiny),
    base: await loadMoonshine(folders.base),
    vad: await loadVad(),
  };
  const { phrases, backgroundHours, stop, cpu } = await measureWake({ data, ...models, ...limits });
  for (const { phrase, missed, medianDelayMs, falseWakes } of phrases) {
    const misses = Object.entries(missed).map(([kitchen, share]) => `${kitchen} ${percent(share)}`);
    console.log(
      `${phrase.padEnd(13)} missed ${misses.join(", ")}; delay ${medianDelayMs.toFixed(0)} ms; ${falseWakes} false in ${backgroundHours.toFixed(1)} h`,
    );
  }
  console.log(
    `${"stop".padEnd(13)} missed ${percent(stop.missed)}; delay ${stop.medianDelayMs.toFixed(0)} ms; other words taken for it ${percent(stop.otherWords)}`,
  );
  console.log(`listening takes ${percent(cpu.talk)} of a core during talk and ${percent(cpu.quiet)} in quiet`);
}

/** These make their own sound if there is no data. */
const LIVE: Record<string, (data: string | undefined) => Promise<void>> = {
  "reply-time": benchReplyTime,
  conversation: benchConversation,
  home: benchHome,
  pages: benchPages,
};
const PARTS = [...Object.keys(LIVE), "music", "recognition", "wake"];
/** Each is a program in this folder, which runs only when it is named. It gets the arguments after its name. */
const PROGRAMS =
  "ways-in idle requests parsers knowledge languages echo library calendar shared-lists mute kills soak invariants hour".split(
    " ",
  );
const READS_DATA = ["requests", "parsers", "hour"];
const nameAt = process.argv.indexOf("--only") + 1;
const passedOn = nameAt && PROGRAMS.includes(process.argv[nameAt]!) ? process.argv.splice(nameAt + 1) : [];
const program = new Command("npm run bench --")
  .argument(
    "[data]",
    "a folder of recordings, laid out as in docs/measurements.md. With none, it times replies, in two minutes",
  )
  .addOption(new Option("--only <part>").choices([...PARTS, ...PROGRAMS]))
  .option("--clips <count>", "for wake: at most this many recordings of each phrase", Number)
  .option("--hours <hours>", "for wake: at most this much of each background set", Number)
  .parse();
const [data] = program.args;
const { only, ...limits } = program.opts();
if (!data && only && !LIVE[only] && !PROGRAMS.includes(only)) program.error(`${only} needs a data folder.`);

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const part of only ? [only] : data ? PARTS : ["reply-time"]) {
  console.log(`\n${part}`);
  if (LIVE[part]) await LIVE[part](data);
  else if (PROGRAMS.includes(part)) {
    const args = [
      join(import.meta.dirname, `${part}.ts`),
      ...(data && READS_DATA.includes(part) ? [data] : []),
      ...passedOn,
    ];
    process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
  } else if (part === "music") await benchReplyTime(data, true);
  else if (part === "recognition") await benchRecognition(data!);
  else await benchWake(data!, limits);
}
