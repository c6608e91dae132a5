import { contextOf, duesOf } from "../../assistant/household.ts";
import type { Hub } from "../../assistant/hub.ts";
import { messageOf } from "../../core/fault.ts";
import { RING_MS } from "../../core/skill.ts";
import type { Desk } from "./desk.ts";
import type { Outbox } from "./outbox.ts";
import { markHandled } from "./records.ts";
import { contentsOf } from "./text.ts";

const AFTER_RING_MS = RING_MS + 1000;

/** Passes on each reminder that is still due when its ring is over. Returns how to stop. */
export function forwardReminders(hub: Hub, outbox: Outbox, { records, clock, log, worded }: Desk): () => void {
  const { household } = hub;
  const cancels = new Set<() => void>();

  function look(): void {
    const { "telegram.reminders": wanted, "telegram.phone": phone, "consent.telegram": consent } = household.settings();
    if (!wanted || consent !== "always") return;
    const all = records.chats();
    const usual = all.filter(({ name }) => name.toLowerCase() === phone?.toLowerCase());
    const dues = duesOf(household, contextOf(household)).filter(
      ({ kind, inMs }) => kind === "reminder" && inMs < -RING_MS,
    );
    for (const { id } of usual.length ? usual : all) {
      for (const due of dues) {
        const key = `${due.key} to ${id}`;
        if (records.wasHandled(key)) continue;
        const contents = contentsOf({ text: worded("telegram.unanswered", due.data) });
        outbox.post(id, contents, { also: (data) => markHandled(data, key) });
      }
    }
  }

  function lookIn(ms: number): void {
    const cancel = clock.after(ms, () => {
      cancels.delete(cancel);
      try {
        look();
      } catch (error) {
        log.error(`A reminder was not sent to Telegram: ${messageOf(error)}`);
      }
    });
    cancels.add(cancel);
  }

  // One that fell due in a power cut is forgotten once it has been said, perhaps to an empty room.
  lookIn(0);
  const stop = hub.onEvent((event) => event.event === "ring" && event.kind === "reminder" && lookIn(AFTER_RING_MS));
  return () => {
    stop();
    for (const cancel of cancels) cancel();
  };
}
