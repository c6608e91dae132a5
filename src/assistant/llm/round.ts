import { type Chat, type Llm, type ToolCall, tokensIn } from "../../core/llm.ts";
import { createProse, type Passage } from "../../language/prose.ts";
import type { Censor } from "./censor.ts";
import { strayCalls } from "./stray-calls.ts";

/** Several times what it was asked to keep to, whether or not any of that is said. */
const MAX_TEXT_LENGTH = 8000;

/** One answer of the model. */
export interface Round {
  said: string;
  calls: ToolCall[];
  /** It wrote data where words were wanted. */
  garbled: boolean;
}

/** Has each clause said as soon as it is whole and has passed the censor. */
export async function hearOut(llm: Llm, chat: Chat, censor: Censor, say: (words: string) => void): Promise<Round> {
  const round: Round = { said: "", calls: [], garbled: false };
  const names = chat.tools?.map(({ name }) => name) ?? [];
  const prose = createProse();
  let cut = false;
  let room = MAX_TEXT_LENGTH;

  /** Not every server keeps to the limit. Ours is an estimate on the high side, hence the margin. */
  const isLong = (): boolean => tokensIn(round.said) > 2 * chat.maxTokens;

  function tell(words: string): void {
    if (!words || chat.signal.aborted || isLong()) return;
    say(round.said ? words : ` ${words.trimStart().replace(/^\p{Ll}/u, (first) => first.toUpperCase())}`);
    round.said += words;
  }

  function take(passage: Passage): void {
    if ("words" in passage) {
      tell(censor.pass(passage.words));
      return;
    }
    const stray = strayCalls(passage.data, names);
    round.garbled ||= !stray.length;
    for (const call of stray) round.calls.push({ ...call, id: `stray${round.calls.length}`.padEnd(9, "0") });
  }

  for await (const piece of llm.chat(chat)) {
    if (piece.type === "text") {
      prose.push(piece.text.slice(0, room)).forEach(take);
      room -= piece.text.length;
    } else if (piece.type === "call") round.calls.push(piece.call);
    else cut = true;
    if (isLong()) return round;
    if (room < 0) return { ...round, garbled: !round.said };
  }
  // Half a sentence can mean the opposite of the whole.
  if (cut && round.said) return round;
  prose.end().forEach(take);
  tell(censor.end());
  return round;
}
