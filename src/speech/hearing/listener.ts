import { FRAME_SAMPLES, type Frame } from "../../core/audio.ts";
import type { FromEars, ToEars } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import { textsOf } from "../../language/words.ts";
import type { Vad } from "../model/types.ts";
import type { Cancelled, EchoCanceller } from "../sound/echo.ts";
import type { Spotted, Spotter } from "../wake/spotter.ts";
import { type Capture, createCapture } from "./capture.ts";
import type { Recogniser } from "./recogniser.ts";
import { framesIn, type Moment, powerOf } from "./take.ts";

/** Long enough for the slowest wake phrase and the time it takes to open a turn, so that no first word is lost. */
const PRE_ROLL = framesIn(5000);
/** An answer may begin just before the question has died away. */
const ANSWER_PRE_ROLL = framesIn(300);
/** Its own voice can still be in the room, or in the wake phrase's window, this long after it has stopped. */
const ECHO_TAIL = framesIn(300);
const OWN_WORDS_TAIL = framesIn(1000);
/** Longer than the spotter takes over the longest phrase, with a greeting and a second look. */
const ALERT_TAIL = framesIn(2500);
const VOICED = 0.5;
const FAINT = 0.15;
/** What is left of its own "sorry" can pass for "stop". A person keeps this many frames within 15 dB of the microphone. */
const PERSON_FRAMES = 4;
const PERSON_SHARE = 0.03;

interface Judged extends Moment {
  /** What the canceller left of its own voice could explain this frame. */
  maybeOwn: boolean;
  mostlyEcho: boolean;
}

export interface Listener {
  /** `behind` says that newer frames are already waiting. */
  hear(frames: Frame[], behind?: boolean): Promise<void>;
  tell(message: Exclude<ToEars, { type: "frame" }>): void;
  /** Whether a request is being heard, or could still be carried on. */
  capturing(): boolean;
  /** Whether anything hangs on the next frame. Spotting takes 0.6 s from a first sound, so in silence nothing does. */
  alert(): boolean;
}

export interface ListenerParts {
  vad: Vad;
  spotter: Spotter | undefined;
  recogniser: Recogniser;
  canceller: EchoCanceller | undefined;
  language: Language;
  phrases: string[];
}

