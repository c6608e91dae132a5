import { Tokenizer } from "@huggingface/tokenizers";
import type { Vocabulary } from "./types.ts";

/** From the contents of Moonshine's tokenizer.json. */
export function createVocabulary(definition: object): Vocabulary {
  const tokenizer = new Tokenizer(definition, {});
  const texts: string[] = [];
  // Special tokens and the raw bytes of rare characters are written like <s> and <0x0A>.
  for (const [piece, token] of tokenizer.get_vocab(true)) {
    texts[token] = /^<.+>$/.test(piece) ? "" : piece.replaceAll("▁", " ");
  }
  return {
    start: tokenizer.token_to_id("<s>")!,
    end: tokenizer.token_to_id("</s>")!,
    size: texts.length,
    text: (token) => texts[token] ?? "",
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
  };
}
