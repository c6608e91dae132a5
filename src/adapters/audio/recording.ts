import { spawn } from "node:child_process";
import { once } from "node:events";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { SAMPLE_RATE } from "../../core/audio.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { pcmDecoder } from "./pcm.ts";

const NO_FFMPEG =
  "Reading a recording needs ffmpeg. Install it with `sudo apt install ffmpeg` (on a Mac, `brew install ffmpeg`).";

/** The fault is the machine's, and not the recording's. */
export class NoDecoder extends Fault {}

/** Decoding a request takes a fraction of a second, even on a small board. */
const DECODING_MS = 10_000;

/** Any recording that ffmpeg can decode, as 16 kHz mono. It is decoded only as fast as it is consumed. */
export async function* readRecording(path: string): AsyncIterable<Float32Array> {
  await requireFile(path);
  // The prefix keeps a name from being read as a URL, and the list keeps a playlist inside the file from fetching one.
  yield* decoded(path, ["-protocol_whitelist", "file", "-i", `file:${resolve(path)}`]);
}

/** The same, from memory and never by way of a file. */
export function decodeRecording(bytes: Uint8Array): AsyncIterable<Float32Array> {
  // An MP4 file often has its index at the end, and `async` keeps the last 4 MB of a pipe to go back to.
  return decoded("That", ["-protocol_whitelist", "async,pipe", "-i", "async:pipe:0"], bytes);
}

async function* decoded(name: string, input: string[], bytes?: Uint8Array): AsyncIterable<Float32Array> {
  const output = ["-vn", "-ac", "1", "-ar", `${SAMPLE_RATE}`, "-f", "s16le", "-flush_packets", "0", "-"];
  const ffmpeg = spawn("ffmpeg", ["-nostdin", "-v", "error", ...input, ...output], {
    timeout: bytes && DECODING_MS,
    killSignal: "SIGKILL",
  });
  let complaint = "";
  ffmpeg.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-1000);
  });
  const closed = new Promise<number | null>((done) => ffmpeg.once("close", done));
  await once(ffmpeg, "spawn").catch((error: NodeJS.ErrnoException) => {
    throw new NoDecoder(error.code === "ENOENT" ? NO_FFMPEG : `ffmpeg did not start: ${error.message}`);
  });
  // It stops reading what it cannot decode, and its exit code tells of that.
  ffmpeg.stdin.on("error", () => {}).end(bytes);

  try {
    const decode = pcmDecoder();
    let silent = true;
    for await (const chunk of ffmpeg.stdout) {
      silent = false;
      yield decode(chunk);
    }
    if ((await closed) !== 0) {
      throw new Fault(`${name} is not a recording that ffmpeg can read (${complaint.trim().split("\n").at(-1)}).`);
    }
    if (silent) throw new Fault(`${name} holds no sound.`);
  } finally {
    ffmpeg.kill("SIGKILL");
  }
}

async function requireFile(path: string): Promise<void> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw new Fault(error.code === "ENOENT" ? `There is no file ${path}.` : `Cannot read ${path}: ${messageOf(error)}`);
  });
  if (!found.isFile()) throw new Fault(`${path} is not a file.`);
  if (found.size === 0) throw new Fault(`${path} is empty.`);
}
