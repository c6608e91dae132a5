import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Station } from "../../core/music.ts";
import { type Errand, NetworkFailure } from "../../core/network.ts";
import type { Reach } from "../../core/reach.ts";
import { streamAddress } from "../../core/setting-groups/media.ts";
import { bestNamed } from "../../language/media/likeness.ts";

const MIRRORS = "_api._tcp.radio-browser.info";
const MIRRORS_TRIED = 3;

const row = z.object({ name: z.string().trim().min(1), url_resolved: streamAddress, hls: z.literal(0).optional() });

/** Stations from Radio Browser by name or else by tag, the likeliest first. Plays are not reported back to it. */
export async function findStations(query: string, { network, consented, signal }: Reach): Promise<Station[]> {
  const question = { key: "consent.directory", data: { query } };
  const errand: Errand = { service: "directory", question, consented, signal, untrusted: true };
  const mirrors = await network.mirrors(MIRRORS, errand);
  let mirror = randomInt(mirrors.length);

  async function search(field: string, triesLeft = Math.min(MIRRORS_TRIED, mirrors.length)): Promise<Station[]> {
    const terms = {
      [field]: query.toLowerCase(),
      hidebroken: "true",
      order: "clickcount",
      reverse: "true",
      limit: "20",
    };
    const url = `https://${mirrors[mirror % mirrors.length]}/json/stations/search?${new URLSearchParams(terms)}`;
    try {
      const rows = await network.json(url, errand);
      if (!Array.isArray(rows)) throw new NetworkFailure("garbled", "directory");
      return rows
        .flatMap((each) => row.safeParse(each).data ?? [])
        .map(({ name, url_resolved: url }) => ({
          name: name.replace(/[\s\p{C}]+/gu, " ").slice(0, 80),
          url,
          untrusted: true,
        }));
    } catch (error) {
      if (!(error instanceof NetworkFailure) || triesLeft === 1 || signal.aborted) throw error;
      mirror++;
      return search(field, triesLeft - 1);
    }
  }

  const named = await search("name");
  const best = bestNamed(query, named);
  return named.length ? [...new Set(best ? [best, ...named] : named)] : search("tag");
}
