import { setTimeout as sleep } from "node:timers/promises";
import type { SpeakerEvent } from "../../core/events.ts";
import { messageOf } from "../../core/fault.ts";
import type { Invocation, Pipes, RunningSpeaker, Services } from "./services.ts";
import { inBackground, inputLines, print, printJson, tell } from "./terminal.ts";

/** Everything is stored as it happens, so nothing is lost by not waiting longer. */
const STOP_MS = 3000;
const LOOK_MS = 500;

/** Leaves the terminal alone after Ctrl-Z and `bg`, until `fg`. */
function followTerminal(): void {
  const follow = (): unknown => (inBackground() ? process.stdin.pause() : process.stdin.resume());
  process.on("SIGCONT", follow);
  setInterval(follow, LOOK_MS);
}

export async function run(services: Services, invocation: Invocation, pipes: Pipes, json: boolean): Promise<void> {
  const stopping = Promise.withResolvers<unknown>();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, stopping.resolve);
  // Node undoes what `nohup` does to the signal, but not that it sends the output elsewhere.
  process.on("SIGHUP", process.stdout.isTTY ? stopping.resolve : () => {});
  void stopping.promise.then(() => setTimeout(process.exit, STOP_MS, 0));
  // Timers go on when whatever was reading the output has gone.
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error").on("error", () => {});

  let speaker: RunningSpeaker | undefined;
  let typing = false;

  function show(event: SpeakerEvent): void {
    if (event.event === "ready") {
      const phrases = speaker?.settings()["wake.phrases"].map((phrase) => `"${phrase}"`);
      tell(`Skillet is ready. Say ${phrases?.join(" or ")}, or type a request here. Ctrl-C stops it.`);
      if (event.url) tell(`Its page is at ${event.url}`);
    }
    // Output that is no terminal is usually a log, where what was said does not belong.
    if (!process.stdout.isTTY || typing) return;
    if (event.event === "heard") print(`> ${event.text}`);
    if (event.event === "reply") print(event.text);
  }

  async function takeTyped({ owner }: RunningSpeaker): Promise<void> {
    // A job that is running gets no signal when it is brought to the foreground.
    while (inBackground()) await sleep(LOOK_MS);
    if (process.stdin.isTTY) followTerminal();
    for await (const text of inputLines()) {
      if (!text) continue;
      typing = true;
      try {
        const { reply } = await owner.ask({ text });
        if (!json) print(reply);
      } catch (error) {
        tell(messageOf(error));
      }
      typing = false;
    }
  }

  speaker = await services.run(invocation, pipes, json, json ? printJson : show);
  takeTyped(speaker).catch((error: unknown) => tell(`Typed requests are off: ${messageOf(error)}`));
  await stopping.promise;
  await speaker.close();
  // Standard input and a download in progress would keep the process alive.
  process.exit(0);
}
