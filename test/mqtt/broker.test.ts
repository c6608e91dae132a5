import { getEventListeners, once } from "node:events";
import { createServer } from "node:net";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFilters } from "../../src/adapters/mqtt/filters.ts";
import { packetLimit } from "../../src/adapters/mqtt/packet-limit.ts";
import { openSession } from "../../src/adapters/mqtt/session.ts";
import { createNetwork } from "../../src/adapters/network/network.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { openBroker } from "../../src/wiring/broker.ts";
import { fakeInternet } from "../support/internet.ts";
import { memoryLog } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { startMosquitto } from "../support/mosquitto.ts";

const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });
const { signal } = new AbortController();
const login = { username: "cook", password: "p@ss w/rd%" };

async function mosquitto(options) {
  const server = await startMosquitto(options);
  onTestFinished(server.close);
  return server;
}

function opened(given, wires = systemWires) {
  const values = { ...defaultSettings(), ...given };
  const options = { settings: () => values, clock: manualClock("2027-03-10T15:00:00+01:00"), log: memoryLog() };
  const part = openBroker({ ...options, network: createNetwork({ ...options, wires }) });
  onTestFinished(part.close);
  const got = [];
  const listen = (filter, maxBytes) =>
    part.port.subscribe(filter, ({ topic, payload }) => got.push(`${topic} ${payload}`), maxBytes);
  function set(key, value) {
    values[key] = value;
    part.adjust(key);
  }
  return { ...options, part, broker: part.port, got, listen, set, finding: async () => (await part.examine())[0] };
}

test("R49: resubscribes after a restart whose first retry is refused, and sends nothing late", async () => {
  const server = await mosquitto();
  const { broker, clock, log, got, listen } = opened({ "mqtt.url": server.url });
  const changes = [];
  broker.onConnection((connected) => changes.push(connected));
  listen("lamp/#");
  expect(await broker.ready(signal)).toBe(true);
  await server.stop();
  await until(() => expect(broker.connected()).toBe(false));
  expect(broker.publish("lamp/set", "late")).toBe(false);
  await clock.advance(500);
  await until(() => expect(log.lines.join()).toMatch(/cannot be reached/));
  await server.start();
  await clock.advance(1000);
  await until(() => expect(changes).toEqual([true, false, true]));
  broker.publish("lamp/set", "on");
  await until(() => expect(got).toEqual(["lamp/set on"]));
});

test("has all that is retained once it has settled, and stops listening when told", async () => {
  const server = await mosquitto();
  const device = await server.client();
  for (let at = 0; at < 500; at++) device.publish(`home/${at}/config`, "x", { retain: true });
  await device.publishAsync("sync", "", { qos: 1 });
  const { broker, got, listen } = opened({ "mqtt.url": server.url });
  await broker.ready(signal);
  const end = listen("home/+/config");
  await broker.settled();
  expect(got).toHaveLength(500);
  end();
  broker.publish("home/1/config", "y");
  await broker.settled();
  expect(got).toHaveLength(500);
});

test("drops huge and malformed payloads and bad topics with a line in the log, and stays connected", async () => {
  const server = await mosquitto();
  const device = await server.client();
  await device.publishAsync("a/huge", Buffer.alloc(17_000_000), { retain: true, qos: 1 });
  const { broker, log, got, listen } = opened({ "mqtt.url": server.url });
  listen("a/+", 10);
  listen("a/#/b");
  broker.subscribe("json", ({ payload }) => JSON.parse(payload.toString()));
  await broker.ready(signal);
  for (const topic of ["a/+", "", "a\0"]) expect(broker.publish(topic, "x")).toBe(false);
  broker.publish("a/big", "far too much for it");
  broker.publish("json", "private words");
  broker.publish("a/fine", "ok");
  await until(() => expect(got).toEqual(["a/fine ok"]));
  expect(log.lines.map((line) => line.match(/no MQTT topic|too big|malformed/)?.[0])).toEqual([
    "no MQTT topic",
    "too big",
    "too big",
    "malformed",
  ]);
  expect(log.lines.join()).not.toContain("private");
});

test("takes its login from the address or the settings, and takes up a corrected one at once", async () => {
  const server = await mosquitto({ login });
  const inAddress = server.url.replace("//", `//cook:${encodeURIComponent(login.password)}@`);
  expect(await opened({ "mqtt.url": inAddress }).broker.ready(signal)).toBe(true);
  const { broker, set, finding, log } = opened({
    "mqtt.url": server.url,
    "mqtt.username": "cook",
    "mqtt.password": "nope",
  });
  expect(await broker.ready(signal)).toBe(false);
  expect(await finding()).toMatchObject({ status: "fail", detail: expect.stringContaining("refused the login") });
  expect(log.lines.join()).not.toContain("nope");
  set("mqtt.password", login.password);
  expect(await broker.ready(signal)).toBe(true);
  expect(await finding()).toMatchObject({ status: "ok" });
  set("mqtt.url", undefined);
  expect(await broker.ready(signal)).toBe(false);
});

test.each([{ tls: true }, { websockets: true }, { tls: true, websockets: true }])("talks over %o", async (options) => {
  const server = await mosquitto(options);
  const { broker, got, listen } = opened({ "mqtt.url": server.url, "mqtt.caFile": server.caFile });
  listen("a");
  expect(await broker.ready(signal)).toBe(true);
  broker.publish("a", "b");
  await until(() => expect(got).toEqual(["a b"]));
  await server.stop();
  await until(() => expect(broker.connected()).toBe(false));
});

