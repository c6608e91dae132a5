import { Tokenizer } from "@huggingface/tokenizers";
import { type InferenceSession, Tensor } from "onnxruntime-node";
import { dot, type Embed } from "../../core/meaning.ts";

/** The length of the texts that the model was trained on. What comes after is ignored. */
const MAX_TOKENS = 128;
const MAX_CHARS = MAX_TOKENS * 8;

/** `definition` is the contents of its tokenizer.json. */
export function createMiniLm(session: InferenceSession, definition: object): Embed {
  const tokenizer = new Tokenizer(definition, {});

  async function vectorOf(text: string): Promise<Float32Array> {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARS));
    const tokens = [...ids.slice(0, -1).slice(0, MAX_TOKENS - 1), ids.at(-1)!];
    const row = (valueAt: (token: number) => number): Tensor =>
      new Tensor(BigInt64Array.from(tokens.map(valueAt), BigInt), [1, tokens.length]);
    const { last_hidden_state } = await session.run({
      input_ids: row((token) => token),
      attention_mask: row(() => 1),
      token_type_ids: row(() => 0),
    });
    const states = last_hidden_state!.data as Float32Array;
    const sum = new Float32Array(states.length / tokens.length);
    for (let index = 0; index < states.length; index++) sum[index % sum.length]! += states[index]!;
    const length = Math.sqrt(dot(sum, sum));
    return sum.map((value) => value / length);
  }

  // One at a time: the int8 model scales by the range of a whole batch, so a vector would depend on its neighbours.
  return async (texts) => {
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(await vectorOf(text));
    return vectors;
  };
}
