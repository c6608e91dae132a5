import { describe, expect, onTestFinished, test, vi } from "vitest";
import { joined } from "../../bench/scenes.ts";
import { openVoice } from "../../src/adapters/voice.ts";
import { interpolate } from "../../src/core/resample.ts";
import { parseSetting } from "../../src/core/settings.ts";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/en/pronunciation.ts";
import { enginesWith, NEVER, sherpaMoonshine } from "../support/engines.ts";
import { sharedFolder } from "../support/scratch.ts";
import { scriptedServer, startListener, startPiper } from "../support/wyoming.ts";

const SECOND = new Float32Array(16_000);
const moonshine = sherpaMoonshine(sharedFolder());
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

async function started(starting) {
  const server = await starting;
  onTestFinished(server.stop);
  return server;
}

describe("speech to text", () => {
  test("the wyoming library reads the request, and doctor reports on the server", async () => {
    const { url, requests } = await started(startListener(" Perché är 日本?"));
    const { engines } = enginesWith({ "hearing.url": url });
    expect(await engines.transcribe(new Float32Array(20_000), NEVER)).toBe(" Perché är 日本?");
    await until(() => expect(requests).toEqual([{ language: "en", milliseconds: 1250 }]));
    expect(await engines.examine()).toMatchObject([{ status: "ok", detail: expect.stringContaining("scripted") }]);

    const wrong = await enginesWith({ "hearing.url": url, "voice.url": url, language: "sv" }).engines.examine();
    expect(wrong).toMatchObject([
      { status: "fail", detail: expect.stringContaining('nothing for the language "sv"') },
      { status: "fail", detail: expect.stringContaining("offers no text to speech") },
    ]);
  });

  test("a server that hangs costs one turn its patience, and is used again once a trial goes well", async () => {
    let hung = true;
    const server = await started(
      scriptedServer(
        ({ type }, send) => type === "audio-stop" && !hung && send({ type: "transcript", data: { text: "hi" } }),
      ),
    );
    const { engines, clock, lines } = enginesWith({ "hearing.url": server.url });
    const first = engines.transcribe(SECOND, NEVER);
    await until(() => expect(server.connections()).toBe(1));
    await clock.advance(1500);
    expect(await first).toBeUndefined();
    expect(await engines.transcribe(SECOND, NEVER)).toBeUndefined();
    expect([server.connections(), lines]).toEqual([1, [expect.stringContaining("did not answer within 1.5 s")]]);

    hung = false;
    await clock.advance(2000);
    await until(() => expect(lines.at(-1)).toMatch(/works again$/));
    expect(await engines.transcribe(SECOND, NEVER)).toBe("hi");
  });

  test.each([
    ["hangs up", (_, socket) => socket.end(), "hung up"],
    ["reports an error", (send) => send({ type: "error", data: { text: "private words" } }), "reported an error"],
    ["is a web server", (send) => send(Buffer.from("HTTP/1.1 400\r\n")), "not the Wyoming protocol"],
    ["gives no text", (send) => send({ type: "transcript", data: { text: 7 } }), "not the Wyoming protocol"],
    ["floods", (send) => [1, 2].map(() => send({ type: "x", payload: Buffer.alloc(7e6) })), "far too much"],
  ])("a server that %s is passed over", async (_, answer, reason) => {
    const { url } = await started(scriptedServer(({ type }, ...rest) => type === "audio-stop" && answer(...rest)));
    const { engines, lines } = enginesWith({ "hearing.url": url });
    expect(await engines.transcribe(SECOND, NEVER)).toBeUndefined();
    expect(lines).toEqual([expect.stringContaining(reason)]);
    expect(lines[0]).not.toContain("private");
  });

  test("a request that is no longer wanted is not held against the server", async () => {
    const server = await started(scriptedServer(() => {}));
    const { engines, lines } = enginesWith({ "hearing.url": server.url });
    const wanted = new AbortController();
    const text = engines.transcribe(SECOND, wanted.signal);
    await until(() => expect(server.connections()).toBe(1));
    wanted.abort();
    expect([await text, lines]).toEqual([undefined, []]);
  });

  test("a server outside the home is not even looked up without consent", async () => {
    const wires = { lookup: vi.fn(), connect: vi.fn() };
    const { engines } = enginesWith({ "hearing.url": "tcp://speech.example.com" }, wires);
    expect(await engines.transcribe(SECOND, NEVER)).toBeUndefined();
    expect((await engines.examine())[0].detail).toContain("consent.wyoming");
    expect([...wires.lookup.mock.calls, ...wires.connect.mock.calls]).toEqual([]);
  });

  test.each(["box:10300", "http://box:10300", "tcp:"])("%s is refused as an address", (url) => {
    expect(() => parseSetting("hearing.url", url)).toThrow("like tcp://box.local:10300");
  });
});

test("wyoming-piper speaks, and the device's voice finishes the reply when it goes", async () => {
  const piper = await started(startPiper());
  const { engines, clock, log, lines } = enginesWith({ "voice.url": piper.url, "hearing.model": moonshine });
  const own = { folder: undefined, language: "en-us", speed: 1, respellings: {}, warm: [] };
  const voice = openVoice({ ...own, server: engines.voice, pronounce: pronouncer(pronunciation), clock, log });
  onTestFinished(voice.close);
  const passedOver = () => lines.filter((line) => line.includes("passed over"));

  const clips = await Array.fromAsync(voice.synthesise("The oven is ready. Dinner is in ten minutes.", NEVER));
  const [samples, stride] = [joined(clips.map((clip) => clip.samples)), clips[0].rate / 16_000];
  const heard = await engines.transcribe(interpolate(samples, 0, stride, Math.floor(samples.length / stride)), NEVER);
  expect(heard).toMatch(/ready.*minutes/i);
  expect(passedOver()).toEqual([]);
  expect(await engines.examine()).toMatchObject([{ status: "ok" }, { part: "voice server", status: "ok" }]);
  const unknown = enginesWith({ "voice.url": piper.url, "voice.serverVoice": "nobody" }).engines;
  expect((await unknown.examine())[0].detail).toContain('no voice called "nobody"');

  const shares = [];
  for await (const { share, samples } of voice.synthesise("Chop it. Fry it. Eat it.", NEVER)) {
    await piper.stop();
    if (share && samples.some((sample) => Math.abs(sample) > 0.01)) shares.push(share);
  }
  expect([shares.length, shares.at(-1), passedOver().length]).toEqual([3, 1, 1]);
});
