import { getEventListeners, once } from "node:events";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { exchange } from "../../src/adapters/network/exchange.ts";
import { createNetwork } from "../../src/adapters/network/network.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { ConsentNeeded } from "../../src/core/reach.ts";
import { defaultSettings, settingKeys } from "../../src/core/settings.ts";
import { fakeInternet, PUBLIC_ADDRESS, redirect } from "../support/internet.ts";
import { manualClock } from "../support/manual-clock.ts";

const services = settingKeys.flatMap((key) => /^consent\.(.*)/.exec(key)?.[1] ?? []);

function networkOn(wires, settings = {}) {
  const clock = manualClock();
  return { clock, ...createNetwork({ settings: () => ({ ...defaultSettings(), ...settings }), clock, wires }) };
}

const errand = (more = {}) => ({
  service: "radio",
  question: { key: "consent.radio", data: {} },
  consented: [],
  signal: new AbortController().signal,
  ...more,
});
const allowed = () => errand({ consented: ["radio"] });

describe.each(services)("consent for %s", (service) => {
  const others = services.filter((other) => other !== service);

  test.each([
    ["ask", [], ConsentNeeded],
    ["ask", others, ConsentNeeded],
    ["never", [service], /forbidden/],
  ])("set to %s with leave for %j, not even a lookup is sent", async (standing, consented, refusal) => {
    const { wires, sent } = await fakeInternet();
    const network = networkOn(wires, { [`consent.${service}`]: standing });
    for (const url of ["https://far.example/", `http://${PUBLIC_ADDRESS}/`, "http://[2001:db8::1]/"])
      await expect(network.json(url, errand({ service, consented }))).rejects.toThrow(refusal);
    await expect(network.mirrors("_api._tcp.far.example", errand({ service, consented }))).rejects.toThrow(refusal);
    expect(sent).toEqual([]);
  });

  test.each([
    ["ask", [service]],
    ["always", []],
  ])("set to %s with leave for %j, it goes out", async (standing, consented) => {
    const { wires } = await fakeInternet();
    const network = networkOn(wires, { [`consent.${service}`]: standing });
    expect(await network.json("https://far.example/", errand({ service, consented }))).toEqual({});
  });

  test("is asked for unless set", () => expect(defaultSettings()[`consent.${service}`]).toBe("ask"));
});

test.each([
  "192.168.1.9",
  "10.1.2.3",
  "172.31.0.1",
  "[fd00::5]",
  "[::ffff:192.168.0.2]",
  "nas",
  "nas.local",
  "nas.home.arpa",
])("%s is at home, and passes even with never", async (host) => {
  const { wires } = await fakeInternet(undefined, { [host]: ["192.168.1.9"] });
  expect(await networkOn(wires, { "consent.radio": "never" }).json(`http://${host}/`, errand())).toEqual({});
});

test("no address outside the private ranges passes unasked, however it is written", async () => {
  const { wires, sent } = await fakeInternet();
  const outside = fc.ipV4().filter((ip) => !/^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(ip));
  const asNumber = (ip) => ip.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
  const property = fc.asyncProperty(outside, async (ip) => {
    for (const host of [ip, asNumber(ip), `[::ffff:${ip}]`, `192.168.1.1@${ip}`, "nas.local.far.example"])
      await expect(networkOn(wires).get(`http://${host}/`, errand())).rejects.toThrow(ConsentNeeded);
  });
  await fc.assert(property, { seed: 4, numRuns: 50 });
  expect(sent).toEqual([]);
});

test("a home name is judged by what it resolves to", async () => {
  const { wires, sent } = await fakeInternet(undefined, { "both.lan": ["2001:db8::9", "192.168.1.9"] });
  await expect(networkOn(wires).get("http://away.lan/", errand())).rejects.toThrow(ConsentNeeded);
  await networkOn(wires).json("http://both.lan/", errand());
  expect(sent).toEqual(["lookup away.lan", "lookup both.lan", "connect 192.168.1.9"]);
});

test("a redirect out of the home asks, and names where it leads", async () => {
  const { wires, sent } = await fakeInternet((_, response) => redirect(response, "http://far.example/"));
  const refusal = await networkOn(wires)
    .get("http://192.168.1.9/", errand())
    .catch((error) => error);
  expect(refusal.question.data.host).toBe("far.example");
  expect(sent).toEqual(["connect 192.168.1.9"]);
});

test.each([
  ["a redirect into the home", "intoHome", (_, response) => redirect(response, "http://192.168.1.9/")],
  ["a redirect to a file", "badAddress", (_, response) => redirect(response, "file:///music/a.mp3")],
  ["endless redirects", "badAddress", (_, response) => redirect(response, "/again")],
  ["a huge body", "tooBig", (_, response) => response.end(Buffer.alloc(2e6))],
  ["a login page", "garbled", (_, response) => response.end("<html>")],
  ["429", "busy", (_, response) => response.writeHead(429).end()],
  ["404", "rejected", (_, response) => response.writeHead(404).end()],
  ["a dropped connection", "unreachable", (_, response) => response.destroy()],
  ["half a body", "unreachable", (_, response) => response.write("{", () => response.destroy())],
])("%s fails as %s", async (_, reason, answer) => {
  const { wires, sent } = await fakeInternet(answer);
  await expect(networkOn(wires).json("http://far.example/", allowed())).rejects.toMatchObject({ reason });
  expect(sent).not.toContain("connect 192.168.1.9");
});

test.each(["head", "body"])("an answer whose %s never comes is given up, and its connection closed", async (part) => {
  const { wires, server } = await fakeInternet((_, response) => part === "body" && response.write("{"));
  const network = networkOn(wires);
  const requested = once(server, "request");
  const download = network.get("http://far.example/", allowed());
  const failure = (part === "body" ? (await download).text() : download).catch((error) => error);
  const [, response] = await requested;
  await Promise.all([network.clock.advance(5000), once(response, "close")]);
  expect((await failure).reason).toBe("slow");
});

test("an old server's ICY status line is understood, over the system's own sockets", async () => {
  const server = createServer((socket) =>
    socket.once("data", () => socket.end("ICY 200 OK\r\nicy-name: Old\r\n\r\nsound")),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const network = networkOn({ ...systemWires, lookup: async () => ["127.0.0.1"] });
  const download = await network.get(`http://old.localhost:${server.address().port}/`, errand());
  expect([download.headers["icy-name"], await download.text()]).toEqual(["Old", "sound"]);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
])("an answer that comes as %s unasked is unpacked, and held to the limit after that", async (packing, pack) => {
  const { wires } = await fakeInternet(({ pathname }, response) =>
    response.writeHead(200, { "content-encoding": packing }).end(pack(pathname === "/big" ? " ".repeat(2e6) : '"é"')),
  );
  const network = networkOn(wires);
  expect(await network.json("http://a.example/", allowed())).toBe("é");
  expect(await (await network.fetch(allowed())("http://a.example/")).json()).toBe("é");
  await expect(network.json("http://a.example/big", allowed())).rejects.toMatchObject({ reason: "tooBig" });
});

test("a request leaves nothing on its signal, though the server hung up before the answer was read", async () => {
  const server = createServer((far) =>
    far.once("data", () => far.end("HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nhi")),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const socket = connect(server.address().port, "127.0.0.1");
  const { signal } = new AbortController();
  const [answer] = await Promise.all([
    exchange(new URL("http://nas/"), socket, { headers: {} }, signal),
    once(socket, "close"),
  ]);
  expect(await text(answer)).toBe("hi");
  await expect.poll(() => getEventListeners(signal, "abort"), { timeout: 10_000 }).toEqual([]);
});
