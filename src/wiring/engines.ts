import { systemClock } from "../adapters/clock.ts";
import type { Relayable } from "../adapters/engines/relay.ts";
import { openSherpaKeywords, openSherpaRecogniser } from "../adapters/engines/sherpa.ts";
import { createStandby, type Standby } from "../adapters/engines/standby.ts";
import { createNetwork } from "../adapters/network/network.ts";
import { systemWires } from "../adapters/network/wires.ts";
import type { VoiceServer } from "../adapters/voice-server.ts";
import { wyomingClient } from "../adapters/wyoming/client.ts";
import { type Clip, SAMPLE_RATE } from "../core/audio.ts";
import { Fault } from "../core/fault.ts";
import type { Network } from "../core/network.ts";
import type { Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { clauseShaper, gainFor } from "../speech/voice/shape.ts";
import { examineEngine, examineKeywords, offersIn } from "./engines-doctor.ts";
import type { PartOptions } from "./part.ts";
import { briefLog } from "./state.ts";

const PORTS = { hearing: 10300, voice: 10200 };
/** The longest request and clause that count as short. */
const SHORT_SAMPLES = 5 * SAMPLE_RATE;
const SHORT_CHARS = 60;
const TRIAL_SOUND = Float32Array.from({ length: SAMPLE_RATE }, (_, n) => 0.01 * Math.sin(n / 10));
/** The same in every language. */
const TRIAL_TEXT = "1, 2.";

/** The owner's choice of speech engines. The device's own models stand behind each. */
export interface Engines extends Relayable {
  voice: VoiceServer | undefined;
  /** Waits for a larger recogniser's model, and says whether there is any such recogniser. */
  loaded(): Promise<boolean>;
  /** Tries each engine, so that the first turn neither waits for a dead one nor wakes a cold one. */
  start(): void;
  examine(): Promise<Finding[]>;
  close(): Promise<void>;
}

type Options = Pick<PartOptions, "settings" | "clock" | "log"> & { network: Pick<Network, "connect"> };

interface Engine<Input, Output> {
  work(input: Input, signal: AbortSignal): Promise<Output>;
  standby: Standby;
  examine(): Promise<Finding>;
  loaded?: Promise<void>;
  close?(): Promise<void>;
}

export function openEngines({ settings, network, clock, log }: Options): Engines {
  const {
    language,
    "hearing.url": url,
    "hearing.model": folder,
    "voice.url": voiceUrl,
    "wake.model": keywords,
  } = settings();
  const voiceName = settings()["voice.serverVoice"];

  function engine<Input, Output>(
    key: "hearing.url" | "hearing.model" | "voice.url",
    sample: Input,
    work: Engine<Input, Output>["work"],
    describe?: (signal: AbortSignal) => Promise<string>,
  ): Engine<Input, Output> {
    const place = settings()[key]!;
    const patienceKey = key === "voice.url" ? "voice.patience" : "hearing.patience";
    const patienceMs = (): number => 1000 * settings()[patienceKey];
    const trial = (signal: AbortSignal): Promise<Output> => work(sample, signal);
    return {
      work,
      standby: createStandby({ name: `The speech engine at ${place}`, trial, patienceMs, clock, log }),
      examine: () => examineEngine({ key, place, patienceKey, patienceMs: patienceMs(), trial, describe, clock }),
    };
  }

  let opened: Engine<Float32Array, string>[] | undefined;
  function recognisers(): Engine<Float32Array, string>[] {
    if (opened) return opened;
    opened = [];
    if (url) {
      const { transcribe, describe } = wyomingClient(url, PORTS.hearing, network);
      const described = async (signal: AbortSignal) => offersIn(await describe(signal), "asr", language, undefined);
      opened.push(
        engine("hearing.url", TRIAL_SOUND, (audio, signal) => transcribe(audio, language, signal), described),
      );
    }
    if (folder) {
      const { transcribe, ...life } = openSherpaRecogniser(folder, language, clock, log);
      opened.push({ ...engine("hearing.model", TRIAL_SOUND, transcribe), ...life });
    }
    return opened;
  }

  function serverVoice(address: string): Engine<string, Clip> {
    const { synthesise, describe } = wyomingClient(address, PORTS.voice, network);
    async function say(clause: string, signal: AbortSignal): Promise<Clip> {
      const { rate, samples } = await synthesise(clause, voiceName, signal);
      if (!samples.some((sample) => sample !== 0)) throw new Fault("it sent only silence");
      return { rate, samples: clauseShaper(gainFor(samples), rate)(samples, true) };
    }
    return engine("voice.url", TRIAL_TEXT, say, async (signal) =>
      offersIn(await describe(signal), "tts", language, voiceName),
    );
  }
  const voice = voiceUrl ? serverVoice(voiceUrl) : undefined;
  const withVoice = (others: Pick<Engine<unknown, unknown>, "standby" | "examine" | "loaded" | "close">[]) => [
    ...others,
    ...(voice ? [voice] : []),
  ];

  return {
    async transcribe(audio, signal) {
      const chosen = recognisers().find(({ standby }) => standby.up);
      return chosen?.standby.attempt((each) => chosen.work(audio, each), audio.length / SHORT_SAMPLES, signal);
    },
    spot: (setup) => (keywords ? openSherpaKeywords({ ...setup, folder: keywords, clock, log }) : undefined),
    voice: voice && {
      get up() {
        return voice.standby.up;
      },
      say: (clause, signal) =>
        voice.standby.attempt((each) => voice.work(clause, each), clause.length / SHORT_CHARS, signal),
    },
    loaded: async () => (await Promise.all(recognisers().map(({ loaded }) => loaded))).length > 0,
    start() {
      for (const { standby, loaded } of withVoice(recognisers())) void Promise.resolve(loaded).then(standby.check);
    },
    examine: () =>
      Promise.all([
        ...withVoice(recognisers()).map(({ examine }) => examine()),
        ...(keywords ? [examineKeywords(keywords, settings(), clock)] : []),
      ]),
    async close() {
      for (const { standby, close } of withVoice(opened ?? [])) {
        standby.close();
        await close?.();
      }
    },
  };
}

/** For a command that opens no state folder. With no privacy ledger to write in, it contacts nothing outside the home. */
export function enginesAlone(given: Settings): Engines {
  const settings = (): Settings => ({ ...given, "consent.wyoming": "never" });
  const network = createNetwork({ settings, clock: systemClock, wires: systemWires });
  return openEngines({ settings, network, clock: systemClock, log: briefLog });
}
