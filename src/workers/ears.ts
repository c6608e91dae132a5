import { FRAME_MS } from "../core/audio.ts";
import type { ToWorkerEnvelope } from "../core/channel.ts";
import type { FromEngines, Relayed, ToEngines } from "../core/engines.ts";
import type { Forget } from "../core/hardware.ts";
import type { EarsSetup, Frames, FromEars, ModelChoice, Pace, ToEars } from "../core/hearing.ts";
import { createListener } from "../speech/hearing/listener.ts";
import { createEchoCanceller } from "../speech/sound/echo.ts";
import { linkEngines } from "./engine-link.ts";
import { loadListenerParts } from "./load-listener.ts";
import { serve } from "./serve.ts";

type Message = Frames | Exclude<ToEars, { type: "frame" }> | Forget | Relayed<FromEngines>;

/** Counted as they arrive, so that the frames still queued ahead of one are dropped unheard. */
let toForget = 0;
process.on("message", (envelope: ToWorkerEnvelope<EarsSetup, Message>) => {
  if (envelope.kind === "message" && envelope.body.type === "forget") toForget++;
});

serve<Message, FromEars | Pace | ModelChoice | Relayed<ToEngines>, EarsSetup>(async (setup, send) => {
  const parts = await loadListenerParts(setup, linkEngines(setup, send));
  if (parts.choice) send(parts.choice);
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

  async function hear({ frames, steadyMs }: Frames): Promise<void> {
    const ageMs = Number(process.hrtime.bigint()) / 1e6 - steadyMs;
    if (!toForget) await listener.hear(frames, ageMs > 2 * FRAME_MS);
  }

  let alert = true;
  return async (message) => {
    const wasCapturing = listener.capturing();
    if (message.type === "frames") await hear(message);
    else if (message.type === "forget") await forget();
    else if (message.type !== "engines") listener.tell(message);
    // A request leaves up to 60 MB of the models' workings behind, which V8 is in no hurry to collect.
    if (wasCapturing && !listener.capturing()) globalThis.gc?.();
    if (alert === listener.alert()) return;
    alert = !alert;
    send({ type: "pace", alert });
  };
});
