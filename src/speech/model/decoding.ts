import { type InferenceSession, Tensor } from "onnxruntime-node";
import { Fault } from "../../core/fault.ts";
import { MAX_TOKENS } from "./limits.ts";
import type { Decoding, TokenNode } from "./types.ts";

interface Node extends TokenNode {
  readonly parent: Node | undefined;
  readonly position: number;
  readonly children: Map<number, Node>;
  score: number;
  next: Float32Array;
  /** This token's keys and values in every layer, which its descendants attend to. */
  memory: Float32Array;
}

const UNKNOWN = new Float32Array(0);
const HIDDEN = -1e9;

function sprout(token: number, parent: Node | undefined): Node {
  const position = parent ? parent.position + 1 : 0;
  const node: Node = { token, parent, position, children: new Map(), score: 0, next: UNKNOWN, memory: UNKNOWN };
  parent?.children.set(token, node);
  return node;
}

function* lineage(node: Node | undefined): Generator<Node> {
  for (let at = node; at; at = at.parent) yield at;
}

export function integers(values: number[]): Tensor {
  return new Tensor(BigInt64Array.from(values, BigInt), [1, values.length]);
}

/** `clip` is the encoder's output, `prompt` what every transcript follows, and `memoryWidth` the length of one node's memory. */
export function createDecoding(
  decoder: InferenceSession,
  clip: InferenceSession.ReturnType,
  prompt: number[],
  memoryWidth: number,
): Decoding {
  const root = prompt.reduce<Node | undefined>((parent, token) => sprout(token, parent), undefined)!;

  /** Parents come before their children in `fresh`. */
  async function compute(fresh: Node[], ancestors: Node[]): Promise<void> {
    const past = new Float32Array(ancestors.length * memoryWidth);
    for (const [row, node] of ancestors.entries()) past.set(node.memory, row * memoryWidth);
    const columns = new Map([...ancestors, ...fresh].map((node, column) => [node, column]));
    const mask = new Float32Array(fresh.length * columns.size).fill(HIDDEN);
    for (const [row, node] of fresh.entries()) {
      for (const seen of lineage(node)) mask[row * columns.size + columns.get(seen)!] = 0;
    }
    const outputs = await decoder.run({
      ...clip,
      tokens: integers(fresh.map((node) => node.token)),
      positions: integers(fresh.map((node) => node.position)),
      past: new Tensor(past, [1, ancestors.length, memoryWidth]),
      mask: new Tensor(mask, [1, 1, fresh.length, columns.size]),
    });
    const rowOf = ({ data, dims }: Tensor, row: number): Float32Array =>
      (data as Float32Array).subarray(row * dims[2]!, (row + 1) * dims[2]!);
    for (const [row, node] of fresh.entries()) {
      node.next = rowOf(outputs.next!, row);
      node.memory = rowOf(outputs.memory!, row);
      if (node.position > root.position) node.score = node.parent!.score + node.parent!.next[node.token]!;
    }
  }

  return {
    async nodes(paths) {
      if (paths.some((path) => path.length >= MAX_TOKENS)) {
        throw new Fault(`A transcript must be shorter than ${MAX_TOKENS} tokens.`);
      }
      const ends = paths.map((path) => path.reduce((at, token) => at.children.get(token) ?? sprout(token, at), root));
      const needed = [
        ...new Set(ends.filter((end) => end.next === UNKNOWN).flatMap((end) => [...lineage(end)].reverse())),
      ];
      const fresh = needed.filter((node) => node.next === UNKNOWN);
      if (fresh.length > 0)
        await compute(
          fresh,
          needed.filter((node) => node.next !== UNKNOWN),
        );
      return ends;
    },
  };
}
