import { FRAME_MS } from "../../core/audio.ts";
import type { Expectation, FromEars, Opening } from "../../core/hearing.ts";
import { AMEND_MS, BEGIN_MS, LONGEST_MS, UNDER_TALK_MS, WAIT_MS } from "./end-of-turn.ts";
import type { Opinion, Recogniser } from "./recogniser.ts";
import { createTake, framesIn, type Moment, type Take } from "./take.ts";
import type { Verdict } from "./verdict.ts";

/** Anything shorter is a clink or a cough. */
const SHORTEST_WORD = framesIn(128);
/** Speech that is no command has a long wait ahead, so the larger model is spared the brief pauses within it. */
const WORDING_MS = 400;
/** With no wake phrase, a command counts only if the models heard much the same when left to themselves. */
const FOLLOW_UP_GAP = 2;
/** What follows the last loud syllable of a sentence. */
const SOFT_ENDING = framesIn(200);

/** Hears one request, from when listening opens until the person can no longer carry on with it. */
export interface Capture {
  /** Takes a frame from before listening opened. */
  recall(moment: Moment): void;
  /** `behind` says that newer frames are already waiting. */
  hear(moment: Moment, behind: boolean): Promise<void>;
  /** `settled`: the request has been reported, and may yet be amended. */
  stage(): "hearing" | "settled" | "over";
}

export interface CaptureOptions {
  turn: number;
  opening: Opening;
  expecting: Expectation;
  /** The wake phrase, and how many of the first frames it takes up. */
  lead: { phrase: string; frames: number } | undefined;
  recognise: Recogniser["recognise"];
  send(message: FromEars): void;
}

interface Attempt {
  opinion: Opinion;
  verdict: Verdict;
  spentMs: number;
}

export function createCapture({ turn, opening, expecting, lead, recognise, send }: CaptureOptions): Capture {
  let take: Take = createTake(lead?.frames);
  let attempts = new Map<number, Attempt>();
  let stage: ReturnType<Capture["stage"]> = "hearing";
  let reported: { verdict: Verdict; end: number; at: number } | undefined;
  let elapsedMs = 0;
  const msSince = (frame: number): number => (take.length - frame) * FRAME_MS;

  /** Recognises the take up to `end`, once, and asks the larger model when the time is right. */
  async function attempt(end: number): Promise<Attempt> {
    const began = performance.now();
    let found = attempts.get(end);
    if (!found) {
      const opinion = await recognise({ audio: take.audio(end), lead: lead?.phrase, expecting });
      found = { opinion, verdict: opinion.verdict, spentMs: 0 };
      attempts.set(end, found);
      guess(found.verdict);
    }
    const { doubt } = found.verdict;
    if (doubt === "command" || (doubt === "wording" && opening !== "followUp" && msSince(end) >= WORDING_MS)) {
      found.verdict = await found.opinion.second();
      guess(found.verdict);
    }
    found.spentMs += performance.now() - began;
    return found;
  }

  function guess({ kind, heard }: Verdict): void {
    if (kind === "command") send({ type: "guess", turn, heard });
  }

  function giveUp(reason: Extract<FromEars, { type: "nothing" }>["reason"]): void {
    stage = "over";
    send({ type: "nothing", turn, reason });
  }

  function conclude({ verdict, opinion, spentMs }: Attempt, end: number): void {
    const { kind, heard, meaning, gap } = verdict;
    // A request that was carried out stands, unless the whole sentence turns out to be a different command.
    const stands = reported?.verdict.kind === "command" && (kind !== "command" || meaning === reported.verdict.meaning);
    const overheard = opening === "followUp" && (kind !== "command" || gap > FOLLOW_UP_GAP);
    if (stands || overheard || kind === "unclear" || kind === "empty") {
      giveUp("unclear");
      return;
    }
    stage = "settled";
    reported = { verdict, end, at: take.length };
    const stages = {
      waitMs: msSince(end),
      recogniseMs: Math.round(spentMs),
      secondOpinion: verdict !== opinion.verdict,
    };
    send({ type: "heard", turn, heard, stages });
  }

  /** What has been heard so far holds no request: the wake phrase alone, or a noise. */
  function beginAgain(): void {
    const before = take;
    take = createTake();
    for (const moment of before.tail()) take.add(moment);
    attempts = new Map();
    lead = undefined;
  }

  async function decide(behind: boolean): Promise<void> {
    const { voiceEnd, foregroundEnd } = take;
    const quietMs = msSince(voiceEnd);
    if (!lead && take.voicedSince(0) < SHORTEST_WORD) {
      if (quietMs > WORDING_MS) beginAgain();
      if (quietMs && elapsedMs > BEGIN_MS[opening]) giveUp("silence");
      return;
    }
    if (elapsedMs > BEGIN_MS[opening] + LONGEST_MS || msSince(0) > LONGEST_MS) return giveUp("tooLong");

    if (quietMs && !(behind && quietMs < WORDING_MS && !attempts.has(voiceEnd))) {
      const found = await attempt(voiceEnd);
      const { kind, ending } = found.verdict;
      if (kind === "empty" && !reported) return beginAgain();
      // A reply is being held, or nobody was asked to speak: only an unfinished command is worth a long wait.
      const brief = kind !== "command" && (opening === "followUp" || reported?.verdict.kind === "command");
      const waitMs = brief && !found.verdict.begun ? WAIT_MS.open : WAIT_MS[ending];
      if (quietMs >= waitMs) return conclude(found, voiceEnd);
      if (kind === "command") return;
    }

    const end = foregroundEnd + SOFT_ENDING;
    if (voiceEnd > end && foregroundEnd > (lead?.frames ?? 0) && msSince(foregroundEnd) >= UNDER_TALK_MS) {
      const found = await attempt(end);
      const { kind, ending } = found.verdict;
      if (msSince(foregroundEnd) >= WAIT_MS[kind === "command" ? ending : "unfinished"]) conclude(found, end);
    }
  }

  function watchForMore({ end, at }: { end: number; at: number }): void {
    if (take.foregroundEnd > at && take.voicedSince(at) >= 2) {
      stage = "hearing";
      send({ type: "resumed", turn });
    } else if (msSince(end) > Math.max(AMEND_MS, (at - end) * FRAME_MS + WORDING_MS)) stage = "over";
  }

  return {
    stage: () => stage,
    recall: (moment) => take.add(moment),
    async hear(moment, behind) {
      take.add(moment);
      elapsedMs += FRAME_MS;
      if (stage === "hearing") await decide(behind);
      else if (stage === "settled") watchForMore(reported!);
    },
  };
}
