import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";

const MAX_CONNECTIONS = 400;
/** An album over weak Wi-Fi. */
const REQUEST_MS = 1_800_000;
/** Ports after a taken one are tried first, so that a second speaker has the same address at every start. */
const NEXT_PORTS = 9;

export interface Handler {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface Listening {
  port: number;
  close(): void;
}

async function bind(server: Server, host: string, wanted: number): Promise<void> {
  const ports = wanted ? Array.from({ length: 1 + NEXT_PORTS }, (_, n) => wanted + n) : [];
  for (const port of ports) {
    try {
      return void (await once(server.listen(port, host), "listening"));
    } catch {
      // Taken, or not for this user to take.
    }
  }
  await once(server.listen(0, host), "listening");
}

/** Takes connections at once. They wait for the handler, which is slow to load. */
export async function listen(
  server: Server,
  { host, port: wanted }: { host: string; port: number },
  handler: () => Promise<Handler>,
  log: Log,
): Promise<Listening> {
  const sockets = new Set<Socket>();
  Object.assign(server, { maxConnections: MAX_CONNECTIONS, requestTimeout: REQUEST_MS });
  server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  server.on("request", (request, response) => {
    handler()
      .then((ready) => ready.request(request, response))
      .catch(() => response.destroy());
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    handler()
      .then((ready) => ready.upgrade(request, socket, head))
      .catch(() => socket.destroy());
  });
  await bind(server, host, wanted);
  server.on("error", (error) => log.error(`The web server failed: ${messageOf(error)}`));
  const { port } = server.address() as AddressInfo;
  if (wanted && port !== wanted) log.warn(`Port ${wanted} is taken or not allowed, so the web page is on ${port}.`);
  return {
    port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
