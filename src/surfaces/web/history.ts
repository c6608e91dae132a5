import type { Hub, Turn } from "../../assistant/hub.ts";
import type { LiveEvent, TurnView } from "../../core/web.ts";
import { scrubbed } from "./secrets.ts";

const MAX_TURNS = 50;
/** As long as the kitchen view shows a reply. */
const SHOWN_MS = 60_000;
const MAX_PREVIEW_LENGTH = 10_000;

/** The latest turns, in memory only. The values behind a reply are left out, as they can hold a pairing link. */
export interface History {
  all(): TurnView[];
  add(turn: Turn, recogniseMs?: number): TurnView;
  /** True once, if that turn is the latest spoken one and has buttons. */
  takeSpokenQuestion(id: number): boolean;
  /** Takes up a change to how long turns are kept. */
  expire(): void;
  clear(): void;
}

export function createHistory({ household }: Hub, tell: (event: LiveEvent) => void): History {
  const { clock, settings } = household;
  /** With no history there is no view, but an open page must still be told when to drop its own copy. */
  let kept: { id: number; view?: TurnView; steadyMs: number }[] = [];
  let spoken: number | undefined;
  // A button on a page that has outlived a restart must not fit a new question.
  let lastId = clock.wallMs();
  let cancel = (): void => {};

  function forget(count: number): void {
    const upTo = kept[count - 1]?.id;
    kept = kept.slice(count);
    if (upTo !== undefined) tell({ type: "forgotten", upTo });
    cancel();
    if (kept[0]) cancel = clock.after(msLeft(kept[0]), expire);
  }

  const msLeft = ({ view, steadyMs }: (typeof kept)[number]): number =>
    steadyMs + (view ? 60_000 * settings()["web.historyMinutes"] : SHOWN_MS) - clock.steadyMs();

  function expire(): void {
    forget(Math.max(kept.length - MAX_TURNS, kept.findLastIndex((each) => msLeft(each) <= 0) + 1));
  }

  return {
    all: () => kept.flatMap(({ view }) => view ?? []),
    add({ via, text, answer, stages }, recogniseMs = stages?.recogniseMs) {
      const { reply, route, actions, asks, decisions, preview, undoable } = answer;
      const spent = { waitMs: stages?.waitMs, recogniseMs, ...answer.spent };
      const whole = {
        id: ++lastId,
        atMs: clock.wallMs(),
        via,
        text,
        reply,
        route,
        actions,
        asks,
        decisions,
        preview,
        undoable,
        spent,
      };
      if (via === "voice") spoken = decisions.length ? whole.id : undefined;
      const isLong = preview && preview.text.length > MAX_PREVIEW_LENGTH;
      const short = isLong ? { ...preview, text: `${preview.text.slice(0, MAX_PREVIEW_LENGTH)}\n…` } : preview;
      const view = scrubbed({ ...whole, decisions: via === "voice" ? decisions : [], preview: short }, settings());
      tell({ type: "turn", turn: view });
      kept.push({ id: view.id, view: settings()["web.historyMinutes"] ? view : undefined, steadyMs: clock.steadyMs() });
      expire();
      return whole;
    },
    takeSpokenQuestion(id) {
      if (spoken !== id) return false;
      spoken = undefined;
      return true;
    },
    expire,
    clear() {
      spoken = undefined;
      forget(kept.length);
    },
  };
}
