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
          <path d="M49 3c13-1 19 8 28 14s20 14 20 29-7 19-13 29-15 22-31 22-20-8-31-14S2 67 3 51s10-18 17-28S35 4 49 3z" />
        </svg>
      </div>
      <div class="yolk" />
    </div>
  );
}
