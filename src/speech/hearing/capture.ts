import { FRAME_MS } from "../../core/audio.ts";
import type { Expectation, FromEars, Opening } from "../../core/hearing.ts";
import { AMEND_MS, BEGIN_MS, FOR_MODEL_MS, LONGEST_MS, UNDER_TALK_MS, WAIT_MS } from "./end-of-turn.ts";
import { either, type Opinion, type Recogniser } from "./recogniser.ts";
import { createTake, framesIn, type Moment, type Take } from "./take.ts";
import type { Verdict } from "./verdict.ts";

/** Anything shorter is a clink or a cough. */
const SHORTEST_WORD = framesIn(128);
const LONGEST_MUMBLE = framesIn(1200);
/** How long the voice detector can hold on past the estimated end of the wake phrase. */
const LEAD_TAIL = framesIn(190);
/** Speech that is no command has a long wait ahead, so the larger model is spared the brief pauses within it. */
const WORDING_MS = 220;
/** The owner's larger recogniser is spared the briefest pauses, and is still asked well before any wait for it ends. */
const ASK_LARGER_MS = 64;
/** Longer than any gap between the words of a phrase. */
const PAUSE_MS = 400;
/** What follows the last loud syllable of a sentence. */
const SOFT_ENDING = framesIn(160);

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

/** The recognition of a take up to `end`. */
interface Attempt {
  end: number;
  opinion: Opinion;
  verdict: Verdict;
  spentMs: number;
  secondOpinion?: boolean;
  /** The request to the larger recogniser. `amend` comes with its answer, or its failure, and is used once. */
  larger?: { wanted: AbortController; answered: boolean; amend?: (own: Verdict) => Verdict };
}

