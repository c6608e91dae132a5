import { expect, onTestFinished, vi } from "vitest";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { manualClock } from "../support/manual-clock.ts";
import { startMosquitto } from "../support/mosquitto.ts";
import { fakeSpeaker } from "../support/speaker.ts";

/** Real speakers on a real Mosquitto and one manual clock, with a client that watches all that is published. */
export async function house() {
  const server = await startMosquitto();
  onTestFinished(server.close);
  const clock = manualClock();
  const outsider = await server.client();
  const seen = [];
  outsider.on("message", (topic, payload) => seen.push({ topic, text: payload.toString() }));
  await outsider.subscribeAsync("#");
  const on = (topic) => seen.filter((message) => message.topic === topic).map(({ text }) => text);

  /** Waits on the real network, while `stepMs` passes on the clock at each look. */
  const until = (check, stepMs = 0) =>
    vi.waitFor(() => clock.advance(stepMs).then(check), { timeout: 15_000, interval: 5 });

  async function speaker(id, { settings = {}, ...options } = {}) {
    const sockets = [];
    let plugged = true;
    function connect(destination) {
      if (!plugged) throw new Error("unplugged");
      return sockets[sockets.push(systemWires.connect(destination)) - 1];
    }
    const home = fakeSpeaker({
      settings: { "mqtt.url": server.url, "mqtt.id": id, followUp: false, ...settings },
      wires: { ...systemWires, connect },
      running: true,
      clock,
      ...options,
    });
    const states = () => seen.filter(({ topic }) => topic.endsWith("/state")).length;
    const before = states();
    home.parts.attend(home.hub);
    onTestFinished(home.parts.close);
    await until(() => expect(states()).toBeGreaterThan(before));
    return {
      ...home,
      set: home.household.outside.setSetting,
      list: (name = "shopping") =>
        home
          .exported()
          .lists[name]?.flatMap((item) => (item.tickedAt ? [] : item.text))
          .sort(),
      async unplug() {
        plugged = false;
        sockets.at(-1).destroy();
        await until(() => expect(on(`skillet/${id}/availability`).at(-1)).toBe("offline"));
      },
      async plugIn() {
        plugged = true;
        await until(() => expect(on(`skillet/${id}/availability`).at(-1)).toBe("online"), 100);
      },
    };
  }

  /** Resolves once the speaker has taken all that the broker had for it by now. */
  async function delivered(id) {
    const request = `mark ${seen.length}`;
    await outsider.publishAsync(`skillet/${id}/call`, JSON.stringify({ id: "none", request }));
    await until(() => expect(on(`skillet/${id}/result`).join()).toContain(request));
  }

  return {
    server,
    clock,
    outsider,
    seen,
    on,
    until,
    speaker,
    delivered,
    json: (topic) => on(topic).map((text) => JSON.parse(text)),
  };
}
