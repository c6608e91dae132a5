import { z } from "zod";
import type { Hub } from "../../assistant/hub.ts";
import { Fault } from "../../core/fault.ts";
import type { SharedLists } from "../../core/neighbours.ts";
import type { Post } from "./post.ts";

/** A change is stored a second time for sharing, which waits until its reply is under way. */
const AFTER_CHANGE_MS = 250;
/** MQTT can drop a message without dropping the connection. */
const COMPARE_EVERY_MS = 300_000;
const ENTRIES_AT_ONCE = 250;
const MAX_BYTES = 1_000_000;
/** Room for all that a full speaker holds. */
const MAX_WAITING = 200;

const summarySchema = z.object({ summary: z.array(z.string()), answer: z.boolean() });
const entriesSchema = z.object({ entries: z.array(z.unknown()).max(ENTRIES_AT_ONCE) });

/**
 * Speakers that meet compare summaries and send each other what differs, and from then on each change. Nothing is
 * retained, and no item is sent unless a speaker that shares has spoken.
 */
export function keepListsInStep(post: Post, hub: Hub, lists: SharedLists): { adjust(): void } {
  const { clock, log } = post;
  const sharing = new Set<string>();
  const jobs: (() => void)[] = [];
  let cancelPush: (() => void) | undefined;
  let cancelCompare = (): void => {};
  let closed = false;

  /** One job to a turn of the event loop, so that sound and timers go on through a long merge. */
  function work(): void {
    try {
      if (!closed && post.settings()["mqtt.shareLists"]) jobs[0]?.();
    } catch (error) {
      log.warn(
        `Dropped an MQTT message of shared lists: ${error instanceof Fault ? error.message : "it is malformed"}.`,
      );
    }
    jobs.shift();
    if (jobs.length) setImmediate(work);
  }

  function later(job: () => void): void {
    if (jobs.length < MAX_WAITING && jobs.push(job) === 1) setImmediate(work);
  }

  function send(entries: unknown[]): void {
    for (let at = 0; sharing.size && at < entries.length; at += ENTRIES_AT_ONCE)
      post.send("entries", { entries: entries.slice(at, at + ENTRIES_AT_ONCE) });
  }

  const push = (): void => send(lists.merge([]));

  function compare(): void {
    cancelCompare();
    if (!post.neighbours.size) return;
    cancelCompare = clock.after(COMPARE_EVERY_MS, compare);
    later(() => {
      push();
      post.send("summary", { summary: lists.summary(), answer: false });
    });
  }

  post.onNeighbour((id, online) => {
    if (!online) sharing.delete(id);
    // Each sees the other come, and one beginning is enough.
    else if (post.id < id) compare();
  });
  post.receive("apart", z.unknown(), (_, from) => sharing.delete(from));
  post.receive("summary", summarySchema, ({ summary, answer }, from) =>
    later(() => {
      push();
      if (post.neighbours.has(from)) sharing.add(from);
      send(lists.beyond(summary));
      if (!answer) post.send("summary", { summary: lists.summary(), answer: true });
    }),
  );
  post.receive(
    "entries",
    entriesSchema,
    ({ entries }) =>
      later(() => {
        send(lists.merge(entries));
        if (jobs.length === 1) hub.refresh();
      }),
    MAX_BYTES,
  );
  post.keep(
    hub.onChange((changes) => {
      if (!sharing.size || !changes.some(({ collection }) => lists.collections.includes(collection))) return;
      cancelPush ??= clock.after(AFTER_CHANGE_MS, () => {
        cancelPush = undefined;
        later(push);
      });
    }),
    () => {
      closed = true;
      cancelPush?.();
      cancelCompare();
    },
  );
  return { adjust: () => (post.settings()["mqtt.shareLists"] ? compare() : void post.send("apart", {})) };
}
