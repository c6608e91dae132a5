import { createServer } from "node:https";
import { messageOf } from "../../core/fault.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { type Certificates, ensureCertificates } from "./certificates.ts";
import { type Handler, type Listening, listen } from "./listen.ts";

/** A board gets its address and its time some moments after it starts. */
const LOOK_MS = 30_000;

interface Options {
  folder: string;
  place: { host: string; port: number };
  /** Host names and addresses, as they are now. */
  names(): string[];
  handler(): Promise<Handler>;
  clock: Clock;
  log: Log;
}

export interface Secured extends Listening {
  authority(): Certificates["authority"];
}

export async function listenSecurely({ folder, place, names, handler, clock, log }: Options): Promise<Secured> {
  const situation = (): string => `${names()} ${new Date(clock.wallMs()).toDateString()}`;
  let known = situation();
  let certificates = await ensureCertificates(folder, names(), clock.wallMs());
  const server = createServer(certificates.leaf);
  const { port, close } = await listen(server, place, handler, log);
  let cancel = clock.after(LOOK_MS, look);

  async function look(): Promise<void> {
    cancel = clock.after(LOOK_MS, look);
    try {
      if (known === situation()) return;
      known = situation();
      certificates = await ensureCertificates(folder, names(), clock.wallMs());
      server.setSecureContext(certificates.leaf);
    } catch (error) {
      log.warn(`The web page's certificate was not renewed: ${messageOf(error)}`);
    }
  }

  return {
    port,
    authority: () => certificates.authority,
    close() {
      cancel();
      close();
    },
  };
}
