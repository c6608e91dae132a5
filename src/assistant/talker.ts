import type { Mixer, Voice } from "../core/audio.ts";
import type { Expectation } from "../core/hearing.ts";
import type { Effect, TurnEvent } from "../turn/state.ts";
import type { Assistant, Request } from "./assistant.ts";
import { current, expectationOf } from "./conversation.ts";
import { type Household, worded } from "./household.ts";
import { type Mouth, openMouth } from "./mouth.ts";
import type { Switchboard } from "./switchboard.ts";

/** With the wait for the end of the request, that is within two seconds of its last word. */
const CUE_MS = 1200;

type Of<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;

/** The spoken conversation: it gets requests answered, and replies said. */
export interface Talker {
  expecting(): Expectation;
  rehearse(effect: Of<"rehearse">): Promise<void>;
  think(effect: Of<"think">): Promise<void>;
  speak(effect: Of<"speak">): Promise<void>;
  speakOn(effect: Of<"speakOn">): void;
  stopSpeaking(): void;
  /** Gives up on a request that the turn has moved on from. */
  follow(job: number | undefined, turnEnded: boolean): void;
}

interface Options {
  household: Household;
  assistant: Assistant;
  switchboard: Switchboard;
  mixer: Mixer;
  voice: Voice;
  dispatch(event: TurnEvent): void;
}

export function createTalker({ household, assistant, switchboard, mixer, voice, dispatch }: Options): Talker {
  const { clock, outside } = household;
  let currentJob: number | undefined;
  let mouth: Mouth | undefined;
  /** The latest request, and the mouth that says its reply. */
  let latest: { job: number; interruption: AbortController; mouth?: Mouth } | undefined;
  /** The job that thinks or speaks for it, until its reply has been heard to the end. */
  let replyJob: number | undefined;

  return {
    expecting: () => ({
      ...expectationOf(current(assistant.conversation(), clock)),
      model: outside.llm.present() || undefined,
    }),

    async rehearse({ heard, amends }) {
      voice.prepare(await assistant.rehearse({ ...heard, amends, unheard: replyJob !== undefined }));
    },

    async think({ job, heard, amends, sounding, stages }) {
      const own: typeof latest = { job, interruption: new AbortController() };
      const cue = worded(household, [{ key: "llm.cue", data: {} }]);
      const cancelCue = clock.after(CUE_MS, () => dispatch({ type: "answering", job, text: cue, aside: true }));
      const request: Request = {
        ...heard,
        amends,
        sounding,
        unheard: replyJob !== undefined,
        signal: own.interruption.signal,
        sounded: () => own.mouth?.sounded() ?? "",
        onPart(text) {
          cancelCue();
          dispatch({ type: "answering", job, text });
        },
      };
      [latest, replyJob] = [own, job];
      const { reply, rest, asks } = await switchboard.answer(assistant, request, undefined, stages).finally(cancelCue);
      if (replyJob !== job) return;
      // The turn has moved on, so nobody will hear this reply.
      if (job !== currentJob) return assistant.withdrawQuestion();
      const next = asks ? "answer" : household.settings().followUp ? "followUp" : undefined;
      dispatch({ type: "answered", job, reply, rest, next });
      replyJob = reply ? currentJob : undefined;
      own.mouth = reply ? mouth : undefined;
    },

    async speak({ job, text, aside, open }) {
      mouth?.stop();
      mouth = openMouth(voice, mixer, (reply, from, to) => switchboard.onSaying({ text: reply, from, to }));
      if (latest?.job === job) latest.mouth = mouth;
      mouth.add(text, aside);
      if (!open) mouth.end();
      await mouth.finished;
      if (job === replyJob && job === currentJob) replyJob = undefined;
      dispatch({ type: "spoken", job });
    },

    speakOn({ text, open }) {
      mouth?.add(text);
      if (!open) mouth?.end();
    },

    stopSpeaking: () => mouth?.stop(),

    follow(job, turnEnded) {
      currentJob = job;
      if (latest?.job !== job) latest?.interruption.abort();
      // Somebody who cuts a question short can answer it in that same turn, but no later.
      if (replyJob !== undefined && turnEnded) assistant.withdrawQuestion();
    },
  };
}
