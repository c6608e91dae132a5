import { createRelay, type Relayable } from "../adapters/engines/relay.ts";
import { superviseWorker } from "../adapters/worker.ts";
import type { SupervisedWorker } from "../core/channel.ts";
import type { FromEngines, Relayed, ToEngines } from "../core/engines.ts";
import { messageOf } from "../core/fault.ts";
import type { Forget } from "../core/hardware.ts";
import type { EarsSetup, Frames, FromEars, ModelChoice, Pace, ToEars } from "../core/hearing.ts";
import type { Pack } from "../core/pack.ts";
import type { Clock, Finding, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import { earFolders, earsSetup } from "./ears.ts";
import { batchFrames } from "./frame-batches.ts";

const FETCH_AGAIN_MS = 30_000;
const RELOADING = "It is taking up new settings, and listens again in a few seconds.";

type Message = Frames | Exclude<ToEars, { type: "frame" }> | Forget | Relayed<FromEngines>;
type Report = FromEars | Pace | ModelChoice | Relayed<ToEngines>;

interface LiveEars {
  send(message: ToEars): void;
  /** Drops all that it holds of the room's sound. */
  forget(): void;
  /** Takes up new settings. */
  restart(): void;
  health(): Finding;
  close(): Promise<void>;
}

interface Options {
  pack: Pack;
  settings(): Settings;
  engines: Relayable;
  clock: Clock;
  log: Log;
  onMessage(message: FromEars): void;
  onUp(): void;
  onDown(): void;
}

/** Returns at once. The models are fetched and loaded meanwhile, and tried again for as long as that fails. */
export function openEars({ pack, settings, engines, clock, log, onMessage, onUp, onDown }: Options): LiveEars {
  let worker: SupervisedWorker<Message> | undefined;
  let trouble: string | undefined = "The speech models are being fetched or loaded.";
  let dropping = false;
  let choice: ModelChoice | undefined;
  /** It is being ended on purpose. */
  let reloading = false;
  let cancelFetch = (): void => {};
  let closed = false;
  const relay = createRelay(engines, (body) => worker?.send({ type: "engines", body }));
  const batches = batchFrames((frames) => post({ type: "frames", frames, steadyMs: clock.steadyMs() }));

  function post(message: Message): void {
    const dropped = !worker?.send(message);
    if (dropped && !dropping) log.warn("Listening has fallen behind, and is dropping audio.");
    dropping = dropped;
  }

  function take(message: Report): void {
    if (message.type === "engines") relay.take(message.body);
    else if (message.type === "pace") batches.pace(message.alert);
    else if (message.type === "choice") choice = message;
    else onMessage(message);
  }

  async function fetchModels(verify: boolean): Promise<void> {
    try {
      const folders = await earFolders(verify, settings().language);
      if (!closed) worker ??= supervise(folders);
    } catch (error) {
      if (trouble !== messageOf(error)) log.error(`${messageOf(error)} Until it can listen, it takes typed requests.`);
      trouble = messageOf(error);
      if (!closed) cancelFetch = clock.after(FETCH_AGAIN_MS, () => void fetchModels(verify));
    }
  }

  function supervise(folders: EarsSetup["folders"]): SupervisedWorker<Message> {
    const started = superviseWorker<Message, Report, EarsSetup>({
      name: "listening",
      entry: new URL("../workers/ears.ts", import.meta.url),
      start: () => earsSetup(folders, pack, settings()),
      clock,
      log,
      onMessage: take,
      onUp() {
        trouble = undefined;
        onUp();
      },
      onDown(cause) {
        trouble = reloading ? RELOADING : `The listening process is down: ${cause}`;
        batches.drop();
        batches.pace(true);
        void relay.drop();
        onDown();
      },
    });
    // A model that does not load may be damaged, and the worker's next try finds it mended.
    started.ready.catch(() => (closed ? undefined : fetchModels(true)));
    return started;
  }

  function restart(): void {
    reloading = true;
    worker?.restart();
    reloading = false;
  }

  void fetchModels(false);
  return {
    send(message) {
      if (trouble) return;
      if (message.type === "frame") return batches.add(message.frame);
      batches.release();
      post(message);
    },
    forget() {
      batches.drop();
      // One that is too far behind to be told is ended instead.
      if (!trouble && !worker?.send({ type: "forget" })) restart();
    },
    restart,
    health() {
      if (trouble === RELOADING) return { part: "listening", status: "warn", detail: trouble };
      if (trouble)
        return { part: "listening", status: "fail", detail: trouble, mend: "It keeps trying. Its log says more." };
      const asked = choice?.sparing ? "only when a command is in real doubt" : "whenever a command is in any doubt";
      const models = choice ? ` The larger model took ${choice.trialMs} ms in its trial, and is asked ${asked}.` : "";
      return { part: "listening", status: "ok", detail: `Running as process ${worker?.pid}.${models}` };
    },
    async close() {
      closed = true;
      cancelFetch();
      await Promise.all([worker?.close(), relay.drop()]);
    },
  };
}
