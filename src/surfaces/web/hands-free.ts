import type { WebSocket } from "ws";
import { SAMPLE_RATE } from "../../core/audio.ts";
import type { ListenEvent } from "../../core/web.ts";
import { REVOKED, sendOrDrop } from "./audience.ts";
import type { Desk } from "./desk.ts";
import type { Caller } from "./guard.ts";

/** The room's microphone is not heard meanwhile, so a phone that has gone to sleep must not hold on for long. */
const SILENT_MS = 4000;
/** What a stalled network may deliver at once. */
const MAX_AHEAD_MS = SILENT_MS + 1000;
const BYTES_A_MS = (2 * SAMPLE_RATE) / 1000;

type Reason = Extract<ListenEvent, { type: "ended" }>["reason"];

export interface HandsFree {
  take(socket: WebSocket, caller: Caller): void;
  /** Takes up a change to `muted`. */
  adjust(): void;
  dismiss(client: number): void;
}

export function createHandsFree({ hub, sound, pairing }: Desk, onChange: () => void): HandsFree {
  const { clock, settings } = hub.household;
  let holder: { caller: Caller; end(reason?: Reason): void } | undefined;

  const send = (socket: WebSocket, event: ListenEvent): void => socket.send(JSON.stringify(event));
  function turnAway(socket: WebSocket, reason: Reason): void {
    send(socket, { type: "ended", reason });
    socket.close(1000);
  }

  return {
    take(socket, caller) {
      if (settings().muted) return turnAway(socket, "muted");
      holder?.end("replaced");
      // Whoever is at the speaker must still hear a timer, or a code.
      const alsoInRoom = (): boolean => hub.status().ringing || pairing.announcing();
      const loan = sound.lend((pcm) => sendOrDrop(socket, pcm, true), alsoInRoom);
      const own = { caller, end };
      let cancelWatch = clock.after(SILENT_MS, () => end("silent"));
      let heardToMs = 0;

      function end(reason?: Reason): void {
        if (holder !== own) return;
        holder = undefined;
        cancelWatch();
        loan.end();
        hub.giveWay();
        if (reason) turnAway(socket, reason);
        else socket.close(REVOKED);
        onChange();
      }

      holder = own;
      socket.once("close", () => end());
      socket.on("message", (pcm: Buffer, binary) => {
        if (!binary || !pcm.length || holder !== own) return;
        heardToMs = Math.max(heardToMs + pcm.length / BYTES_A_MS, clock.steadyMs());
        if (heardToMs > clock.steadyMs() + MAX_AHEAD_MS) return end("tooFast");
        // A microphone's clock can run a little fast.
        heardToMs -= pcm.length / BYTES_A_MS / 100;
        cancelWatch();
        cancelWatch = clock.after(SILENT_MS, () => end("silent"));
        loan.hear(pcm);
      });
      send(socket, { type: "listening", rate: loan.rate });
      onChange();
    },
    adjust: () => void (settings().muted && holder?.end("muted")),
    dismiss: (client) => void (holder?.caller.client === client && holder.end()),
  };
}
