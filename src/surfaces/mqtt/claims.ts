import { z } from "zod";
import type { Hub } from "../../assistant/hub.ts";
import type { Post } from "./post.ts";

/**
 * Wakes this close together are of one utterance. A speaker that needs a second look at the phrase reports about 0.2 s
 * after one that does not, and the rest is room for a slow board and Wi-Fi.
 */
const SAME_UTTERANCE_MS = 1000;
const UNKNOWN_DB = -200;

/**
 * Each beats those before it, however well they heard. One that rings or speaks is what "stop" is meant for, and its own
 * sound spoils its hearing. One that has acted cannot take that back.
 */
const STANDINGS = ["withdrawn", "woken", "sounding", "acted"] as const;
const claimSchema = z.object({ standing: z.enum(STANDINGS), clarityDb: z.number() });

interface Claim extends z.output<typeof claimSchema> {
  from: string;
  /** When it was made or arrived, by this speaker's steady clock. */
  atMs: number;
}

const beats = (a: Claim, b: Claim): boolean =>
  (STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
    a.clarityDb - b.clarityDb ||
    Number(a.from < b.from)) > 0;

/** Every speaker that wakes says how well it heard, and carries on until it learns of a better. So none ever waits. */
export function settleClaims(post: Post, hub: Hub): void {
  const { clock } = post;
  const others = new Map<string, Claim>();
  let mine: Claim | undefined;
  let before = hub.status();
  const isFresh = (claim: Claim | undefined): claim is Claim =>
    claim !== undefined && clock.steadyMs() - claim.atMs <= SAME_UTTERANCE_MS;

  function claim(next: Claim): void {
    mine = next;
    post.send("claim", { standing: next.standing, clarityDb: next.clarityDb });
  }

  function judge(): void {
    for (const [from, other] of others) if (!isFresh(other)) others.delete(from);
    const own = mine;
    if (!isFresh(own) || own.standing === "acted" || ![...others.values()].some((other) => beats(other, own))) return;
    mine = undefined;
    hub.giveWay();
  }

  post.receive("claim", claimSchema, (theirs, from) => {
    // A later word on a claim does not make its utterance any newer.
    const atMs = theirs.standing === "acted" ? others.get(from)?.atMs : clock.steadyMs();
    if (atMs !== undefined) others.set(from, { ...theirs, from, atMs });
    judge();
  });
  post.onNeighbour((id, online) => online || others.delete(id));
  post.keep(
    hub.onEvent((event) => {
      if (event.event === "wake" && !hub.status().muted) {
        const standing = before.ringing || before.phase === "speaking" ? "sounding" : "woken";
        const clarityDb = (event.clarityDb ?? UNKNOWN_DB) + post.settings()["mqtt.hearingBias"];
        claim({ standing, clarityDb, from: post.id, atMs: clock.steadyMs() });
        judge();
      }
      // Speech that was too unclear to act on is reported with no stages.
      const acting = (event.event === "action" || (event.event === "heard" && event.stages)) && !event.via;
      if (acting && isFresh(mine) && mine.standing !== "acted") claim({ ...mine, standing: "acted" });
    }),
    hub.onStatus((status) => {
      before = status;
      if (status.muted && isFresh(mine) && mine.standing !== "acted") claim({ ...mine, standing: "withdrawn" });
    }),
  );
}
