import { Graph } from "./graph.ts";
import { attend, embed, linear, normalise, project, rotation, rowScaledLinear, type Shape, unembed } from "./layers.ts";
import { MAX_TOKENS } from "./limits.ts";
import type { Matrix, Weights } from "./weights.ts";

/**
 * A decoder that takes any number of nodes of a token tree at once.
 *
 * In: `tokens` and `positions` [1, new]; `past` [1, old, memory], the `memory` rows of the nodes' ancestors;
 * `mask` [1, 1, new, old + new], which is 0 where a node may look; and the encoder's outputs.
 * Out: `next` [1, new, vocabulary] as ln P, and `memory` [1, new, memory], every layer's keys and values.
 */
export function decoderGraph(weights: Weights, shape: Shape): Uint8Array {
  const graph = new Graph();
  const rotate = rotation(graph, shape, graph.input("positions", "INT64"), MAX_TOKENS);
  const mask = graph.input("mask");
  const past = graph.split(graph.input("past"), 2, Array(2 * shape.layers).fill(shape.width));
  const memory: string[] = [];
  const remember = (value: string): string => graph.op("Concat", [past[memory.push(value) - 1]!, value], { axis: 1 });

  const embedding = weights.matrix("model.decoder.embed_tokens.weight");
  let state = embed(graph, embedding, graph.input("tokens", "INT64"));
  for (let layer = 0; layer < shape.layers; layer++) {
    const matrix = (name: string): Matrix => weights.linear(`/model/decoder/layers.${layer}/${name}`);
    const floats = (name: string): Float32Array => weights.floats(`model.decoder.layers.${layer}.${name}`);

    const [query, keys, values] = project(graph, normalise(graph, state, floats("input_layernorm.weight")), matrix);
    const said = attend(graph, shape, rotate(query), remember(rotate(keys)), remember(values), mask);
    state = graph.op("Add", [state, linear(graph, said, [matrix("self_attn/dense")])]);

    const asking = normalise(graph, state, floats("post_attention_layernorm.weight"));
    const question = linear(graph, asking, [matrix("encoder_attn/q_proj")]);
    const heard = attend(graph, shape, question, graph.input(`keys${layer}`), graph.input(`values${layer}`));
    state = graph.op("Add", [state, linear(graph, heard, [matrix("encoder_attn/dense")])]);

    const up = matrix("mlp/up_proj");
    const normal = normalise(graph, state, floats("final_layernorm.weight"));
    const both = linear(graph, normal, [up], floats("mlp.up_proj.bias"));
    const [hidden, gate] = graph.split(both, 2, [up.columns / 2, up.columns / 2]) as [string, string];
    const gated = graph.op("Mul", [hidden, graph.op("QuickGelu", [gate], { alpha: 1 })]);
    state = graph.op("Add", [
      state,
      rowScaledLinear(graph, gated, matrix("mlp/down_proj"), floats("mlp.down_proj.bias")),
    ]);
  }
  state = normalise(graph, state, weights.floats("model.decoder.norm.weight"));
  graph.output("next", graph.op("LogSoftmax", [unembed(graph, embedding, state)]));
  graph.output("memory", graph.op("Concat", memory, { axis: 2 }));
  return graph.toBytes();
}
