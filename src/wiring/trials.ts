import { systemClock as clock } from "../adapters/clock.ts";
import { worded } from "../assistant/household.ts";
import { tryOut } from "../assistant/llm/trials.ts";
import type { Store } from "../core/draft.ts";
import { Fault } from "../core/fault.ts";
import { LlmFailure } from "../core/llm.ts";
import { ConsentNeeded } from "../core/reach.ts";
import type { Trial, TrialResult } from "../core/trial.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { householdOf, loadPack } from "./household.ts";
import { embedHere } from "./meaning.ts";
import { briefLog as log, settingsOf } from "./state.ts";
import { openWorld } from "./world.ts";

/** The trials see nothing of the household's own, and need no lock on it. */
const empty: Store = { read: () => new Map(), newId: () => 0, commit() {} };

export async function* runTrials(invocation: Invocation): AsyncIterable<TrialResult> {
  const given = settingsOf(invocation);
  const parts = { store: empty, clock, settings: () => given };
  const world = openWorld({ ...parts, folder: invocation.folder, log, mixer: undefined, running: false });
  const outside = { ...world.port, embed: embedHere, setSetting() {} };
  const household = householdOf(await loadPack(given.language), { ...parts, outside });
  const { trials }: { trials: Trial[] } = await import(`../packs/${given.language}/trials.ts`);
  try {
    // Loading the model is no part of any task's time.
    await tryOut(household, trials.at(-1)!);
    for (const trial of trials) {
      yield await tryOut(household, trial).catch((error: unknown) => {
        if (!(error instanceof LlmFailure) || error.reason !== "broke") throw error;
        return { ...trial, passed: false, got: error.message, falseClaim: false, firstMs: Number.NaN };
      });
    }
  } catch (error) {
    if (error instanceof ConsentNeeded)
      throw new Fault("That model is outside the home. To allow it for this run, add --set consent.llm=always.");
    throw error instanceof LlmFailure
      ? new Fault(worded(household, [{ key: `llm.${error.reason}`, data: {} }]))
      : error;
  } finally {
    await world.close();
  }
}
