import { wordsOf } from "./words.ts";

export type Template =
  | { kind: "word"; text: string; spelt: string | undefined }
  | { kind: "sequence"; parts: Template[] }
  | { kind: "choice"; options: Template[] }
  | { kind: "rule"; name: string }
  | { kind: "slot"; name: string; parser: string | undefined }
  | { kind: "constant"; name: string; value: unknown };

const NOTHING: Template = { kind: "sequence", parts: [] };

/** Reads `(this|that) [optional] <rule> {slot} {slot:parser} {slot=constant}`. */
export function parseTemplate(source: string): Template {
  const pieces = source.match(/[()[\]|]|<[^>]*>|\{[^}]*\}|[^\s()[\]|<{]+/g) ?? [];
  let at = 0;

  function choice(closer: string | undefined): Template {
    const options: Template[] = [];
    let parts: Template[] = [];
    for (;;) {
      const piece = pieces[at++];
      if (piece === closer || piece === "|") {
        options.push({ kind: "sequence", parts });
        if (piece === closer) return { kind: "choice", options };
        parts = [];
      } else if (piece === undefined || piece === ")" || piece === "]") {
        throw new Error(`Brackets do not match in "${source}"`);
      } else {
        parts.push(part(piece));
      }
    }
  }

  function part(piece: string): Template {
    if (piece === "(") return choice(")");
    if (piece === "[") return { kind: "choice", options: [choice("]"), NOTHING] };
    if (piece.startsWith("<")) return { kind: "rule", name: piece.slice(1, -1) };
    if (piece.startsWith("{")) return slot(piece.slice(1, -1));
    return { kind: "sequence", parts: wordsOf(piece).map(({ text, spelt }) => ({ kind: "word", text, spelt })) };
  }

  return choice(undefined);
}

function slot(inner: string): Template {
  const [name = "", constant] = inner.split("=");
  if (constant !== undefined) {
    return {
      kind: "constant",
      name,
      value: /^(true|false|-?[\d.]+)$/.test(constant) ? JSON.parse(constant) : constant,
    };
  }
  const [slotName = "", parser] = inner.split(":");
  return { kind: "slot", name: slotName, parser };
}
