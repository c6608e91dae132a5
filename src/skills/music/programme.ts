import { randomInt } from "node:crypto";
import { type Context, failed, type Outcome, reaching } from "../../core/action.ts";
import { type Music, type Programme, stopped, type Track, Unplayable } from "../../core/music.ts";
import type { Reach } from "../../core/reach.ts";
import { explained } from "../common/network-failure.ts";

/** What a music action works with. */
export interface Deck extends Music {
  /** As it stood when the action began. */
  now: Programme;
  reach: Reach;
  context: Context;
  /** Changes the programme in a way that can be undone. */
  change(changes: Partial<Programme>, keepPlace?: boolean): Promise<void>;
}

/** The change can be heard, so nothing is said of it. */
export const silent: Outcome = { ok: true, lines: [] };

export function withMusic(work: (deck: Deck) => Outcome | Promise<Outcome>, noSpeaker?: Outcome): Outcome {
  return reaching(async (reach, context) => {
    if (!reach.music) return noSpeaker ?? failed("music.noSpeaker");
    const { player } = reach.music;
    const now = player.now();
    let undo: Outcome["undo"];
    async function change(changes: Partial<Programme>, keepPlace?: boolean): Promise<void> {
      await player.set({ ...player.now(), ...changes }, reach.signal, keepPlace);
      if (now.mode !== "stopped" || changes.mode !== "stopped")
        undo = { id: "music.resume", slots: { id: player.remember({ programme: now, keepPlace }) } };
    }
    try {
      const outcome = await work({ ...reach.music, now, reach, context, change });
      return { subject: undo && { kind: "music", slots: {} }, ...outcome, undo };
    } catch (error) {
      return error instanceof Unplayable ? failed(`music.${error.reason}`) : explained(error);
    }
  });
}

export async function stopPlaying({ now, change }: Deck): Promise<void> {
  await change(stopped(now));
}

export async function resumePlaying({ now, reach, change }: Deck): Promise<void> {
  const radio = now.radio && { ...now.radio, consented: [...now.radio.consented, ...reach.consented] };
  if (now.mode !== "playing") await change({ mode: "playing", radio });
}

export function shuffled(tracks: Track[]): Track[] {
  const mixed = [...tracks];
  for (let n = mixed.length - 1; n > 0; n--) {
    const other = randomInt(n + 1);
    [mixed[n], mixed[other]] = [mixed[other]!, mixed[n]!];
  }
  return mixed;
}

/** The present track stays as it is. */
export function withShuffle({ tracks, index, unshuffled = tracks }: Programme, on: boolean): Partial<Programme> {
  const present = tracks[index]!;
  return on
    ? { tracks: [present, ...shuffled(tracks.toSpliced(index, 1))], index: 0, unshuffled }
    : { tracks: unshuffled, index: unshuffled.indexOf(present), unshuffled: undefined };
}
