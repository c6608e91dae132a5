import type { JSX } from "preact";
import type { Decision, TurnView } from "../../core/web.ts";
import { words } from "../words/index.ts";
import { Button } from "./form.tsx";

/** A long text that scrolls, and so must be within reach of the keyboard. */
export function Excerpt({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <figure class="excerpt">
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre tabIndex={0}>{text}</pre>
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
