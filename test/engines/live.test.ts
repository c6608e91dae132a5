import { expect, onTestFinished, test, vi } from "vitest";
import { openRoom } from "../../bench/live-room.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quietly, speech } from "../support/speech.ts";
import { scriptedServer } from "../support/wyoming.ts";

test("the running speaker takes open speech from a server, and speaks by itself when the voice server is gone", async () => {
  let transcript = "";
  const listener = await scriptedServer(({ type }, send) => {
    if (type === "audio-stop") send({ type: "transcript", data: { text: transcript } });
  });
  onTestFinished(listener.stop);
  const gone = await scriptedServer();
  await gone.stop();
  const settings = [`hearing.url=${listener.url}`, "hearing.patience=5", `voice.url=${gone.url}`, "wake.model=/absent"];
  const room = openRoom({
    state: scratchFolder(),
    noise: await quietly("tap", 30),
    settings: [...settings, "sounds=false"],
  });
  onTestFinished(() => room.close());
  await room.wait("ready", 0, 150);

  transcript = "the harbour was quiet that morning, and the boats had all gone out.";
  const { startS } = await room.say(await speech("real-jarvis", 0.2, "talk"));
  expect((await room.wait("heard", startS))?.text).toBe(
    "the harbour was quiet that morning, and the boats had all gone out.",
  );
  const reply = await room.wait("reply", startS);
  await vi.waitUntil(() => room.firstSoundS(reply.atS), { timeout: 30_000 });
  expect(room.log()).toMatch(/\/absent is not a folder/);
  expect(room.log()).toContain(`${gone.url} is passed over`);
});
