import type { SpeakerEvent } from "../../core/events.ts";
import type { Invocation, Pipes, RunningSpeaker, Services } from "./services.ts";
import { inputLines, print, printJson, tell } from "./terminal.ts";

export async function run(services: Services, invocation: Invocation, pipes: Pipes, json: boolean): Promise<void> {
  const stopping = Promise.withResolvers<unknown>();
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, stopping.resolve);
  // Timers go on when whatever was reading the output has gone.
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error").on("error", () => {});

  let speaker: RunningSpeaker | undefined;
  let typing = false;

  function show(event: SpeakerEvent): void {
    if (event.event === "ready") {
      const phrases = speaker?.settings()["wake.phrases"].map((phrase) => `"${phrase}"`);
      tell(`Skillet is ready. Say ${phrases?.join(" or ")}, or type a request here. Ctrl-C stops it.`);
    }
    // Output that is no terminal is usually a log, where what was said does not belong.
    if (!process.stdout.isTTY || typing) return;
    if (event.event === "heard") print(`> ${event.text}`);
    if (event.event === "reply") print(event.text);
  }

  async function takeTyped({ owner }: RunningSpeaker): Promise<void> {
    for await (const text of inputLines()) {
      if (!text) continue;
      typing = true;
      const { reply } = await owner.ask({ text });
      typing = false;
      if (!json) print(reply);
    }
  }

  speaker = await services.run(invocation, pipes, json, json ? printJson : show);
  takeTyped(speaker).catch((error: Error) => tell(`Typed requests are off: ${error.message}`));
  await stopping.promise;
  await speaker.close();
  // Standard input and a download in progress would keep the process alive.
  process.exit(0);
}
