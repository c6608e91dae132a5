import type { Network } from "../../core/network.ts";
import { chunksOf, type Source } from "./source.ts";

export function linkSource(link: string, position: number, network: Network): Source {
  const url = link.replace(/^webcals?:/i, "https:");
  return {
    identity: url,
    label: `Link ${position} (${new URL(url).host})`,
    async download(_days, etag, errand) {
      const response = await network.fetch(errand)(url, { headers: etag ? { "if-none-match": etag } : {} });
      if (etag && response.status === 304) return undefined;
      return { kind: "feed", bodies: [await chunksOf(response)], etag: response.headers.get("etag") ?? undefined };
    },
  };
}
