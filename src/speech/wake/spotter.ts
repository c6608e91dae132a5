import { FRAME_SAMPLES } from "../../core/audio.ts";
import type { Decoding, SpeechModel } from "../model/types.ts";
import { gate, margin } from "./evidence.ts";
import { levelled } from "./levelled.ts";
import { clarityDb, lull, prominenceDb, watchOnsets } from "./onsets.ts";
import { pauseScorer, scorePhrases } from "./phrase-score.ts";
import { RecentSound } from "./recent-sound.ts";
import { greetings, stopTarget, type Target, wakeTarget } from "./targets.ts";

/** Where a phrase was said, in samples pushed or skipped since the spotter was made. */
export interface Spotted {
  phrase: string;
  startSample: number;
  endSample: number;
  clarityDb: number;
}

export interface Spotter {
  push(frame: Float32Array, speechProbability: number): Promise<Spotted | undefined>;
  /** Keeps the count and scores nothing. */
  skip(frame: Float32Array): void;
  /** `stop` holds words to catch as well for now, and `deaf` the phrases or words to ignore. */
  arm(state: { stop: string[]; deaf: string[] }): void;
}

export interface SpotterOptions {
  tiny: SpeechModel;
  base: SpeechModel;
  phrases: string[];
  /** From 0 to 1. Higher misses less and wakes by mistake more. */
  sensitivity: number;
}

// All set by bench/wake.ts. Lengths are in frames.
const VOICED = 0.2;
/** The bar moves by this many nats from the lowest sensitivity to the highest. */
const SENSITIVITY_NATS = 8;
/** Silence after a clip. Without it the larger model loops, or gives up on a short word. */
const PADDING = { tiny: 3, base: 10 };
/** A miss by less than this is heard again, for longer and from an earlier and a later start. */
const NEAR_NATS = 5;
const SECOND_LOOKS = [
  { earlier: 5, longer: 5 },
  { earlier: -2, longer: 6 },
];
const GREETING_HEARD = -2.5;
/** A phrase that starts this soon after "hey" stands out as much as the "hey" did. */
const GREETING_REACH = 45;

/** A stretch of sound to score once it has all arrived. */
interface Look {
  onset: number;
  start: number;
  end: number;
  /** Each with the small model's score, once it has one. */
  sought: { target: Target; tiny: number }[];
  again: boolean;
}

