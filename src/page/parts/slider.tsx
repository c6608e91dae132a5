import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { words } from "../words/index.ts";

interface SliderProps {
  label: string;
  least: number;
  most: number;
  step?: number;
  value: number;
  id?: string;
  disabled?: boolean;
  shown?(value: number): string;
  onSet(value: number): Promise<unknown>;
}

/** How long the speaker's own report may take to catch up with what was set. */
const SETTLE_MS = 1000;

/** Follows the finger, and sends only where it lets go. */
export function Slider({
  label,
  least,
  most,
  value,
  shown = words.value.common.number,
  onSet,
  ...props
}: SliderProps): JSX.Element {
  const [held, setHeld] = useState<number>();
  const moves = useRef(0);
  const now = held ?? value;
  async function send(wanted: number): Promise<void> {
    const move = moves.current;
    await onSet(wanted);
    setTimeout(() => move === moves.current && setHeld(undefined), SETTLE_MS);
  }
  return (
    <div class="slider grow">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={shown(now)}
        min={least}
        max={most}
        {...props}
        value={now}
        style={{ "--share": (now - least) / (most - least) }}
        onInput={(event) => {
          moves.current++;
          setHeld(event.currentTarget.valueAsNumber);
        }}
        onChange={(event) => send(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{shown(now)}</span>
    </div>
  );
}
