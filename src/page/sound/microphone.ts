import { signal } from "@preact/signals";
import { words } from "../words/index.ts";
import worklet from "./capture-worklet.js?url";
import { audio, levelOf } from "./context.ts";

export const RATE = 16_000;
const BLOCK_LENGTH = RATE / 50;
/** Together these make a sixth-order Butterworth filter. Web Audio takes a low-pass Q in decibels. */
const STAGES_Q_DB = [-5.72, -3.01, 5.72];
const CUTOFF_HZ = 7200;

export const microphoneLevel = signal(0);
/** The page is on plain HTTP, and somebody has asked for the microphone. */
export const needsHttps = signal(false);

export function mayListen(): boolean {
  needsHttps.value = !isSecureContext;
  return isSecureContext;
}

let loading: Promise<void> | undefined;

/** Gives 16-bit samples at `RATE` until the function that it returns is called. */
export async function openMicrophone(
  onBlock: (samples: Int16Array<ArrayBuffer>) => void,
  onLost: () => void,
): Promise<() => void> {
  const context = audio();
  loading ??= context.audioWorklet.addModule(worklet);
  await loading.catch(() => {
    loading = undefined;
    throw new Error(words.value.trouble.unreachable);
  });
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false } })
    .catch(({ name }: DOMException) => {
      throw new Error(words.value.microphone[name === "NotAllowedError" ? "denied" : "missing"]);
    });
  const capture = new AudioWorkletNode(context, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
    processorOptions: { rate: RATE, blockLength: BLOCK_LENGTH },
  });
  capture.port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
    microphoneLevel.value = levelOf(data);
    onBlock(Int16Array.from(data, (sample) => 32_767 * Math.max(-1, Math.min(1, sample))));
  };
  const filters = STAGES_Q_DB.map((Q) => new BiquadFilterNode(context, { frequency: CUTOFF_HZ, Q }));
  const chain: AudioNode[] = [context.createMediaStreamSource(stream), ...filters, capture];
  chain.reduce((from, to) => from.connect(to)).connect(context.destination);
  for (const track of stream.getTracks()) track.onended = onLost;
  return () => {
    capture.port.onmessage = null;
    for (const node of chain) node.disconnect();
    for (const track of stream.getTracks()) track.stop();
    microphoneLevel.value = 0;
  };
}
