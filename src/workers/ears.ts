import { FRAME_MS } from "../core/audio.ts";
import type { EarsSetup, FromEars, ToEars } from "../core/hearing.ts";
import { createListener } from "../speech/hearing/listener.ts";
import { loadListenerParts } from "./load-listener.ts";
import { serve } from "./serve.ts";

serve<ToEars, FromEars, EarsSetup>(async (setup, send) => {
  const listener = createListener(await loadListenerParts(setup), send);
  return (message) => {
    if (message.type !== "frame") return listener.tell(message);
    const ageMs = Number(process.hrtime.bigint()) / 1e6 - message.steadyMs;
    return listener.hear(message.frame, ageMs > 2 * FRAME_MS);
  };
});
