import type { WebSocket } from "ws";
import type { LiveEvent } from "../../core/web.ts";
import type { Caller } from "./guard.ts";

export const MAX_PAGES = 50;
/** A page that is this far behind is dropped. It gets a snapshot when it comes back. */
const MAX_BEHIND_BYTES = 1_000_000;
export const REVOKED = 4401;

/** The pages that are open. */
export interface Audience {
  size(): number;
  add(socket: WebSocket, caller: Caller): void;
  tell(event: LiveEvent, only?: (caller: Caller) => boolean): void;
  dismiss(client: number): void;
}

export function sendOrDrop(socket: WebSocket, bytes: Buffer, binary: boolean): void {
  if (socket.bufferedAmount > MAX_BEHIND_BYTES) socket.terminate();
  else socket.send(bytes, { binary });
}

export function createAudience(): Audience {
  const pages = new Map<WebSocket, Caller>();
  return {
    size: () => pages.size,
    add(socket, caller) {
      pages.set(socket, caller);
      socket.once("close", () => pages.delete(socket));
    },
    tell(event, only) {
      if (!pages.size) return;
      const bytes = Buffer.from(JSON.stringify(event));
      for (const [socket, caller] of pages) if (only?.(caller) ?? true) sendOrDrop(socket, bytes, false);
    },
    dismiss(client) {
      for (const [socket, caller] of pages) if (caller.client === client) socket.close(REVOKED);
    },
  };
}
