import { signal } from "@preact/signals";
import type { Answered, Decision } from "../core/web.ts";
import { api } from "./api.ts";
import { onLive } from "./live.ts";
import { complain, notice, tell } from "./notices.ts";

export type Slots = Record<string, unknown>;

/** What the speaker wants a yes to before it does what a button asked. */
export const question = signal<{ turn: Answered; decide(decision: Decision): void } | undefined>(undefined);

/** `quiet` is for what shows by itself, such as a timer that pauses. A failure is always told. */
type Telling = "undoable" | "told" | "quiet";

/** Sends what a form or a button asks, sees any question through, and tells how it went. */
export async function submit(path: string, body: unknown, telling: Telling): Promise<Answered | undefined> {
  try {
    let turn = await api<Answered>("POST", path, { body, aside: true });
    while (turn.decisions.length) {
      const asked = turn;
      const decision = await new Promise<Decision>((decide) => (question.value = { turn: asked, decide }));
      question.value = undefined;
      const answering = api<Answered>("POST", "ask", { body: { decision, turn: turn.id }, aside: true });
      if (decision === "no") return void (await answering.catch(() => {}));
      turn = await answering;
    }
    if (turn.reply && (!turn.ok || telling !== "quiet"))
      tell({
        text: turn.reply,
        trouble: !turn.ok,
        undo: turn.ok && telling === "undoable" ? turn.undoable : undefined,
      });
    return turn;
  } catch (error) {
    return complain(error);
  }
}

/** Runs an action, just as speech would. True if it succeeded. */
export async function act(id: string, slots: Slots = {}, telling: Telling = "undoable"): Promise<boolean> {
  return (await submit("ask", { calls: [{ id, slots }] }, telling))?.ok ?? false;
}

// Only the household's latest change can be taken back.
onLive((event) => {
  const undo = notice.value?.undo;
  if (event.type === "turn" && undo && (event.turn.undoable ?? 0) > undo)
    notice.value = { ...notice.value!, undo: undefined };
});
