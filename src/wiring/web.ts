import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { Secured } from "../adapters/web/https.ts";
import { type Handler, type Listening, listen } from "../adapters/web/listen.ts";
import { ownAddresses, ownNames } from "../adapters/web/names.ts";
import { wavOf } from "../adapters/web/wav.ts";
import type { Hub } from "../assistant/hub.ts";
import { messageOf } from "../core/fault.ts";
import type { Finding } from "../core/ports.ts";
import type { AccessAnswer, AccessRequest } from "../core/web.ts";
import { administer, clientsIn } from "../surfaces/web/clients.ts";
import type { Desk, News } from "../surfaces/web/desk.ts";
import { createLive } from "../surfaces/web/live.ts";
import { createPairing } from "../surfaces/web/pairing.ts";
import { openEngines } from "./engines.ts";
import { offerUpdate } from "./update.ts";
import { wakeAdviser } from "./web-advice.ts";
import { addMusic, draftFile, fileWithin, PAGE_FOLDER, removeMusic } from "./web-files.ts";
import { viewsOf } from "./web-views.ts";
import type { OpenWorld } from "./world.ts";

// An import of it would load Node's own fetch too, which takes ten times as long.
const { createServer } = process.getBuiltinModule("node:http");

const LOOPBACK = "127.0.0.1";

export interface WebOptions
  extends Pick<
    Desk,
    "hub" | "owner" | "log" | "sound" | "works" | "synthesise" | "doctor" | "tryWake" | "intendedSettings"
  > {
  folder: string;
  world: Pick<OpenWorld, "port" | "examine" | "ledger" | "transcriber">;
  pageFolder?: string;
  /** What it binds to with `web.lan`. */
  lanHost?: string;
}

export interface Web extends News {
  /** Resolves as soon as the port is open, or with nothing if it cannot be. */
  url: Promise<string | undefined>;
  /** Opens the port for HTTPS, which may take a new certificate. The app itself waits for the first request. */
  warm(): void;
  /** The hub for everything else, whose events leave out the pairing code. */
  hub: Hub;
  access(request: AccessRequest): AccessAnswer;
  health(): Finding;
  close(): Promise<void>;
}

/** Returns at once and never throws: a speaker with no page is still a speaker. */
export function openWeb({ folder, world, pageFolder = PAGE_FOLDER, lanHost = "0.0.0.0", ...given }: WebOptions): Web {
  const { log } = given;
  const { household } = given.hub;
  const { clock, settings, store, outside } = household;
  const { "web.lan": lan, "web.port": port, "web.httpsPort": httpsPort } = settings();
  const host = lan ? lanHost : LOOPBACK;
  const pairing = createPairing(given.hub);
  let plain: Listening | undefined;
  let secured: Secured | undefined;
  let trouble: string | undefined;

  const names = (): string[] => [...ownNames(), ...settings()["web.names"]];
  const urlOn = (name: string): string => new URL(`http://${name}:${plain?.port}`).origin;
  const musicFolder = (): string => settings()["music.folder"] ?? join(folder, "music");
  const desk: Desk = {
    ...given,
    hub: pairing.discreet,
    version: manifest.version,
    pageFolder,
    clients: clientsIn(store, clock),
    pairing,
    views: viewsOf(household),
    transcriber: world.transcriber,
    wavOf,
    names,
    addresses: () => (lan && plain ? [names()[0]!, ...ownAddresses()].map(urlOn) : []),
    https: () => secured && { port: secured.port, authority: secured.authority() },
    async examine(part, intended) {
      if (part !== "hearing" && part !== "voice") return world.examine(part);
      // A model in a folder would be loaded a second time, beside the one in use.
      const others = [part === "voice" ? "hearing.url" : "voice.url", "hearing.model", "wake.model"];
      const chosen = { ...intended, ...Object.fromEntries(others.map((key) => [key, undefined])) };
      const engines = openEngines({ settings: () => chosen, network: world.port.network, clock, log });
      return engines.examine().finally(engines.close);
    },
    departures: world.ledger.read,
    advise: wakeAdviser(clock, log),
    async addMusic(...upload) {
      const uploaded = await addMusic(musicFolder(), ...upload);
      // The library starts only once there is a folder.
      void outside.music?.library.search({ query: uploaded.title });
      return uploaded;
    },
    musicFile: (path) => fileWithin(musicFolder(), path),
    removeMusic: (file) => removeMusic(musicFolder(), file),
    offerUpdate: process.env.SKILLET_UPDATES ? offerUpdate : undefined,
    draftFile: (file) => draftFile(household, file),
  };
  const live = createLive(desk);
  world.ledger.onNote(() => live.changed(["privacy"]));

  const failed =
    (what: string) =>
    (error: unknown): undefined => {
      trouble = `${what}: ${messageOf(error)}`;
      log.error(trouble);
    };

  async function load(): Promise<Handler> {
    const app = await (await import("../surfaces/web/app.ts")).createApp(desk, live);
    return { request: app.routing, upgrade: (...all) => void app.server.emit("upgrade", ...all) };
  }

  async function secure(): Promise<void> {
    const { listenSecurely } = await import("../adapters/web/https.ts");
    const all = (): string[] => [...names(), "localhost", LOOPBACK, ...ownAddresses()];
    secured = await listenSecurely({ folder, place: { host, port: httpsPort }, names: all, handler, clock, log });
    log.info(`At home, the web page is at ${desk.addresses().join(" and ")}`);
  }

  let securing: Promise<unknown> | undefined;
  function whenSecure(): Promise<unknown> {
    securing ??= Promise.resolve(lan && secure().catch(failed("The web page has no HTTPS")));
    return securing;
  }

  let loading: Promise<Handler> | undefined;
  function handler(): Promise<Handler> {
    if (loading) return loading;
    // The first session must already know of HTTPS.
    loading = whenSecure().then(load);
    loading.catch(failed("The web page could not be loaded"));
    return loading;
  }

  const url = listen(createServer(), { host, port }, handler, log).then((listening) => {
    plain = listening;
    return urlOn(LOOPBACK);
  }, failed("The web page could not be served"));

  return {
    url,
    warm: () => void whenSecure(),
    hub: pairing.discreet,
    tell: live.tell,
    adjust: live.adjust,
    access: (request) => administer(request, desk.clients, () => ({ ...pairing.offer(), addresses: desk.addresses() })),
    health() {
      const part = "web page";
      if (trouble) return { part, status: "warn", detail: trouble, mend: "Mend that, and restart the speaker." };
      const where = lan ? desk.addresses().join(" and ") : `${urlOn(LOOPBACK)}, for this machine only`;
      return { part, status: "ok", detail: `At ${where}.` };
    },
    async close() {
      live.close();
      await Promise.allSettled([url, securing, loading]);
      plain?.close();
      secured?.close();
    },
  };
}
