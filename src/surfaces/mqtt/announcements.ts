import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Hub } from "../../assistant/hub.ts";
import { MAX_ANNOUNCEMENT_LENGTH, type Reached } from "../../core/neighbours.ts";
import { volumeAt } from "../../core/quiet-hours.ts";
import { oneLine } from "../../core/recipes.ts";
import { allowance } from "../allowance.ts";
import { AVAILABILITY, type Post } from "./post.ts";

const PATIENCE_MS = 2000;
const MOST_SAID = { most: 10, withinMs: 60_000 };

export const sayable = z
  .string()
  .overwrite(oneLine)
  .min(1, "is empty")
  .max(MAX_ANNOUNCEMENT_LENGTH, `can have at most ${MAX_ANNOUNCEMENT_LENGTH} characters`);

/** Gives a function that says what came over the broker, unless too much has come of late. */
export function limitedVoice({ clock }: Post, hub: Hub): (text: string) => boolean {
  const allowed = allowance(clock, MOST_SAID);
  return (text) => {
    if (!allowed.take()) return false;
    hub.say(text);
    return true;
  };
}

export const asAnnouncement = (text: string, hub: Hub): string =>
  hub.worded([{ key: "announce.message", data: { text, ended: /[.!?…]$/.test(text) } }]);

export const isAudible = ({ clock, settings }: Pick<Post, "clock" | "settings">): boolean =>
  volumeAt(clock.wallMs(), settings()) > 0;

export function takeAnnouncements(post: Post, hub: Hub): void {
  const say = limitedVoice(post, hub);
  post.receive("announce", z.object({ ticket: z.uuid(), text: sayable }), ({ ticket, text }) => {
    post.send("announced", { ticket, took: isAudible(post) && say(asAnnouncement(text, hub)) });
  });
}

/** Gives a function that sends an announcement to the others, and counts their answers. */
export function announcer(post: Post): (text: string) => Promise<Pick<Reached, "took" | "missed">> {
  const waiting = new Map<string, (from: string, took: boolean) => void>();
  post.receive("announced", z.object({ ticket: z.uuid(), took: z.boolean() }), ({ ticket, took }, from) =>
    waiting.get(ticket)?.(from, took),
  );
  return async (text) => {
    const ticket = randomUUID();
    const silent = new Set(post.neighbours);
    const answers = new Map<string, boolean>();
    if (silent.size && post.send("announce", { ticket, text })) {
      const over = Promise.withResolvers<void>();
      const cancel = post.clock.after(PATIENCE_MS, over.resolve);
      waiting.set(ticket, (from, took) => {
        answers.set(from, took);
        silent.delete(from);
        if (!silent.size) over.resolve();
      });
      await over.promise.finally(cancel);
      waiting.delete(ticket);
      // A broker that crashed can keep "online" for a speaker that is long gone. One that is there puts this right.
      for (const id of silent) post.broker.publish(post.topic(AVAILABILITY, id), "offline", { retain: true });
    }
    const took = [...answers.values()].filter(Boolean).length;
    return { took, missed: answers.size - took + silent.size };
  };
}