export async function createSpotter({ tiny, base, phrases, sensitivity }: SpotterOptions): Promise<Spotter> {
  const sound = new RecentSound();
  const nextOnset = watchOnsets(sound);
  const pauseAfter = pauseScorer(base.vocabulary);
  const greeting = { spellings: greetings(tiny.vocabulary), floor: GREETING_HEARD };
  const leniency = (target: Target): number => target.leniency + SENSITIVITY_NATS * (sensitivity - 0.5);
  const floorOf = (target: Target): number => gate(target.prior, leniency(target));
  const wakes: Target[] = [];
  for (const phrase of phrases) wakes.push(await wakeTarget(phrase, base));
  const stops = new Map<string, Target>();
  let armed = { stop: [] as string[], deaf: [] as string[] };
  let looks: Look[] = [];
  let greeted = { onset: -Infinity, db: 0 };

  /** When each phrase was last reported, so that a later syllable of it does not report it again. */
  const reported = new Map<string, number>();

  function wanted({ phrase, stops }: Target, onset: number): boolean {
    if (armed.deaf.includes(phrase) || onset < (reported.get(phrase) ?? -Infinity)) return false;
    return !stops || armed.stop.includes(phrase);
  }

  function plan(onset: number, targets: Target[]): void {
    for (const group of Map.groupBy(targets, ({ frames }) => frames).values()) {
      const lead = Math.max(...group.map((target) => target.lead));
      const sought = group.map((target) => ({ target, tiny: -Infinity }));
      looks.push({ onset, start: onset - lead, end: onset + group[0]!.frames, sought, again: false });
    }
  }

  function hear(model: SpeechModel, { start, end }: Look, padding: number): Promise<Decoding> {
    const audio = new Float32Array((end - start + padding) * FRAME_SAMPLES);
    audio.set(levelled(sound.samples(start, end)));
    return model.listen(audio);
  }

  function standsOutDb({ onset }: Look, target: Target): number {
    const db = prominenceDb(sound, onset, onset + target.frames - 8, target.stops);
    return onset - greeted.onset < GREETING_REACH ? Math.max(db, greeted.db) : db;
  }

  /** The small model's pass, which turns down nearly everything. */
  async function glance(look: Look): Promise<Look["sought"]> {
    const targets = look.sought.map(({ target }) => target);
    const searches = targets.map((target) => ({ ...target, floor: floorOf(target) }));
    const decoding = await hear(tiny, look, PADDING.tiny);
    const [hey, ...matches] = await scorePhrases(decoding, tiny.vocabulary, [greeting, ...searches]);
    const longer = targets.flatMap((target) => target.greeted ?? []);
    if (hey!.score > GREETING_HEARD && longer.length > 0) {
      greeted = { onset: look.onset, db: standsOutDb(look, targets[0]!) };
      plan(look.onset, longer);
    }
    return targets
      .map((target, index) => ({ target, tiny: matches[index]!.score }))
      .filter(({ target, tiny }) => tiny > floorOf(target));
  }

  /** The larger model's pass. Gives the target that comes nearest to its bar, or clears it furthest. */
  async function study(look: Look): Promise<{ target: Target; spare: number }> {
    const decoding = await hear(base, look, PADDING.base);
    const searches = look.sought.map(({ target }) => ({ ...target, floor: floorOf(target) - 1 }));
    const verdicts = [];
    for (const [index, { score, path }] of (await scorePhrases(decoding, base.vocabulary, searches)).entries()) {
      const { target, tiny } = look.sought[index]!;
      const heard = { tiny, base: score, pause: await pauseAfter(decoding, path) };
      const evidence = { ...heard, prior: target.prior, prominenceDb: standsOutDb(look, target) };
      verdicts.push({ target, spare: margin(evidence, leniency(target)) });
    }
    return verdicts.reduce((best, verdict) => (verdict.spare > best.spare ? verdict : best));
  }

  async function take(planned: Look): Promise<Spotted | undefined> {
    const { onset, start, end } = planned;
    const sought = planned.sought.filter(({ target }) => wanted(target, onset));
    if (sought.length === 0 || Math.max(...sound.speech(onset, end)) < VOICED) return undefined;
    const look = { ...planned, sought };
    if (!look.again) look.sought = await glance(look);
    if (look.sought.length === 0) return undefined;
    const { target, spare } = await study(look);
    if (spare > 0) {
      reported.set(target.phrase, sound.now);
      const last = lull(sound, onset + target.frames - 11, onset + target.frames);
      return {
        phrase: target.phrase,
        startSample: Math.max(0, start) * FRAME_SAMPLES,
        endSample: last * FRAME_SAMPLES,
        clarityDb: clarityDb(sound, onset, last, standsOutDb(look, target)),
      };
    }
    if (spare > -NEAR_NATS && !look.again) {
      looks.push(
        ...SECOND_LOOKS.map(({ earlier, longer }) => ({
          ...look,
          start: start - earlier,
          end: end + longer,
          again: true,
        })),
      );
    }
    return undefined;
  }

  return {
    async push(frame, speechProbability) {
      sound.add(frame, speechProbability);
      const onset = nextOnset();
      if (onset !== undefined) {
        for (const word of armed.stop) if (!stops.has(word)) stops.set(word, await stopTarget(word, base));
        plan(
          onset,
          [...wakes, ...stops.values()].filter((target) => wanted(target, onset)),
        );
      }
      // One look a frame keeps each burst of work short.
      const due = looks.findIndex(({ end }) => end <= sound.now);
      return due < 0 ? undefined : take(looks.splice(due, 1)[0]!);
    },
    skip(frame) {
      sound.add(frame, 0);
      nextOnset();
      looks = [];
    },
    arm(state) {
      armed = state;
    },
  };
}
