import { Graph } from "./graph.ts";
import {
  attend,
  byHead,
  convolve,
  linear,
  normalise,
  project,
  rotation,
  rowScaledLinear,
  type Shape,
} from "./layers.ts";
import { MAX_SAMPLES } from "./limits.ts";
import type { Matrix, Weights } from "./weights.ts";

/** The convolutions make another step for each this many samples more. */
const STEP_SAMPLES = 384;

function frontEnd(graph: Graph, weights: Weights, audio: string): string {
  // The first filters stay in float: a waveform has more range than eight bits.
  const { bytes, rows, columns, scale, zero } = weights.convolution("conv1.weight");
  const filters = graph.constant(
    Float32Array.from(bytes, (byte) => (byte - zero) * scale),
    [rows, 1, columns],
  );
  const bands = graph.op("Conv", [audio, graph.op("Transpose", [filters], { perm: [2, 1, 0] })], { strides: [64] });
  const squashed = graph.op("Transpose", [graph.op("Tanh", [bands])], { perm: [0, 2, 1] });
  const unit = [1, 0].map((value) => graph.constant(Float32Array.of(value)));
  const even = graph.op("InstanceNormalization", [graph.reshape(squashed, 1, 1, -1), ...unit]);
  const scaled = graph.op("Mul", [
    graph.reshape(even, 1, -1, columns),
    graph.constant(weights.operand("/groupnorm/Mul")),
  ]);
  const shifted = graph.op("Add", [scaled, graph.constant(weights.operand("/groupnorm/Add"))]);
  const second = convolve(graph, shifted, weights.convolution("conv2.weight"), 7, 3, weights.floats("conv2.bias"));
  return convolve(graph, second, weights.convolution("conv3.weight"), 3, 2, weights.floats("conv3.bias"));
}

/** From `audio` [1, 1, samples] to the `keysN` and `valuesN` that each decoder layer attends to. */
export function encoderGraph(weights: Weights, decoder: Weights, shape: Shape): Uint8Array {
  const graph = new Graph();
  const rotate = rotation(graph, shape, graph.integers(0), MAX_SAMPLES / STEP_SAMPLES);
  let state = frontEnd(graph, weights, graph.input("audio"));
  for (let layer = 0; layer < shape.layers; layer++) {
    const matrix = (name: string): Matrix => weights.linear(`/layers.${layer}/${name}`);
    const floats = (name: string): Float32Array => weights.floats(`layers.${layer}.${name}`);

    const [query, keys, values] = project(graph, normalise(graph, state, floats("input_layernorm.weight")), matrix);
    const attended = attend(graph, shape, rotate(query), rotate(keys), values);
    state = graph.op("Add", [state, linear(graph, attended, [matrix("self_attn/dense")])]);

    const normal = normalise(graph, state, floats("post_attention_layernorm.weight"));
    const hidden = graph.op("Gelu", [linear(graph, normal, [matrix("mlp/fc1")], floats("mlp.fc1.bias"))]);
    state = graph.op("Add", [state, rowScaledLinear(graph, hidden, matrix("mlp/fc2"), floats("mlp.fc2.bias"))]);
  }
  state = normalise(graph, state, weights.floats("layer_norm.weight"));
  for (let layer = 0; layer < shape.layers; layer++) {
    for (const [output, name] of Object.entries({ keys: "k_proj", values: "v_proj" })) {
      const projected = linear(graph, state, [decoder.linear(`/model/decoder/layers.${layer}/encoder_attn/${name}`)]);
      graph.output(`${output}${layer}`, byHead(graph, shape, projected));
    }
  }
  return graph.toBytes();
}
