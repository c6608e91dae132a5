import { useEffect, useState } from "preact/hooks";
import type { LiveEvent, ViewName, Views } from "../core/web.ts";
import { api } from "./api.ts";
import { onLive } from "./live.ts";
import { complain } from "./notices.ts";

type Topic = Extract<LiveEvent, { type: "changed" }>["views"][number];

/** What a route gives, kept fresh. A burst of changes makes one more request, never a queue of them. */
export function useFetched<Result>(path: string, topic: Topic): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let [busy, stale] = [false, false];
    async function load(): Promise<void> {
      stale = true;
      if (busy) return;
      busy = true;
      while (stale && !signal.aborted) {
        stale = false;
        await api<Result>("GET", path, { signal }).then(setResult, (error) => signal.aborted || complain(error));
      }
      busy = false;
    }
    void load();
    const stop = onLive((event) => {
      if (event.type === "snapshot" || (event.type === "changed" && event.views.includes(topic))) void load();
    });
    return () => {
      stop();
      controller.abort();
    };
  }, [path, topic]);
  return result;
}

export const useView = <Name extends ViewName>(name: Name): Views[Name] | undefined =>
  useFetched(`views/${name}`, name);
