import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Status } from "../../core/web.ts";

export type OrbState = Status["phase"] | "muted" | "offline";

/** An egg in a skillet, seen from above. The level goes straight to its style, so that sound renders nothing. */
export function Orb({ state, level }: { state: OrbState; level?: ReadonlySignal<number> }): JSX.Element {
  const orb = useRef<HTMLDivElement>(null);
  useEffect(() => level?.subscribe((now) => orb.current?.style.setProperty("--level", now.toFixed(2))), [level]);
  return (
    <div ref={orb} class="orb" data-state={state} aria-hidden="true">
      <div class="glow" />
      <div class="handle" />
      <div class="pan" />
      <div class="rim" />
      <div class="white">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d="M97.0 50.0C97.3 59.0 89.3 67.4 84.9 75.1C80.5 82.8 80.8 88.7 72.9 92.2C65.1 95.7 50.8 96.5 41.8 94.2C32.8 92.0 29.7 85.0 23.3 79.8C17.0 74.6 10.3 74.1 6.7 65.6C3.2 57.1 1.4 41.7 4.0 33.1C6.6 24.5 14.0 23.3 21.0 18.3C27.9 13.3 32.8 7.6 42.2 5.7C51.7 3.8 65.4 4.1 72.8 7.8C80.3 11.4 78.7 18.2 83.1 25.8C87.5 33.5 96.7 41.0 97.0 50.0z" />
        </svg>
      </div>
      <div class="yolk" />
    </div>
  );
}
