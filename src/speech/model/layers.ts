import type { Graph } from "./graph.ts";
import type { Matrix } from "./weights.ts";

export interface Shape {
  width: number;
  heads: number;
  layers: number;
}

/** Moonshine turns the first 32 values of each head by position, in both of its sizes. */
const ROTARY_WIDTH = 32;
const ROTARY_BASE = 10_000;

/**
 * Multiplies by several matrices side by side, in integers.
 * The weights stay unsigned: AVX2's unsigned-by-signed product saturates, and this one cannot.
 */
export function linear(graph: Graph, value: string, matrices: Matrix[], bias?: Float32Array): string {
  const { rows, columns } = matrices[0]!;
  const width = columns * matrices.length;
  const bytes = matrices.length === 1 ? matrices[0]!.bytes : sideBySide(matrices);
  const scales = new Float32Array(width);
  const zeros = new Uint8Array(width);
  matrices.forEach(({ scale, zero }, index) => {
    scales.fill(scale, index * columns);
    zeros.fill(zero, index * columns);
  });
  const weights = [graph.constant(bytes, [rows, width]), graph.constant(scales), graph.constant(zeros)];
  return graph.op("DynamicQuantizeMatMul", [value, ...weights, ...(bias ? [graph.constant(bias)] : [])]);
}

/**
 * A product whose input is not normalised row by row. A few rows are then far larger than the rest, and one 8-bit
 * scale for all would drown the others. Scaling each row by itself matches float arithmetic's transcripts.
 */
export function rowScaledLinear(graph: Graph, value: string, matrix: Matrix, bias: Float32Array): string {
  const peaks = graph.op("ReduceMax", [graph.op("Abs", [value])], { axes: [-1] });
  const product = linear(graph, graph.op("Div", [value, peaks]), [matrix]);
  return graph.op("Add", [graph.op("Mul", [product, peaks]), graph.constant(bias)]);
}

function sideBySide(matrices: Matrix[]): Uint8Array {
  const { rows, columns } = matrices[0]!;
  const joined = new Uint8Array(rows * columns * matrices.length);
  for (let row = 0; row < rows; row++) {
    matrices.forEach(({ bytes }, index) => {
      joined.set(bytes.subarray(row * columns, (row + 1) * columns), (row * matrices.length + index) * columns);
    });
  }
  return joined;
}

export function normalise(graph: Graph, value: string, gains: Float32Array, bias?: Float32Array): string {
  return graph.op("LayerNormalization", [value, graph.constant(gains), ...(bias ? [graph.constant(bias)] : [])]);
}

/** Gives a function that turns queries or keys by their positions, which must be below `limit`. */
export function rotation(graph: Graph, shape: Shape, positions: string, limit: number): (value: string) => string {
  const pairs = ROTARY_WIDTH / 2;
  const angles = Array.from({ length: limit * pairs }, (_, index) => {
    return Math.floor(index / pairs) * ROTARY_BASE ** (-(index % pairs) / pairs);
  });
  const tables = [Math.cos, Math.sin].map((wave) => graph.constant(Float32Array.from(angles, wave), [limit, pairs]));
  const attributes = { interleaved: 1, num_heads: shape.heads, rotary_embedding_dim: ROTARY_WIDTH };
  return (value) => graph.op("RotaryEmbedding", [value, positions, ...tables], attributes);
}

/** A self-attention layer's queries, keys and values, from one product. */
export function project(graph: Graph, value: string, matrix: (name: string) => Matrix): [string, string, string] {
  const matrices = ["q_proj", "k_proj", "v_proj"].map((name) => matrix(`self_attn/${name}`));
  const widths = matrices.map(({ columns }) => columns);
  return graph.split(linear(graph, value, matrices), 2, widths) as [string, string, string];
}

export function attend(graph: Graph, shape: Shape, query: string, keys: string, values: string, mask = ""): string {
  return graph.op("MultiHeadAttention", [query, keys, values, "", "", mask], { num_heads: shape.heads });
}

/** Keys or values, laid out so that `attend` need not rearrange them at every step. */
export function byHead(graph: Graph, shape: Shape, value: string): string {
  const split = graph.reshape(value, 1, -1, shape.heads, shape.width / shape.heads);
  return graph.op("Transpose", [split], { perm: [0, 2, 1, 3] });
}

/** A convolution over time as one integer product, where the published graph works in float. */
export function convolve(
  graph: Graph,
  value: string,
  matrix: Matrix,
  taps: number,
  stride: number,
  bias: Float32Array,
): string {
  const columns = Array.from({ length: taps }, (_, tap) => {
    const end = tap - taps + 1 || Number.MAX_SAFE_INTEGER;
    return graph.op("Slice", [value, ...[tap, end, 1, stride].map((bound) => graph.integers(bound))]);
  });
  return graph.op("Gelu", [rowScaledLinear(graph, graph.op("Concat", columns, { axis: 2 }), matrix, bias)]);
}

export function embed(graph: Graph, { bytes, rows, columns, scale, zero }: Matrix, tokens: string): string {
  return graph.op("DequantizeLinear", [
    graph.op("Gather", [graph.constant(bytes, [rows, columns]), tokens]),
    graph.constant(Float32Array.of(scale), []),
    graph.constant(Uint8Array.of(zero), []),
  ]);
}

/** The logits of every token. */
export function unembed(graph: Graph, embedding: Matrix, state: string): string {
  return linear(graph, state, [transposed(embedding)]);
}

function transposed(matrix: Matrix): Matrix {
  const { rows, columns, bytes: from } = matrix;
  const bytes = new Uint8Array(rows * columns);
  // In bands, because a plain loop misses the processor's cache on every byte.
  for (let band = 0; band < rows; band += 64) {
    const end = Math.min(rows, band + 64);
    for (let column = 0; column < columns; column++) {
      for (let row = band; row < end; row++) bytes[column * rows + row] = from[row * columns + column]!;
    }
  }
  return { ...matrix, bytes, rows: columns, columns: rows };
}
