/** How models mark their reasoning when the server leaves it in the text: Qwen and DeepSeek, Mistral, Gemma, gpt-oss. */
const CLOSING: Record<string, string> = {
  "<think>": "</think>",
  "<thinking>": "</thinking>",
  "[THINK]": "[/THINK]",
  "<|channel>thought": "<channel|>",
  "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
};

/** A closing tag comes alone when the prompt has opened the reasoning and the model leaves it empty. */
const TAGS = Object.entries(CLOSING).flat();

/** Where the first of the tags begins, whole or cut short by the end of the text. */
function firstTag(text: string, tags: string[]): { at: number; tag?: string } {
  for (const { index: at } of text.matchAll(/[<[]/g)) {
    const tag = tags.find((each) => text.startsWith(each, at));
    if (tag) return { at, tag };
    if (tags.some((each) => each.length > text.length - at && each.startsWith(text.slice(at)))) return { at };
  }
  return { at: text.length };
}

export interface ReasoningFilter {
  /** What can be passed on now. The start of what may be a tag is held back. */
  push(text: string): string;
  /** What was held back. */
  end(): string;
}

export function reasoningFilter(): ReasoningFilter {
  let held = "";
  let awaited: string | undefined;
  let start: "fresh" | "afterTag" | "begun" = "fresh";

  function visible(text: string): string {
    if (awaited) return "";
    const shown = start === "afterTag" ? text.trimStart() : text;
    if (shown.trim()) start = "begun";
    return shown;
  }

  return {
    push(text) {
      held += text;
      let shown = "";
      for (;;) {
        const { at, tag } = firstTag(held, awaited ? [awaited] : TAGS);
        shown += visible(held.slice(0, at));
        held = held.slice(at + (tag?.length ?? 0));
        if (!tag) return shown;
        awaited = CLOSING[tag];
        if (start === "fresh") start = "afterTag";
      }
    },
    end: () => visible(held),
  };
}
