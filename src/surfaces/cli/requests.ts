import { Fault } from "../../core/fault.ts";
import { MAX_REQUEST_LENGTH } from "../../core/hearing.ts";
import type { Invocation, Pipes, Services } from "./services.ts";
import { inputLines, print, printJson, tell } from "./terminal.ts";

const MAX_SAY_LENGTH = 4000;

export async function ask(services: Services, invocation: Invocation, words: string[], json: boolean): Promise<void> {
  const { nowMs, overrides: settings } = invocation;
  let warned = false;
  for await (const text of words.length ? [words.join(" ")] : inputLines()) {
    // One character past the limit is enough to be refused.
    const request = { text: text.slice(0, MAX_REQUEST_LENGTH + 1), nowMs, settings };
    const { reply, actions, unattended } = text
      ? await services.withOwner(invocation, (owner) => owner.ask(request))
      : { reply: "", actions: [], unattended: false };
    if (json) printJson({ text, reply, actions });
    else print(reply);
    if (unattended && !warned) tell("No speaker is running, so nothing will ring until you start one: skillet run");
    warned ||= unattended ?? false;
  }
}

export async function understand(services: Services, invocation: Invocation, audio: boolean): Promise<void> {
  const understanding = await services.understander(invocation, audio);
  for await (const line of inputLines()) {
    try {
      printJson(await understanding(line));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      // One bad recording keeps its place in the output, and the rest are still heard.
      printJson({ text: "", actions: [], error: error.message });
      tell(error.message);
      process.exitCode = 1;
    }
  }
}

export async function say(services: Services, invocation: Invocation, pipes: Pipes, text: string): Promise<void> {
  if (!text.trim()) throw new Fault("There is nothing to say.");
  if (text.length > MAX_SAY_LENGTH) throw new Fault(`It can say at most ${MAX_SAY_LENGTH} characters at once.`);
  if (!(await services.withOwner(invocation, (owner) => owner.say(text))))
    await services.speakAlone(invocation, pipes, text);
}
