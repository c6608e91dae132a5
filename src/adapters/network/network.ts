import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { type Download, type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Settings } from "../../core/settings.ts";
import { exchange } from "./exchange.ts";
import { isHomeAddress, isHomeName } from "./home.ts";
import type { Wires } from "./wires.ts";

/** For each of a lookup, the head of an answer and its body. */
const STEP_MS = 5000;
const MAX_BODY_BYTES = 1_000_000;
const MAX_REDIRECTS = 5;

const PORTS: Record<string, number> = { "https:": 443, "wss:": 443, "mqtt:": 1883, "mqtts:": 8883 };

function placeOf({ hostname, port, protocol }: URL): { host: string; port: number; secure: boolean } {
  return {
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port) || (PORTS[protocol] ?? 80),
    secure: protocol === "https:",
  };
}

export interface NetworkOptions {
  settings(): Settings;
  clock: Clock;
  wires: Wires;
}

export function createNetwork({ settings, clock, wires }: NetworkOptions): Network {
  function requireConsent(host: string, { service, question, consented }: Errand): void {
    const standing = settings()[`consent.${service}`];
    if (standing === "never") throw new NetworkFailure("forbidden", service);
    if (standing === "ask" && !consented.includes(service))
      throw new ConsentNeeded(service, { key: question.key, data: { ...question.data, host } });
  }

  /** Gives one step its time limit, and its errors a reason that can be said. */
  async function step<Result>({ service, signal }: Errand, work: () => Promise<Result>): Promise<Result> {
    const late = Promise.withResolvers<never>();
    const giveUp = (): void => late.reject(new NetworkFailure("slow", service));
    if (signal.aborted) throw new NetworkFailure("slow", service);
    const cancel = clock.after(STEP_MS, giveUp);
    signal.addEventListener("abort", giveUp);
    try {
      return await Promise.race([late.promise, work()]);
    } catch (cause) {
      throw cause instanceof NetworkFailure ? cause : new NetworkFailure("unreachable", service, { cause });
    } finally {
      cancel();
      signal.removeEventListener("abort", giveUp);
    }
  }

  async function judge(host: string, errand: Errand): Promise<{ addresses: string[]; outside: boolean }> {
    // Looking up any other name would itself tell the internet where the request is going.
    if (!isIP(host) && !isHomeName(host)) requireConsent(host, errand);
    const addresses = isIP(host) ? [host] : await step(errand, () => wires.lookup(host));
    if (errand.untrusted && addresses.some(isHomeAddress)) throw new NetworkFailure("intoHome", errand.service);
    // A device at home often has a global IPv6 address too, which is then left unused.
    const atHome = addresses.filter(isHomeAddress);
    if (atHome.length) return { addresses: atHome, outside: false };
    requireConsent(host, errand);
    return { addresses, outside: true };
  }

  async function textOf(body: IncomingMessage, errand: Errand): Promise<string> {
    return step(errand, async () => {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of body) {
        size += chunk.length;
        if (size > MAX_BODY_BYTES) throw new NetworkFailure("tooBig", errand.service);
        chunks.push(chunk);
      }
      return new TextDecoder().decode(Buffer.concat(chunks));
    }).finally(() => body.destroy());
  }

  async function get(address: string, errand: Errand, headers = {}, from?: URL, hops = 0): Promise<Download> {
    const { service, signal } = errand;
    const url = URL.parse(address, from?.href);
    if (!url || !/^https?:$/.test(url.protocol) || hops > MAX_REDIRECTS)
      throw new NetworkFailure("badAddress", service);
    const { host, port, secure } = placeOf(url);
    const { addresses, outside } = await judge(host, errand);
    const unwanted = new AbortController();
    const body = await step(errand, () => {
      const socket = wires.connect({ host, port, secure, addresses });
      return exchange(url, socket, headers, AbortSignal.any([signal, unwanted.signal]));
    }).catch((error: unknown) => {
      unwanted.abort();
      throw error;
    });
    const { statusCode: status = 0, headers: answered } = body;
    if (status === 200) return { url, outside, headers: answered, body, text: () => textOf(body, errand) };
    body.destroy();
    if (status >= 300 && status < 400 && answered.location)
      return get(answered.location, { ...errand, untrusted: errand.untrusted || outside }, headers, url, hops + 1);
    throw new NetworkFailure(status === 429 || status >= 500 ? "busy" : "rejected", service);
  }

  return {
    get: (url, errand, headers) => get(url, errand, headers),
    async json(url, errand) {
      const text = await (await get(url, errand)).text();
      try {
        return JSON.parse(text);
      } catch (cause) {
        throw new NetworkFailure("garbled", errand.service, { cause });
      }
    },
    allow: async (url, errand) => void (await judge(placeOf(new URL(url)).host, errand)),
    async knock(url, errand) {
      const place = placeOf(new URL(url));
      const { addresses } = await judge(place.host, errand);
      const socket = wires.connect({ ...place, secure: false, addresses });
      await step(errand, () => once(socket, "connect")).finally(() => socket.destroy());
    },
    async mirrors(record, errand) {
      requireConsent(record, errand);
      const hosts = await step(errand, () => wires.mirrors(record));
      if (!hosts.length) throw new NetworkFailure("unreachable", errand.service);
      return hosts;
    },
  };
}