/** Everything between the microphone and the turn machine. It keeps a few seconds of sound, in memory only. */
export function createListener(parts: ListenerParts, send: (message: FromEars) => void): Listener {
  const { vad, spotter, recogniser, canceller, language, phrases } = parts;
  const { stopWords } = language.pack;
  const recent: Judged[] = [];
  let count = 0;
  let woken: Spotted | undefined;
  let capture: { hearing: Capture; addressed: boolean; reported?: true } | undefined;
  let ringing = false;
  let speaking = false;
  let faintAt = -Infinity;
  let spokeUntil = -Infinity;
  /** The wake phrases and stop words in what it is saying, or has just said. */
  let ownWords: string[] = [];

  function arm(): void {
    if (!speaking && count > spokeUntil + OWN_WORDS_TAIL) ownWords = [];
    const stop = ringing || speaking ? stopWords.filter((word) => !ownWords.includes(word)) : [];
    spotter?.arm({ stop, deaf: ownWords });
  }

  function saidByPerson({ startSample }: Spotted): boolean {
    const start = Math.floor(startSample / FRAME_SAMPLES);
    const theirs = recent.slice(start - count).filter((each) => each.faint && !each.maybeOwn && !each.mostlyEcho);
    return start > spokeUntil + ECHO_TAIL || theirs.length >= PERSON_FRAMES;
  }

  /** After the wake phrase somebody is known to be talking. At any other time, its own voice must not count as theirs. */
  const addressed = (): boolean => capture?.addressed === true && capture.hearing.stage() === "hearing";
  const guarded = (moment: Judged): Moment =>
    moment.maybeOwn && !addressed() ? { ...moment, voiced: false, faint: false } : moment;

  /** A ring's echo makes any word look unlikely, so after the wake phrase it is enough that "stop" was the likeliest. */
  function fromCapture(message: FromEars): void {
    const word = message.type === "nothing" && textsOf(message.text ?? "").join(" ");
    const stops = word && ringing && capture?.addressed && !capture.reported && stopWords.includes(word);
    send(stops && !ownWords.includes(word) ? { type: "stopWord", word } : message);
  }

  function open({ turn, opening, expecting }: Extract<ToEars, { type: "listen" }>): void {
    const spotted = opening === "wake" ? woken : undefined;
    woken = undefined;
    const start = Math.max(
      count - recent.length,
      spotted ? Math.floor(spotted.startSample / FRAME_SAMPLES) : count - ANSWER_PRE_ROLL,
    );
    const lead = spotted && { phrase: spotted.phrase, frames: Math.ceil(spotted.endSample / FRAME_SAMPLES) - start };
    capture = {
      hearing: createCapture({ turn, opening, expecting, lead, recognise: recogniser.recognise, send: fromCapture }),
      addressed: opening === "wake",
    };
    for (const moment of recent.slice(recent.length - (count - start))) capture.hearing.recall(guarded(moment));
  }

  async function take(
    frame: Frame,
    { clean, echoRisk }: Cancelled,
    probability: number,
    behind: boolean,
  ): Promise<void> {
    if (speaking && frame.reference.some((sample) => sample !== 0)) spokeUntil = count;
    const power = powerOf(clean);
    const moment = {
      samples: clean,
      power,
      voiced: probability >= VOICED,
      faint: probability >= FAINT,
      maybeOwn: echoRisk && count <= spokeUntil + ECHO_TAIL,
      mostlyEcho: power < PERSON_SHARE * powerOf(frame.mic),
    };
    if (moment.faint) faintAt = count;
    if (recent.push(moment) > PRE_ROLL) recent.shift();
    count++;

    arm();
    // Within a request, the wake phrase and "stop" are words like any other. After one, they begin the next.
    if (capture?.hearing.stage() === "settled") capture.reported = true;
    if (addressed() && !capture?.reported) spotter?.skip(clean);
    else {
      const spotted = await spotter?.push(clean, probability);
      if (spotted && phrases.includes(spotted.phrase)) {
        woken = spotted;
        capture = undefined;
        send({ type: "wake", phrase: spotted.phrase, clarityDb: spotted.clarityDb });
      } else if (spotted && saidByPerson(spotted)) send({ type: "stopWord", word: spotted.phrase });
    }
    await capture?.hearing.hear(guarded(moment), behind);
    if (capture?.hearing.stage() === "over") capture = undefined;
  }

  return {
    capturing: () => capture !== undefined,
    alert: () => capture !== undefined || ringing || speaking || count < faintAt + ALERT_TAIL,

    async hear(frames, behind = false) {
      const cancelled = frames.map(
        (frame) => (frame.cancelled ? undefined : canceller?.process(frame)) ?? { clean: frame.mic, echoRisk: false },
      );
      const probabilities = await vad.probabilities(cancelled.map(({ clean }) => clean));
      for (const [n, frame] of frames.entries())
        await take(frame, cancelled[n]!, probabilities[n]!, behind || n < frames.length - 1);
    },

    tell(message) {
      if (message.type === "listen") open(message);
      else if (message.type === "rest") capture = undefined;
      else if (message.type === "names") recogniser.setNames(message.names);
      else {
        ringing = message.ringing;
        speaking = message.saying !== undefined;
        const said = ` ${textsOf(message.saying ?? "").join(" ")}`;
        const found = [...phrases, ...stopWords].filter((phrase) => said.includes(` ${textsOf(phrase).join(" ")}`));
        ownWords = [...new Set([...ownWords, ...found])];
      }
    },
  };
}
