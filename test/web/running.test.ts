import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { openRoom } from "../../bench/live-room.ts";
import { encodePcm } from "../../src/adapters/audio/pcm.ts";
import { skillet } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quietly, speech } from "../support/speech.ts";
import { clientOf } from "../support/web.ts";

const BLOCK = 640;

/** A browser's microphone, in real time. It hears whatever is pushed to the array. */
function microphoneOn(socket) {
  const coming = [];
  const began = performance.now();
  void (async () => {
    for (let n = 1; socket.readyState === socket.OPEN; n++) {
      socket.send(encodePcm(Float32Array.from({ length: BLOCK }, (_, at) => coming[at] ?? 0)));
      coming.splice(0, BLOCK);
      await sleep(Math.max(0, began + (n * BLOCK) / 16 - performance.now()));
    }
  })();
  return coming;
}

it("the real speaker hears through a browser, answers there, tries a wake phrase out, and obeys skillet web", async () => {
  const state = scratchFolder();
  const token = (await skillet(state, "web", "token", "cron")).out.trim();
  expect((await skillet(state, "web", "pair")).err).toContain("No speaker is running");
  const room = openRoom({ state, noise: await quietly("tap", 20), settings: ["web.port=0", "followUp=false"] });
  onTestFinished(() => room.close("SIGKILL"));
  const { url } = await room.wait("ready");
  const local = clientOf(url);
  const page = await local.open();

  const ear = await local.open("/api/listen");
  const coming = microphoneOn(ear.socket);
  const say = async (...parts) => (await speech(...parts)).forEach((sample) => void coming.push(sample));
  await say(0.5, "real-jarvis", "pasta-timer");
  expect((await page.next("saying")).text).toBe("Pasta timer set for 9 minutes.");
  await page.next("level", ({ speaker }) => speaker > 0.3);
  expect(ear.sound.length).toBeGreaterThan(0);
  expect(room.firstSoundS(0)).toBeUndefined();
  expect((await local.post("/api/speech", { text: "Added milk." })).bytes.length).toBeGreaterThan(10_000);

  expect((await local.post("/api/wake/advice", { phrase: "Bo" })).body.advice).toContain("too short");
  await local.post("/api/wake/trial", { phrase: "alexa" });
  await say(0.5, "../wake/alexa-1");
  expect((await page.next("wake", ({ trial }) => trial)).phrase).toBe("alexa");
  expect(room.events("wake")).toHaveLength(1);
  ear.socket.close();

  const parts = (await local.get("/api/health")).body.map(({ part }) => part);
  expect(parts).toEqual(expect.arrayContaining(["storage", "microphone", "web page"]));
  const code = (await skillet(state, "web", "pair")).out.trim();
  expect((await clientOf(url, { localAddress: "127.0.0.2" }).post("/api/pairing/answer", { code })).status).toBe(200);
  const script = clientOf(url, { headers: { authorization: `Bearer ${token}` } });
  expect(await script.view("timers")).toHaveLength(1);
  expect((await skillet(state, "web", "revoke", "cron")).out).toBe("Revoked cron.\n");
  expect((await script.view("timers")).error).toBe("unpaired");
});
