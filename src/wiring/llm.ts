import type { Engine } from "../adapters/llm/engine.ts";
import { fileEngine } from "../adapters/llm/file.ts";
import { localAddresses } from "../adapters/llm/find.ts";
import { serverEngine } from "../adapters/llm/server.ts";
import { createWarmer, type Opening, type Warmer } from "../adapters/llm/warm.ts";
import type { Llm } from "../core/llm.ts";
import type { Part, PartOptions } from "./part.ts";

export function openLlm(options: PartOptions): Part<Llm> {
  let opening: Opening | undefined;
  let watching = false;
  let current = open();

  function open(): { engine: Engine; warmer: Warmer } {
    const { "llm.url": url, "llm.file": path } = options.settings();
    const engine =
      path && !url
        ? fileEngine({ ...options, path, entry: new URL("../workers/llm.ts", import.meta.url) })
        : serverEngine({ ...options, addresses: localAddresses() });
    return { engine, warmer: createWarmer({ ...options, engine }) };
  }

  function watch(): void {
    watching = true;
    current.warmer.watch(opening);
  }

  function close(): Promise<void> | void {
    current.warmer.close();
    return current.engine.close();
  }

  return {
    port: {
      present: () => current.engine.present(),
      chat: (chat) => current.warmer.chat(chat),
      keepWarm(given) {
        opening = given;
        if (options.running) watch();
      },
    },
    attend: watch,
    adjust(key) {
      if (key.startsWith("llm.")) {
        void close();
        current = open();
      }
      if (watching && /^llm\.|\.llm$/.test(key)) watch();
    },
    examine: () => current.engine.examine(),
    close,
  };
}
