import { once } from "node:events";
import { isIP } from "node:net";
import { type Duplex, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type Download, type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Settings } from "../../core/settings.ts";
import { within } from "../../core/within.ts";
import { atMost } from "./at-most.ts";
import { exchange, type Sending, unpacked } from "./exchange.ts";
import { type Answered, responseOf, sendingOf } from "./fetch.ts";
import { hostOf, isHomeAddress, isHomeName } from "./home.ts";
import type { Ledger } from "./ledger.ts";
import type { Destination, Wires } from "./wires.ts";

/** For each of a lookup, the head of an answer and its body. */
const STEP_MS = 5000;
const MAX_BODY_BYTES = 1_000_000;
const MAX_REDIRECTS = 5;

const PORTS: Record<string, number> = { "https:": 443, "wss:": 443, "mqtt:": 1883, "mqtts:": 8883 };

function placeOf(url: URL): { host: string; port: number; secure: boolean } {
  const { port, protocol } = url;
  return {
    host: hostOf(url),
    port: Number(port) || (PORTS[protocol] ?? 80),
    secure: /^(https|wss|mqtts):$/.test(protocol),
  };
}

export interface NetworkOptions {
  settings(): Settings;
  clock: Clock;
  wires: Wires;
  ledger?: Pick<Ledger, "note">;
}

export function createNetwork({ settings, clock, wires, ledger }: NetworkOptions): Network {
  function requireConsent(host: string, { service, question, consented }: Errand): void {
    const standing = settings()[`consent.${service}`];
    if (standing === "never") throw new NetworkFailure("forbidden", service);
    if (standing === "ask" && !consented.includes(service))
      throw new ConsentNeeded(service, { key: question.key, data: { ...question.data, host } });
  }

  /** Gives one step its time limit, and its errors a reason that can be said. */
  async function step<Result>({ service, signal }: Errand, work: () => Promise<Result>, ms = STEP_MS): Promise<Result> {
    try {
      const result = signal.aborted ? undefined : await within(work(), ms, clock, signal);
      if (result === undefined) throw new NetworkFailure("slow", service);
      return result;
    } catch (cause) {
      throw cause instanceof NetworkFailure ? cause : new NetworkFailure("unreachable", service, { cause });
    }
  }

  async function judge(host: string, errand: Errand): Promise<{ addresses: string[]; outside: boolean }> {
    // Looking up any other name would itself tell the internet where the request is going.
    if (!isIP(host) && !isHomeName(host)) {
      requireConsent(host, errand);
      ledger?.note("lookup", errand.service, host);
    }
    const addresses = isIP(host) ? [host] : await step(errand, () => wires.lookup(host));
    if (errand.untrusted && addresses.some(isHomeAddress)) throw new NetworkFailure("intoHome", errand.service);
    // A device at home often has a global IPv6 address too, which is then left unused.
    const atHome = addresses.filter(isHomeAddress);
    if (atHome.length) return { addresses: atHome, outside: false };
    requireConsent(host, errand);
    return { addresses, outside: true };
  }

  async function textOf(body: Readable, errand: Errand, maxBytes = MAX_BODY_BYTES): Promise<string> {
    const tooBig = (): Error => new NetworkFailure("tooBig", errand.service);
    return step(errand, () => text(atMost(maxBytes, body, tooBig))).finally(() => body.destroy());
  }

  async function send(url: URL | null, errand: Errand, sending: Sending, hopsLeft?: number): Promise<Answered> {
    const { service, signal, patienceMs } = errand;
    if (!url || !/^https?:$/.test(url.protocol) || hopsLeft === -1) throw new NetworkFailure("badAddress", service);
    const place = placeOf(url);
    const { addresses, outside } = await judge(place.host, errand);
    if (outside) ledger?.note("request", service, place.host);
    else if (errand.relayedTo) ledger?.note("relayed", service, errand.relayedTo);
    const unwanted = new AbortController();
    const either = AbortSignal.any([signal, unwanted.signal]);
    const body = await step(
      errand,
      () => exchange(url, wires.connect({ ...place, addresses }), sending, either),
      patienceMs,
    ).catch((error: unknown) => {
      unwanted.abort();
      throw error;
    });
    const { statusCode: status = 0, headers } = body;
    if (hopsLeft === undefined || status < 300 || status >= 400 || !headers.location)
      return { url, outside, status, body };
    body.destroy();
    const next = URL.parse(headers.location, url.href);
    // A login is for the server that it was given to.
    const { authorization: _, ...anonymous } = sending.headers;
    const onward = { ...sending, headers: next?.origin === url.origin ? sending.headers : anonymous };
    const again = status === 303 ? { headers: { ...onward.headers, "content-length": "0" } } : onward;
    return send(next, { ...errand, untrusted: errand.untrusted || outside }, again, hopsLeft - 1);
  }

  async function get(address: string, errand: Errand, headers = {}): Promise<Download> {
    const { url, outside, status, body } = await send(URL.parse(address), errand, { headers }, MAX_REDIRECTS);
    if (status === 200) {
      const plain = unpacked(body);
      return { url, outside, headers: body.headers, body: plain, text: () => textOf(plain, errand) };
    }
    body.destroy();
    throw new NetworkFailure(status === 429 || status >= 500 ? "busy" : "rejected", errand.service);
  }

  async function connect(url: string, errand: Errand, more: Partial<Destination> = {}): Promise<Duplex> {
    const place = { ...placeOf(new URL(url)), ...more };
    const { addresses, outside } = await judge(place.host, errand);
    if (outside) ledger?.note("connection", errand.service, place.host);
    const socket = wires.connect({ ...place, addresses });
    await step(errand, () => once(socket, "encrypted" in socket ? "secureConnect" : "connect")).catch((error) => {
      socket.destroy();
      throw error;
    });
    return socket;
  }

  return {
    get,
    fetch: (errand) => async (input, init) => {
      // `Request` refuses an address with a login in it.
      const url = URL.parse(input instanceof Request ? input.url : String(input));
      const request = new Request(input instanceof Request ? input : "http://localhost", init);
      const signal = AbortSignal.any([errand.signal, init?.signal ?? request.signal]);
      const hops = request.redirect === "follow" ? MAX_REDIRECTS : undefined;
      return responseOf(await send(url, { ...errand, signal }, await sendingOf(request), hops));
    },
    text: async ({ body }, errand, maxBytes) => (body ? textOf(Readable.fromWeb(body), errand, maxBytes) : ""),
    connect,
    async json(url, errand) {
      const body = await (await get(url, errand)).text();
      try {
        return JSON.parse(body);
      } catch (cause) {
        throw new NetworkFailure("garbled", errand.service, { cause });
      }
    },
    allow: async (url, errand) => void (await judge(hostOf(url), errand)),
    knock: async (url, errand) => void (await connect(url, errand, { secure: false })).destroy(),
    async mirrors(record, errand) {
      requireConsent(record, errand);
      ledger?.note("lookup", errand.service, record);
      const hosts = await step(errand, () => wires.mirrors(record));
      if (!hosts.length) throw new NetworkFailure("unreachable", errand.service);
      return hosts;
    },
  };
}
