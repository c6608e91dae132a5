import { once } from "node:events";
import { request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { buffer } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { writeSetting } from "../../src/adapters/state/settings-file.ts";
import { lendable } from "../../src/adapters/web/lent-card.ts";
import { settingTable } from "../../src/core/settings.ts";
import { liveOwner } from "../../src/wiring/live-owner.ts";
import { watchIntended } from "../../src/wiring/state.ts";
import { openWeb } from "../../src/wiring/web.ts";
import { scratchFolder } from "./scratch.ts";
import { fakeSpeaker } from "./speaker.ts";

/** Only 127.0.0.1 counts as the speaker's own machine, so this stands for a phone. */
const PHONE = "127.0.0.2";

/** Keeps its cookies, as a browser does. */
export function clientOf(url, { headers: always = {}, ...connecting } = {}) {
  const jar = new Map();
  const headersWith = (more) => ({ ...(jar.size && { cookie: [...jar.values()].join("; ") }), ...always, ...more });

  async function send(method, path, body, headers = {}, signal = undefined) {
    const isJson = body !== undefined && !(body instanceof Uint8Array);
    const type = isJson && { "content-type": "application/json" };
    const options = {
      method,
      path,
      agent: false,
      signal,
      ...connecting,
      headers: headersWith({ ...type, ...headers }),
    };
    const outgoing = (url.startsWith("https") ? secureRequest : plainRequest)(url, options);
    const [response] = await once(outgoing.end(isJson ? JSON.stringify(body) : body), "response");
    outgoing.on("error", () => {});
    for (const cookie of response.headers["set-cookie"] ?? []) jar.set(cookie.split("=")[0], cookie.split(";")[0]);
    const bytes = await buffer(response);
    const json = response.headers["content-type"]?.includes("json") ? JSON.parse(bytes) : undefined;
    return { status: response.statusCode, headers: response.headers, body: json, bytes };
  }

  /** Rejects with the status if it is refused. */
  async function open(path = "/api/live", headers = {}) {
    const socket = new WebSocket(url.replace("http", "ws") + path, { ...connecting, headers: headersWith(headers) });
    const [events, sound] = [[], []];
    socket.on("message", (data, binary) => (binary ? sound.push(data) : events.push(JSON.parse(data))));
    const closed = new Promise((resolve) => socket.on("close", resolve));
    await once(socket, "open");
    const next = (type, fits = () => true) =>
      vi.waitUntil(() => events.find((event) => event.type === type && fits(event)), { timeout: 20_000, interval: 5 });
    return { socket, events, sound, closed, next };
  }

  const post = (...all) => send("POST", ...all);
  return {
    send,
    open,
    post,
    get: (path, headers) => send("GET", path, undefined, headers),
    ask: async (asked, headers) => (await post("/api/ask", asked, headers)).body,
    act: async (id, slots = {}) => (await post(`/api/actions/${id}`, slots)).body,
    view: async (name) => (await send("GET", `/api/views/${name}`)).body,
    save: (changes) => send("PATCH", "/api/settings", changes),
  };
}

/** The real web server on the real speaker, with a manual clock and no sound. It listens on loopback alone. */
export async function webSpeaker({ settings, folder = scratchFolder(), desk = {}, ...options } = {}) {
  const home = fakeSpeaker({ folder, settings: { "web.port": 0, "web.httpsPort": 0, ...settings }, ...options });
  const { household, log, speaker, parts } = home;
  const room = { played: [], heard: [], speak: undefined };
  const sound = lendable({
    speakerRate: 16_000,
    listen: (listener) => (room.speak = listener),
    play: (samples) => room.played.push(samples),
    close() {},
  });
  sound.listen((samples) => room.heard.push(samples));
  const intendedSettings = watchIntended(folder, household.settings);
  const web = openWeb({
    folder,
    log,
    sound,
    hub: home.hub,
    owner: liveOwner(household, speaker, () => [], parts.examine, intendedSettings),
    intendedSettings,
    world: parts,
    lanHost: "127.0.0.1",
    pageFolder: `${folder}/page`,
    works: () => true,
    doctor: parts.examine,
    async *synthesise() {},
    tryWake: async () => 0,
    ...desk,
  });
  const takeUp = household.outside.setSetting;
  household.outside.setSetting = (key, value) => {
    writeSetting(folder, key, value, log);
    if (!settingTable[key].restart) takeUp(key, value);
    web.adjust();
  };
  onTestFinished(async () => {
    await web.close();
    speaker.close();
    await parts.close();
  });

  const url = await web.url;
  const stranger = () => clientOf(url, { localAddress: PHONE });
  return {
    ...home,
    web,
    url,
    room,
    sound,
    stranger,
    local: clientOf(url),
    async phone() {
      const phone = stranger();
      await phone.post("/api/pairing/answer", { code: web.access({ to: "pair" }).pairing.code, name: "Phone" });
      return phone;
    },
    script() {
      const { token } = web.access({ to: "addToken", name: "Script" }).token;
      return clientOf(url, { localAddress: PHONE, headers: { authorization: `Bearer ${token}` } });
    },
  };
}
