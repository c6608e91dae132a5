import { Tokenizer } from "@huggingface/tokenizers";
import { Fault } from "../../core/fault.ts";
import { textOfBytes } from "./split-letters.ts";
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

/** Byte-level tokens write the printable bytes as themselves, and the others in turn from U+0100. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);

/** What requests are written with. Whisper's other scripts, symbols and runs of marks would only crowd the search. */
const WRITTEN = /^( ?[a-zA-ZÀ-ÖØ-öø-ÿ\d\uf780-\uf7ff]+|'[a-z]*| ?%|[.,?!:])$/;

/** From the contents of Whisper's tokenizer.json. Its prompt asks for a transcript in `language`, such as "it". */
export function createWhisperVocabulary(definition: object, language: string): Vocabulary & { prompt: number[] } {
  const tokenizer = new Tokenizer(definition, {});
  const special = (name: string): number => {
    const token = tokenizer.token_to_id(`<|${name}|>`);
    if (token === undefined) throw new Fault(`it has no token for "${name}"`);
    return token;
  };
  const noises: number[] = [];
  const end = special("endoftext");
  const texts: string[] = [];
  for (const [piece, token] of tokenizer.get_vocab(false)) {
    const text = textOfBytes(
      Array.from(String(piece), (mark) => UNPRINTABLE[mark.charCodeAt(0) - 256] ?? mark.charCodeAt(0)),
    );
    if (/^ ?[[(*♪]/.test(text)) noises.push(token);
    if (token < end) texts[token] = WRITTEN.test(text) ? text : "";
  }
  const prompt = ["startoftranscript", language, "transcribe", "notimestamps"].map(special);
  return {
    prompt,
    noises,
    start: prompt[0]!,
    end,
    size: end + 1,
    text: (token) => texts[token] ?? "",
    encode: (text) => tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids,
  };
}
