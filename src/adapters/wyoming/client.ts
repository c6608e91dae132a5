import { addAbortSignal } from "node:stream";
import { z } from "zod";
import { type Clip, SAMPLE_RATE } from "../../core/audio.ts";
import { Fault } from "../../core/fault.ts";
import { type Network, NetworkFailure } from "../../core/network.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import { encodePcm, pcmDecoder } from "../audio/pcm.ts";
import { eventsIn, frameOf, garbled, type WyomingEvent } from "./frames.ts";

/** A minute at 48 kHz in stereo, which no clause takes. */
const MAX_ANSWER_BYTES = 12_000_000;
const MAX_EVENTS = 20_000;
const CHUNK_SAMPLES = SAMPLE_RATE / 2;

const formatSchema = z.object({
  rate: z.int().min(8000).max(96_000),
  width: z.literal(2),
  channels: z.int().min(1).max(2),
});
const offers = z.array(z.object({ name: z.string(), languages: z.array(z.string()).nullish() })).nullish();
const programs = z.array(z.object({ name: z.string(), models: offers, voices: offers })).default([]);
const infoSchema = z.object({ asr: programs, tts: programs });

export type WyomingInfo = z.output<typeof infoSchema>;

/** Each call has a connection of its own, and throws a `Fault` that says why it failed. */
export interface WyomingClient {
  describe(signal: AbortSignal): Promise<WyomingInfo>;
  transcribe(audio: Float32Array, language: string, signal: AbortSignal): Promise<string>;
  synthesise(text: string, voice: string | undefined, signal: AbortSignal): Promise<Clip>;
}

function reasonFor(error: unknown): string {
  if (error instanceof ConsentNeeded || (error instanceof NetworkFailure && error.reason === "forbidden"))
    return "it is outside the home, and consent.wyoming is not always";
  const { code } = (error instanceof NetworkFailure ? (error.cause ?? {}) : error) as NodeJS.ErrnoException;
  return `the connection failed${code ? ` (${code})` : ""}`;
}

export function wyomingClient(address: string, usualPort: number, network: Pick<Network, "connect">): WyomingClient {
  const url = new URL(address);
  url.port ||= String(usualPort);

  /** Gives the events of the answer, up to the one of type `last`. */
  async function ask(events: WyomingEvent[], last: string, signal: AbortSignal): Promise<Required<WyomingEvent>[]> {
    const answer: Required<WyomingEvent>[] = [];
    let bytes = 0;
    try {
      const errand = { service: "wyoming" as const, question: { key: "", data: {} }, consented: [], signal };
      const socket = addAbortSignal(signal, await network.connect(url.href, errand));
      socket.write(Buffer.concat(events.map(frameOf)));
      socket.on("data", ({ length }: Buffer) => (bytes += length));
      // Leaving the loop closes the socket.
      for await (const event of eventsIn(socket)) {
        // The server's own wording may quote what was said, which has no place in a log.
        if (event.type === "error") throw new Fault("it reported an error, which its own log explains");
        if (answer.push(event) > MAX_EVENTS || bytes > MAX_ANSWER_BYTES) throw new Fault("it sent far too much");
        if (event.type === last) return answer;
      }
    } catch (cause) {
      throw cause instanceof Fault ? cause : new Fault(reasonFor(cause), { cause });
    }
    throw new Fault("it hung up without an answer");
  }

  function read<Value>(schema: z.ZodType<Value>, event: WyomingEvent | undefined): Value {
    const { success, data } = schema.safeParse(event?.data);
    if (!success) throw garbled();
    return data;
  }

  return {
    describe: async (signal) => read(infoSchema, (await ask([{ type: "describe" }], "info", signal)).at(-1)),

    async transcribe(audio, language, signal) {
      const data = { rate: SAMPLE_RATE, width: 2, channels: 1 };
      const chunks = Array.from({ length: Math.ceil(audio.length / CHUNK_SAMPLES) }, (_, n) => ({
        type: "audio-chunk",
        data,
        payload: encodePcm(audio.subarray(n * CHUNK_SAMPLES, (n + 1) * CHUNK_SAMPLES)),
      }));
      const events = [{ type: "transcribe", data: { language } }, { type: "audio-start", data }, ...chunks];
      const answer = await ask([...events, { type: "audio-stop" }], "transcript", signal);
      return read(z.object({ text: z.string() }), answer.at(-1)).text;
    },

    async synthesise(text, name, signal) {
      const answer = await ask([{ type: "synthesize", data: { text, voice: name && { name } } }], "audio-stop", signal);
      const chunks = answer.filter(({ type }) => type === "audio-chunk");
      const format = formatSchema.safeParse(chunks[0]?.data).data;
      if (!format) throw new Fault("it sent no sound of 16 bits in mono or stereo");
      const decode = pcmDecoder({ channels: format.channels, speech: 0 });
      return { rate: format.rate, samples: decode(Buffer.concat(chunks.map(({ payload }) => payload))) };
    },
  };
}
