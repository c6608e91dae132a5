import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { readSettings } from "../../../src/adapters/state/settings-file.ts";
import { FRAME_SAMPLES } from "../../../src/core/audio.ts";
import { openHardware } from "../../../src/wiring/hardware.ts";
import { run } from "../../../src/wiring/live.ts";
import { embedHere } from "../../../src/wiring/meaning.ts";
import { openWorld } from "../../../src/wiring/world.ts";
import { surroundings } from "./surroundings.ts";
import { simulatedTime } from "./time.ts";

/** Nobody listens, so the mixer need not do more work than this. */
const SPEAKER_RATE = 2000;

const SETTINGS = {
  timeZone: "Europe/Rome",
  "web.port": 0,
  "mqtt.url": "mqtt://broker.local",
  "mqtt.id": "kitchen",
  "llm.url": "http://model.local/v1",
  "llm.model": "scripted",
  "telegram.token": "1234567:made-up_TOKEN-for-tests",
  "consent.telegram": "always",
  "weather.place": "Rome",
};

// A running speaker would log this and go on, even if it were the simulation's own failure.
process.on("uncaughtExceptionMonitor", (error) => {
  console.error(error);
  process.exit(1);
});

/**
 * The wiring of `skillet run`, on a state folder on disk and in simulated time. Only its edges are played: the sound
 * card, the ears, the voice, the mute switch and the network. `happenings` tells of each `event` that it prints, each
 * `turn`, all stored `changes`, each message `toEars`, each `complaint` in its log, and whatever the surroundings tell of.
 */
export async function simulatedHouse({ startIso = undefined, settings = {}, speakingMs = 500 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-house-"));
  const time = simulatedTime(startIso);
  const { clock } = time;
  const world = await surroundings(clock);
  const { happenings } = world;
  const complain = (message) => happenings.emit("complaint", message);
  const log = { debug() {}, info() {}, warn: complain, error: complain };
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ version: 1, ...SETTINGS, ...settings }));
  const closed = async () => {};
  let switchedOff = false;

  async function start() {
    const life = { listening: undefined, capturing: false, played: undefined };
    const ready = Promise.withResolvers();
    const edges = {
      clock,
      openLog: () => log,
      meaningFor: () => ({ embed: (texts) => time.hold(embedHere(texts)), ready: Promise.resolve(), close: closed }),
      startVoice: () => ({
        ready: Promise.resolve(),
        prepare() {},
        async *synthesise() {
          yield { samples: new Float32Array((SPEAKER_RATE * speakingMs) / 1000), rate: SPEAKER_RATE, share: 1 };
        },
        close: closed,
      }),
      openSoundCard: () => ({
        speakerRate: SPEAKER_RATE,
        capture: (on) => (life.capturing = on),
        cancelsEcho: () => false,
        listen: (listener) => (life.microphone = listener),
        play: (samples) => (life.played = samples),
        close() {},
      }),
      openEars({ onMessage, onUp, onDown }) {
        Object.assign(life, { fromEars: onMessage, crashEars: () => [onDown(), onUp()] });
        setImmediate(onUp);
        function send(message) {
          if (message.type === "listen") life.listening = message;
          happenings.emit("toEars", message);
        }
        const health = () => ({ part: "listening", status: "ok", detail: "" });
        return { send, forget: () => send({ type: "forget" }), restart() {}, health, close: closed };
      },
      openHardware(options) {
        const real = openHardware(options);
        life.onSwitch = options.onMute;
        return {
          ...real,
          mutedBecause: () => (switchedOff ? "It was muted with the switch." : undefined),
          mayCapture: () => !switchedOff && real.mayCapture(),
          attend(speaker, setup) {
            life.speaker = speaker;
            speaker.hub.onTurn((turn) => happenings.emit("turn", turn));
            speaker.hub.onChange((changes) => happenings.emit("changes", changes));
            real.attend(speaker, setup);
          },
        };
      },
      openWorld(options) {
        life.mixer = options.mixer;
        return openWorld({ ...options, wires: world.wires });
      },
    };
    function report(event) {
      if (event.event === "ready") ready.resolve(event.url);
      happenings.emit("event", event);
    }
    house.life = life;
    const running = await run({ folder, overrides: {} }, {}, false, report, edges);
    Object.assign(life, running, { url: await ready.promise, hub: life.speaker.hub });
    await time.settle();
  }

  const house = {
    folder,
    time,
    clock,
    world,
    happenings,
    /** The speaker that runs now. */
    life: undefined,
    start,
    storedSettings: () => readSettings(folder, complain),
    stop: () => time.finish(house.life.close()).then(time.settle),
    muteSwitch(off) {
      switchedOff = off;
      house.life.onSwitch();
    },
    /** A frame of the room's sound comes from the card, as it does down a pipe whether or not it is wanted. */
    sound: () => house.life.microphone(new Float32Array(FRAME_SAMPLES).fill(0.1)),
    /** The ears report this, of the turn that they were last told of. */
    fromEars: (message) => house.life.fromEars({ turn: house.life.listening?.turn, ...message }),
    wake: () => house.life.fromEars({ type: "wake", phrase: "jarvis" }),
    stopWord: () => house.life.fromEars({ type: "stopWord", word: "stop" }),
    async post(path, body, more = {}, method = "POST") {
      const headers = { "content-type": "application/json", connection: "close", ...more };
      const response = await fetch(house.life.url + path, { method, headers, body: JSON.stringify(body) });
      return response.json();
    },
    /** The turns that the page is shown. */
    async history() {
      const socket = new WebSocket(`${house.life.url.replace("http", "ws")}/api/live`);
      const [snapshot] = await once(socket, "message");
      socket.terminate();
      return JSON.parse(snapshot).turns;
    },
    publish: (topic, payload) =>
      world.mqtt.publish(`skillet/kitchen/${topic}`, typeof payload === "string" ? payload : JSON.stringify(payload)),
    async pairTelegram() {
      const { data } = await time.finish(
        house.life.owner.ask({ text: "", calls: [{ id: "telegram.pair", slots: {} }] }),
      );
      world.write(`/start ${data[0].link.split("=")[1]}`);
      await time.finish(once(happenings, "message"));
    },
    async close() {
      await house.stop();
      await world.close();
      time.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return house;
}
