import { createSpeaker } from "../../src/assistant/speaker.ts";
import { kitchen } from "./kitchen.ts";

export const SPEAKING_MS = 2000;

/** The real speaker and skills on a manual clock. The test plays the ears, and a reply takes two seconds to say. */
export function fakeSpeaker({ voiceDelayMs = 0, ...options } = {}) {
  const home = kitchen(options);
  const { household, clock, log, onSetting } = home;
  const events = [];
  const toEars = [];
  const said = [];
  const prepared = [];
  const mixer = {
    state: undefined,
    chimes: [],
    set: (state) => (mixer.state = state),
    chime: (chime) => mixer.chimes.push(chime),
    async speak(clips, signal) {
      for await (const { text, onStart } of clips) {
        if (signal.aborted) return;
        if (!text) continue;
        onStart?.();
        const saying = { text, finished: false };
        said.push(saying);
        await new Promise((resolve) => {
          signal.addEventListener("abort", resolve);
          clock.after(SPEAKING_MS, resolve);
        });
        saying.finished = !signal.aborted;
      }
    },
  };
  const voice = {
    prepare: (text) => prepared.push(text),
    async *synthesise(text) {
      if (voiceDelayMs) await new Promise((resolve) => clock.after(voiceDelayMs, resolve));
      yield { text, share: 1, rate: 16_000 };
    },
  };
  const ears = { send: (message) => toEars.push(message) };
  const speaker = createSpeaker({
    household,
    ears,
    mixer,
    voice,
    log,
    report: (event) => events.push(event),
    onChange: home.onChange,
  });
  speaker.refresh();
  speaker.start();
  onSetting(() => speaker.adjust());

  const listens = () => toEars.filter((message) => message.type === "listen");
  async function fromEars(message) {
    speaker.dispatch({ turn: listens().at(-1)?.turn, ...message });
    await clock.advance(0);
  }
  const hear = (text, rival, faint) => fromEars({ type: "heard", heard: { text, rival, faint } });
  const wake = async () => {
    speaker.dispatch({ type: "wake", phrase: "jarvis" });
    await clock.advance(0);
  };
  return {
    ...home,
    speaker,
    hub: speaker.hub,
    mixer,
    said,
    prepared,
    toEars,
    listens,
    fromEars,
    hear,
    wake,
    events: (name) => events.filter(({ event }) => event === name),
    async stopWord() {
      speaker.dispatch({ type: "stopWord", word: "stop" });
      await clock.advance(0);
    },
    /** A whole turn with nothing said after it. Gives the reply. */
    async turn(text) {
      const before = said.length;
      await wake();
      await hear(text);
      await clock.advance(voiceDelayMs + SPEAKING_MS);
      await fromEars({ type: "nothing", reason: "silence" });
      return said[before]?.text;
    },
  };
}
