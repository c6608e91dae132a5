import { FRAME_MS } from "../core/audio.ts";
import type { ToWorkerEnvelope } from "../core/channel.ts";
import type { FromEngines, Relayed, ToEngines } from "../core/engines.ts";
import type { Forget } from "../core/hardware.ts";
import type { EarsSetup, FromEars, ToEars } from "../core/hearing.ts";
import { createListener } from "../speech/hearing/listener.ts";
import { createEchoCanceller } from "../speech/sound/echo.ts";
import { linkEngines } from "./engine-link.ts";
import { loadListenerParts } from "./load-listener.ts";
import { serve } from "./serve.ts";

/** Counted as they arrive, so that the frames still queued ahead of one are dropped unheard. */
let toForget = 0;
process.on("message", (envelope: ToWorkerEnvelope<EarsSetup, ToEars | Forget>) => {
  if (envelope.kind === "message" && envelope.body.type === "forget") toForget++;
});

serve<ToEars | Forget | Relayed<FromEngines>, FromEars | Relayed<ToEngines>, EarsSetup>(async (setup, send) => {
  const parts = await loadListenerParts(setup, linkEngines(setup, send));
  const tell = (message: FromEars): void => void (toForget || send(message));
  let listener = createListener(parts, tell);

  /** Whatever holds sound is replaced, and only the models stay. */
  async function forget(): Promise<void> {
    parts.vad.reset();
    parts.canceller &&= await createEchoCanceller();
    parts.spotter = await parts.newSpotter();
    listener = createListener(parts, tell);
    toForget--;
  }

  return (message) => {
    if (message.type === "engines") return;
    if (message.type === "forget") return forget();
    if (message.type !== "frame") return listener.tell(message);
    const ageMs = Number(process.hrtime.bigint()) / 1e6 - message.steadyMs;
    return toForget ? undefined : listener.hear(message.frame, ageMs > 2 * FRAME_MS);
  };
});
