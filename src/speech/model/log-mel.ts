import { SAMPLE_RATE } from "../../core/audio.ts";
import type { Graph } from "./graph.ts";

const WINDOW = 400;
const BINS = WINDOW / 2 + 1;
export const HOP = 160;
/** Whisper keeps 80 dB below the loudest band. */
const RANGE_BELS = 8;

/** Slaney's scale: linear up to 1 kHz, which is 15 mels, and logarithmic above. */
const LOG_STEP = Math.log(6.4) / 27;
const hertzOf = (mel: number): number => (mel < 15 ? (mel * 200) / 3 : 1000 * Math.exp((mel - 15) * LOG_STEP));

/** Triangles of equal area, bins by bands. */
function melFilters(bands: number): Float32Array {
  const top = 15 + Math.log(SAMPLE_RATE / 2 / 1000) / LOG_STEP;
  return Float32Array.from({ length: BINS * bands }, (_, index) => {
    const hertz = (Math.floor(index / bands) * SAMPLE_RATE) / WINDOW;
    const edge = (step: number): number => hertzOf((top * ((index % bands) + step)) / (bands + 1));
    const [low, middle, high] = [edge(0), edge(1), edge(2)];
    const height = Math.min((hertz - low) / (middle - low), (high - hertz) / (high - middle));
    return (Math.max(0, height) * 2) / (high - low);
  });
}

/** Cosines and then sines under a Hann window. 400 is no power of two, and as a convolution this takes a millisecond. */
function fourierFilters(): Float32Array {
  return Float32Array.from({ length: 2 * BINS * WINDOW }, (_, index) => {
    const [row, turn] = [Math.floor(index / WINDOW), (2 * Math.PI * (index % WINDOW)) / WINDOW];
    return (0.5 - 0.5 * Math.cos(turn)) * (row < BINS ? Math.cos(row * turn) : Math.sin((row - BINS) * turn));
  });
}

/** Whisper's front end, from [1, 1, samples] to [1, samples / HOP, bands]. */
export function logMel(graph: Graph, audio: string, bands: number): string {
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);
  const waves = graph.op("Conv", [audio, graph.constant(fourierFilters(), [2 * BINS, 1, WINDOW])], {
    strides: [HOP],
    pads: [WINDOW / 2, WINDOW / 2 - 1],
  });
  const squares = graph.split(graph.op("Mul", [waves, waves]), 1, [BINS, BINS]);
  const power = graph.op("Transpose", [graph.op("Add", squares)], { perm: [0, 2, 1] });
  const mel = graph.op("MatMul", [power, graph.constant(melFilters(bands), [BINS, bands])]);
  const bels = graph.op("Mul", [graph.op("Log", [graph.op("Max", [mel, scalar(1e-10)])]), scalar(Math.LOG10E)]);
  const floor = graph.op("Sub", [graph.op("ReduceMax", [bels]), scalar(RANGE_BELS)]);
  return graph.op("Add", [graph.op("Div", [graph.op("Max", [bels, floor]), scalar(4)]), scalar(1)]);
}
