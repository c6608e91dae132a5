import { Graph } from "./graph.ts";
import { attend, byHead, convolve, embed, normalise, rowScaledLinear, type Shape, unembed } from "./layers.ts";
import { logMel } from "./log-mel.ts";
import type { Weights } from "./weights.ts";

const MEL_BANDS = 80;
/**
 * Whisper knows other languages far less well than Moonshine knows English, and is surer of its mistakes. Its ln P are
 * scaled by this, so that the search's limits hold for both. Set by bench/languages.ts.
 */
const TRUST = 0.55;

/** The pieces that the layers of both halves are made of. `name` is like "layers.0" or "model.decoder.layers.0". */
function layerOf(graph: Graph, weights: Weights, shape: Shape, name: string) {
  const floats = (part: string): Float32Array => weights.floats(`${name}.${part}`);
  const normal = (state: string, norm: string): string =>
    normalise(graph, state, floats(`${norm}_layer_norm.weight`), floats(`${norm}_layer_norm.bias`));
  function times(value: string, part: string): string {
    const matrix = weights.linear(`/${name}.${part}`.replace(/\.(?!\d)/g, "/"));
    const bias = part.endsWith("k_proj") ? new Float32Array(shape.width) : floats(`${part}.bias`);
    return rowScaledLinear(graph, value, matrix, bias);
  }
  return {
    keysAndValues: (value: string, kind: string): string[] =>
      ["k_proj", "v_proj"].map((part) => times(value, `${kind}.${part}`)),
    /** `memory` gives the keys and values to attend to, from the normalised state. */
    attention(state: string, kind: string, mask: string, memory: (normalised: string) => string[]): string {
      const asking = normal(state, kind);
      const [keys, values] = memory(asking);
      const attended = attend(graph, shape, times(asking, `${kind}.q_proj`), keys!, values!, mask);
      return graph.op("Add", [state, times(attended, `${kind}.out_proj`)]);
    },
    feedForward: (state: string): string =>
      graph.op("Add", [state, times(graph.op("Gelu", [times(normal(state, "final"), "fc1")]), "fc2")]),
  };
}

/** Adds the positions to the state, and gives `shares` for each of its rows. */
function begin(graph: Graph, value: string, table: Float32Array, { width }: Shape): [state: string, shares: string] {
  const positions = graph.input("positions", "INT64");
  const places = graph.op("Gather", [graph.constant(table, [table.length / width, width]), positions]);
  const rows = graph.op("Shape", [graph.reshape(positions, 1, 1, -1, 1)]);
  return [graph.op("Add", [value, places]), graph.op("Expand", [graph.input("shares"), rows])];
}

/**
 * Unlike the published graph, this takes a clip of any length, and the rest of the window ready-made.
 *
 * In: `audio` [1, 1, samples]; `positions` [1, steps]; each `restN` [1, more, width], keys or values of later steps;
 * and `shares` [1, 1, 1, steps + more], the logarithm of how many steps each stands for.
 * Out: the `keysN` and `valuesN` that each decoder layer attends to, and each `ownN`, the clip's part before `restN`.
 */
export function whisperEncoderGraph(weights: Weights, decoder: Weights, shape: Shape): Uint8Array {
  const graph = new Graph();
  let rests = 0;
  function withRest(value: string): string {
    graph.output(`own${rests}`, value);
    return graph.op("Concat", [value, graph.input(`rest${rests++}`)], { axis: 1 });
  }
  function convolved(value: string, name: string, stride: number): string {
    const padded = graph.op("Pad", [value, graph.integers(0, 1, 0, 0, 1, 0)]);
    return convolve(graph, padded, weights.convolution(`${name}.weight`), 3, stride, weights.floats(`${name}.bias`));
  }
  const steps = convolved(convolved(logMel(graph, graph.input("audio"), MEL_BANDS), "conv1", 1), "conv2", 2);
  let [state, shares] = begin(graph, steps, weights.floats("embed_positions.weight"), shape);
  for (let n = 0; n < shape.layers; n++) {
    const { attention, keysAndValues, feedForward } = layerOf(graph, weights, shape, `layers.${n}`);
    state = feedForward(attention(state, "self_attn", shares, (own) => keysAndValues(own, "self_attn").map(withRest)));
  }
  state = normalise(graph, state, weights.floats("layer_norm.weight"), weights.floats("layer_norm.bias"));
  for (let n = 0; n < shape.layers; n++) {
    const { keysAndValues } = layerOf(graph, decoder, shape, `model.decoder.layers.${n}`);
    const [keys, values] = keysAndValues(state, "encoder_attn").map((own) => byHead(graph, shape, withRest(own)));
    graph.output(`keys${n}`, keys!);
    graph.output(`values${n}`, values!);
  }
  return graph.toBytes();
}

/** Like `decoderGraph`, with the encoder's `shares` too. Tokens after `end`, for languages and times, are left out. */
export function whisperDecoderGraph(weights: Weights, shape: Shape, end: number): Uint8Array {
  const graph = new Graph();
  const floats = (name: string): Float32Array => weights.floats(`model.decoder.${name}`);
  const mask = graph.input("mask");
  const past = graph.split(graph.input("past"), 2, Array(2 * shape.layers).fill(shape.width));
  const memory: string[] = [];
  const remember = (value: string): string => graph.op("Concat", [past[memory.push(value) - 1]!, value], { axis: 1 });

  const embedding = weights.matrix("model.decoder.embed_tokens.weight");
  const tokens = embed(graph, embedding, graph.input("tokens", "INT64"));
  let [state, shares] = begin(graph, tokens, floats("embed_positions.weight"), shape);
  for (let n = 0; n < shape.layers; n++) {
    const { attention, keysAndValues, feedForward } = layerOf(graph, weights, shape, `model.decoder.layers.${n}`);
    state = attention(state, "self_attn", mask, (own) => keysAndValues(own, "self_attn").map(remember));
    state = attention(state, "encoder_attn", shares, () => [graph.input(`keys${n}`), graph.input(`values${n}`)]);
    state = feedForward(state);
  }
  state = normalise(graph, state, floats("layer_norm.weight"), floats("layer_norm.bias"));
  const next = graph.op("LogSoftmax", [unembed(graph, { ...embedding, rows: end + 1 }, state)]);
  graph.output("next", graph.op("Mul", [next, graph.constant(Float32Array.of(TRUST), [])]));
  graph.output("memory", graph.op("Concat", memory, { axis: 2 }));
  return graph.toBytes();
}
