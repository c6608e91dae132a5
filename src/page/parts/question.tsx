import type { JSX } from "preact";
import type { Decision, TurnView } from "../../core/web.ts";
import { words } from "../words/index.ts";
import { Button } from "./form.tsx";

const PATCH_HEAD = /^Index: .*\n=+\n--- .*\n\+\+\+ .*\n/;

/** A change to a file comes as a patch. All of it stays on show, since a new file could look like one. */
function coloured(text: string): string | JSX.Element[] {
  const [head] = PATCH_HEAD.exec(text) ?? [];
  if (!head) return text;
  const runs = text.slice(head.length).match(/(?:\+.*\n?)+|(?:-.*\n?)+|[^\n]+\n?|\n/g) ?? [];
  return [head, ...runs].map((run, n) => (
    <span key={n} data-sign={n ? run[0] : "head"}>
      {run}
    </span>
  ));
}

/** A long text that scrolls, and so must be within reach of the keyboard. */
export function Excerpt({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure class="excerpt">
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre tabIndex={0}>{coloured(text)}</pre>
    </figure>
  );
}

export function Question({ turn, onDecide }: { turn: TurnView; onDecide(decision: Decision): unknown }): JSX.Element {
  return (
    <div class="question">
      {turn.preview && <Excerpt {...turn.preview} />}
      <div class="buttons">
        {turn.decisions.map((decision) => (
          <Button
            key={decision}
            class={decision === "yes" ? "primary large" : "large"}
            label={words.value.decisions[decision]}
            onClick={() => onDecide(decision)}
          />
        ))}
      </div>
    </div>
  );
}