export function createCapture({ turn, opening, expecting, lead, recognise, send }: CaptureOptions): Capture {
  let take: Take = createTake(lead?.frames);
  /** The latest of the whole take, and of its foreground. Each holds on to the model's workings, so no more are kept. */
  let attempts: Attempt[] = [];
  let stage: ReturnType<Capture["stage"]> = "hearing";
  let reported: { verdict: Verdict; end: number; at: number } | undefined;
  /** The end of a mumble or a cough that a pause followed. The request may be better off without it. */
  let falseStartEnd = 0;
  let elapsedMs = 0;
  const msSince = (frame: number): number => (take.moments.length - frame) * FRAME_MS;
  const attempted = (end: number): Attempt | undefined => attempts.find((each) => each.end === end);

  const forModel = ({ kind, talk }: Verdict): boolean => kind === "other" && talk === true && opening !== "followUp";

  function opinionOn(start: number, end: number): Promise<Opinion> {
    const speechMs = take.voicedIn(start || (lead?.frames ?? 0), end) * FRAME_MS;
    return recognise({ audio: take.audio(start, end), speechMs, lead: start ? undefined : lead?.phrase, expecting });
  }

  async function firstOpinion(end: number): Promise<Opinion> {
    const whole = await opinionOn(0, end);
    if (whole.verdict.clear || !falseStartEnd || end <= falseStartEnd) return whole;
    return either(whole, await opinionOn(falseStartEnd, end));
  }

  /** Recognises the take up to `end`, once. The larger model is slow, so it waits until no newer frame can overtake it. */
  async function attempt(end: number, behind = false): Promise<Attempt> {
    const began = performance.now();
    let found = attempted(end);
    const late = msSince(end) >= (behind ? PAUSE_MS : WORDING_MS);
    const caughtUp = late || (found !== undefined && !behind);
    if (!found) {
      const opinion = await firstOpinion(end);
      found = { end, opinion, verdict: opinion.verdict, spentMs: 0 };
      attempts[0]?.larger?.wanted.abort();
      attempts = [found, ...attempts.slice(0, 1)];
      guess(found.verdict);
    }
    consult(found);
    const { doubt } = found.verdict;
    const hurried = doubt === "command" || (doubt === "wording" && forModel(found.verdict));
    if (hurried ? caughtUp : doubt === "wording" && opening !== "followUp" && late) {
      found.verdict = await found.opinion.second();
      found.secondOpinion = true;
      guess(found.verdict);
      consult(found);
    }
    found.spentMs += performance.now() - began;
    return found;
  }

  /** Only what was said to the speaker, and is no plain command, ever leaves for the larger recogniser. */
  function consult(found: Attempt): void {
    const { verdict, opinion, end, larger } = found;
    if (larger?.amend && verdict.doubt !== "command" && !verdict.plain) {
      found.verdict = larger.amend(verdict);
      larger.amend = undefined;
      guess(found.verdict);
    }
    if (larger || !opinion.larger || opening === "followUp" || addsNothing(verdict)) return;
    if (verdict.plain || verdict.kind === "empty" || msSince(end) < ASK_LARGER_MS) return;
    const asked: NonNullable<Attempt["larger"]> = { wanted: new AbortController(), answered: false };
    found.larger = asked;
    void opinion.larger(asked.wanted.signal).then((amend) => Object.assign(asked, { amend, answered: true }));
  }

  function guess({ kind, heard }: Verdict): void {
    if (kind === "command") send({ type: "guess", turn, heard });
  }

  function giveUp(reason: Extract<FromEars, { type: "nothing" }>["reason"], text?: string): void {
    stage = "over";
    send({ type: "nothing", turn, reason, text });
  }

  /** A request that was carried out stands, unless the whole sentence turns out to be a different command. */
  function addsNothing({ kind, meaning }: Verdict): boolean {
    return reported?.verdict.kind === "command" && (kind !== "command" || meaning === reported.verdict.meaning);
  }

  function conclude({ end, verdict, spentMs, larger, secondOpinion = false }: Attempt): void {
    const { kind, heard, clear, plain } = verdict;
    // Its answer comes within the owner's patience. Meanwhile frames are heard as before, and the person may go on.
    if (larger && !larger.answered && !plain) return;
    const overheard = opening === "followUp" && !clear;
    if (addsNothing(verdict) || overheard || kind === "unclear" || kind === "empty") {
      giveUp("unclear", heard.text);
      return;
    }
    stage = "settled";
    reported = { verdict, end, at: take.moments.length };
    send({
      type: "heard",
      turn,
      heard,
      stages: { waitMs: msSince(end), recogniseMs: Math.round(spentMs), secondOpinion },
    });
  }

  /** Drops what came before `start`, which holds no request. */
  function beginAgain(start: number): void {
    const kept = take.moments.slice(start);
    take = createTake();
    for (const moment of kept) take.add(moment);
    attempts = [];
    lead = undefined;
    falseStartEnd = 0;
  }

  /** Where the wake phrase's own stretch of voice ends, or its estimated end if the request runs straight on. */
  function afterLead(frames: number): number {
    const quiet = take.moments.slice(frames, frames + LEAD_TAIL + 1).findIndex(({ voiced }) => !voiced);
    return frames + Math.max(0, quiet);
  }

  async function decide(behind: boolean): Promise<void> {
    const { voiceEnd } = take;
    const quietMs = msSince(voiceEnd);
    if (!lead && take.voicedIn(0) < SHORTEST_WORD) {
      if (quietMs > 2 * PAUSE_MS) beginAgain(take.moments.length - framesIn(PAUSE_MS));
      if (quietMs && elapsedMs > BEGIN_MS[opening]) giveUp("silence");
      return;
    }
    if (elapsedMs > BEGIN_MS[opening] + LONGEST_MS || msSince(0) > LONGEST_MS) return giveUp("tooLong");

    if (quietMs && !(behind && quietMs < PAUSE_MS && !attempted(voiceEnd))) {
      const found = await attempt(voiceEnd, behind);
      const { kind, ending, begun, doubt } = found.verdict;
      if (doubt === "command") return;
      if (kind === "empty" && !reported) {
        // The model is apt to stop after the wake phrase, so whatever followed it is heard again by itself.
        beginAgain(lead ? afterLead(lead.frames) : voiceEnd);
        return decide(behind);
      }
      const mumble = kind === "unclear" && take.voicedIn(lead?.frames ?? 0) <= LONGEST_MUMBLE;
      if (mumble && quietMs >= PAUSE_MS) falseStartEnd = voiceEnd + framesIn(PAUSE_MS / 2);
      // A reply is being held, or nobody was asked to speak: only an unfinished command is worth a long wait.
      const brief = !begun && (addsNothing(found.verdict) || (opening === "followUp" && kind !== "command"));
      if (!brief && doubt === "none" && forModel(found.verdict) && quietMs >= FOR_MODEL_MS) return conclude(found);
      if (quietMs >= WAIT_MS[brief ? "open" : ending]) return conclude(found);
      if (kind === "command") return;
    }
    await decideUnderTalk();
  }

  /** A radio leaves no silence, so the request is taken to have ended where the nearest voice did. */
  async function decideUnderTalk(): Promise<void> {
    const { foregroundEnd, voiceEnd } = take;
    const sinceMs = msSince(foregroundEnd);
    const talking = take.voicedIn(foregroundEnd) * FRAME_MS >= sinceMs / 2;
    if (!talking || sinceMs < UNDER_TALK_MS || foregroundEnd <= (lead?.frames ?? 0)) return;
    const found = await attempt(foregroundEnd + SOFT_ENDING);
    const { kind, clear, ending } = found.verdict;
    if (sinceMs < WAIT_MS[clear ? ending : "unfinished"]) return;
    conclude(kind === "command" ? found : await attempt(voiceEnd));
  }

  function watchForMore({ end, at }: { end: number; at: number }): void {
    if (take.foregroundEnd > at && take.voicedIn(at) >= 3) {
      stage = "hearing";
      send({ type: "resumed", turn });
    } else if (msSince(end) > AMEND_MS && msSince(at) > PAUSE_MS) stage = "over";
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