test("says what is wrong with a certificate, a scheme or an address", async () => {
  const [secure, plain] = [await mosquitto({ tls: true }), await mosquitto()];
  const detail = async (url, caFile) => (await opened({ "mqtt.url": url, "mqtt.caFile": caFile }).finding()).detail;
  expect(await detail(secure.url)).toMatch(/not trusted/);
  expect(await detail(secure.url, `${secure.caFile}.missing`)).toMatch(/cannot be read/);
  expect(await detail(secure.url.replace("127.0.0.1", "localhost"), secure.caFile)).toMatch(/another name/);
  expect(await detail(secure.url.replace("mqtts", "mqtt"))).toMatch(/that kind of broker/);
  expect(await detail(plain.url.replace("mqtt", "ws"))).toMatch(/that kind of broker/);
  const web = createServer((socket) => socket.resume().end("HTTP/1.1 400 Bad Request\r\n\r\n"));
  await once(web.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void web.close());
  expect(await detail(`mqtt://127.0.0.1:${web.address().port}`)).toMatch(/that kind of broker/);
  expect(await detail(`mqtts://127.0.0.1:${web.address().port}`)).toMatch(/that kind of broker/);
  await plain.stop();
  expect(await detail(plain.url)).toMatch(/cannot be reached/);
});

test("contacts a broker outside the home only with consent, and leaves it when that is withdrawn", async () => {
  const [server, internet] = [await mosquitto(), await fakeInternet()];
  internet.ports["broker.example"] = server.port;
  const { broker, set, finding } = opened({ "mqtt.url": "mqtt://broker.example" }, internet.wires);
  expect(await broker.ready(signal)).toBe(false);
  expect(await finding()).toMatchObject({ status: "warn" });
  expect(internet.sent).toEqual([]);
  set("consent.mqtt", "always");
  expect(await broker.ready(signal)).toBe(true);
  set("consent.mqtt", "never");
  expect(await broker.ready(signal)).toBe(false);
});

test("leaves its will behind whether the connection is cut or closed", async () => {
  const server = await mosquitto();
  const sockets = [];
  const wires = { ...systemWires, connect: (to) => sockets[sockets.push(systemWires.connect(to)) - 1] };
  const watcher = opened({ "mqtt.url": server.url });
  watcher.listen("me");
  await watcher.broker.ready(signal);
  await watcher.broker.settled();
  const { broker, part, clock } = opened({ "mqtt.url": server.url }, wires);
  broker.setWill(() => ({ topic: "me", payload: "offline" }));
  await broker.ready(signal);
  sockets[0].destroy();
  await until(() => expect([watcher.got, broker.connected()]).toEqual([["me offline"], false]));
  await clock.advance(500);
  await until(() => expect(broker.connected()).toBe(true));
  await part.close();
  await until(() => expect(watcher.got).toEqual(["me offline", "me offline"]));
});

test("a login that is refused again and again leaves nothing behind", async () => {
  const mosquitto = await startMosquitto({ login: { username: "cook", password: "soup" } });
  onTestFinished(mosquitto.close);
  const { signal } = new AbortController();
  const network = createNetwork({ settings: defaultSettings, clock: manualClock(), wires: systemWires });
  for (let n = 0; n < 3; n++)
    await expect(openSession(mosquitto.url, { settings: defaultSettings(), network, signal })).rejects.toThrow(
      "refused",
    );
  await vi.waitFor(() => expect(getEventListeners(signal, "abort")).toEqual([]), 30_000);
});

test("matches filters as MQTT does", () => {
  const filters = createFilters();
  for (const filter of ["a/#", "a/+", "a/b", "+/+/c", "a"]) filters.add(filter, filter);
  const matching = (topic) => filters.matching(topic).sort();
  expect(matching("a")).toEqual(["a", "a/#"]);
  expect(matching("a/b")).toEqual(["a/#", "a/+", "a/b"]);
  expect(matching("x//c")).toEqual(["+/+/c"]);
  expect(filters.remove("a", "a")).toBe(true);
  expect(matching("a/b/c")).toEqual(["+/+/c", "a/#"]);
});

test("keeps exactly the packets within the limit, however the stream is cut up", async () => {
  const packet = (size) =>
    Buffer.concat([
      Buffer.from(size < 128 ? [48, size] : [48, (size % 128) | 128, size >> 7]),
      Buffer.alloc(size, 255),
    ]);
  const property = fc.asyncProperty(fc.array(fc.nat(400)), fc.integer({ min: 1, max: 300 }), async (sizes, step) => {
    const all = Buffer.concat(sizes.map(packet));
    const limit = packetLimit(200, () => {});
    for (let at = 0; at < all.length; at += step) limit.write(all.subarray(at, at + step));
    const kept = Buffer.concat(await limit.end().toArray());
    expect(kept.equals(Buffer.concat(sizes.filter((size) => size <= 200).map(packet)))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a small buffer, such as the client keeps for each packet length, holds no larger one alive", () => {
  expect(Buffer.allocUnsafe(4).buffer.byteLength).toBe(4);
});
