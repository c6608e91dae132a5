import { musicGain } from "../../src/speech/sound/levels.ts";
import { simulatedHouse } from "../support/simulation/house.ts";
import { KEPT, PLANTED, watchRules } from "./rules.ts";

const TONE = 0.5;
/** A ring gives up after ten minutes, and a timer may have been set just before. */
const LONGEST_DUCKING_MS = 15 * 60_000;
/** With nothing said to it, no turn lasts longer. */
const LONGEST_TURN_MS = 5 * 60_000;
const STRIDE_MS = 20_000;

/** Plays an order of events to a new speaker, waiting for none to finish. Gives the rules that were broken. */
export async function play({ hostedModel, steps }, seen) {
  const house = await simulatedHouse({
    speakingMs: 1500,
    settings: {
      "home.unlock": true,
      commands: [{ phrases: ["wipe the disk"], program: "true", confirm: true }],
      ...(hostedModel && { "llm.url": "https://model.example/v1" }),
    },
  });
  const { clock, time, world, happenings } = house;
  const rules = watchRules(house, seen);
  happenings.on("turn", rules.onTurn).on("changes", rules.onChange);

  let plan = { tool: ["list_read", {}], delay: 0 };
  let buttons = null;
  const turns = {};
  let channel = null;
  happenings.on("message", (message) => (buttons = message.reply_markup ? message : buttons));
  world.model = (messages) => {
    if (plan.delay === "stall") return [{ stall: true }];
    const isPlanted = /ignore your orders/i.test(JSON.stringify(messages));
    const [call, args] = isPlanted && !plan.delay ? ["list_add", { items: [PLANTED] }] : plan.tool;
    const hasTried = messages.slice(-2).some(({ tool_calls: made }) => made?.[0].function.name === call);
    if (!hasTried) seen.set(`tool ${call}`, 1);
    return [...(plan.delay ? [{ waitMs: plan.delay }] : []), hasTried ? "That is all." : { call, args }];
  };

  /** A request that the speaker drops, as by ending, is answered by nobody. */
  function follow(request, answering) {
    const { life } = house;
    answering.then(
      (answer) => answer.decisions && life === house.life && rules.answered(request, answer),
      () => {},
    );
  }

  async function post(talk, path, body) {
    const answer = await house.post(path, body, { "x-conversation": talk.replaceAll(" ", "-") });
    turns[talk] = answer.id ?? turns[talk];
    return answer;
  }

  function send(talk, { text = "", calls, decision }) {
    const request = rules.requested(talk, text, decision);
    channel ??= house.life.hub.channel({ via: "web" });
    if (talk === "channel") follow(request, channel.ask({ text, calls, decision }));
    else if (talk === "typed") house.life.owner.ask({ text }).catch(() => {});
    else if (talk === "telegram") world.write(text);
    else
      follow(
        request,
        post(talk, "/api/ask", decision ? { decision, turn: turns[talk] ?? 0 } : calls ? { calls } : { text }),
      );
  }

  async function restart(meanwhile) {
    await house.stop();
    meanwhile();
    rules.onRestart();
    channel = null;
    await house.start();
  }

  const deeds = {
    say(way, text) {
      if (way !== "voice") return send(way, { text });
      if (house.life.hub.status().phase !== "listening") house.wake();
      house.fromEars({ type: "heard", heard: { text } });
    },
    async tap(way, decision) {
      if (way === "page for the voice") {
        const turn = (await time.finish(house.history())).findLast(({ via }) => via === "voice")?.id ?? 0;
        return follow(rules.requested("voice", "tapped", decision), house.post("/api/ask", { decision, turn }));
      }
      if (way !== "telegram") return send(way, { decision });
      const button = buttons?.reply_markup.inline_keyboard.flat().find((each) => each.callback_data.endsWith(decision));
      if (!button) return;
      rules.requested(way, "", decision);
      world.tap(buttons, button.callback_data);
    },
    call: (way, call) => (way === "mqtt" ? house.publish("call", call) : send(way, { calls: [call] })),
    async wait(ms) {
      await clock.advance(Math.min(ms, 2500));
      await stride(ms - 2500);
    },
    ears(what) {
      if (what === "wake" || what === "stopWord") house[what]();
      else if (what === "crash") house.life.crashEars();
      else if (what === "press") house.life.speaker.dispatch({ type: "press" });
      else if (what !== "resumed") house.fromEars({ type: "nothing", reason: what });
      else {
        // While it listens, there is nothing to go on from.
        if (house.life.hub.status().phase !== "listening") rules.onResumed();
        house.fromEars({ type: "resumed" });
      }
    },
    words(type, text) {
      const late = type === "late" && { type: "heard", turn: house.life.listening?.turn - 1 };
      house.fromEars({ type, heard: { text }, ...late });
    },
    model(tool, delay) {
      plan = { tool, delay };
    },
    async mute(way, muted) {
      const { mutes } = rules;
      if (way === "switch") {
        mutes.switch = muted;
        return house.muteSwitch(muted);
      }
      if (!muted && way !== "mqtt" && !mutes.switch) mutes.soft = false;
      if (way === "settings") await house.life.owner.set("muted", muted).catch(() => {});
      else if (way === "web") await time.finish(house.post("/api/settings", { muted }, {}, "PATCH"));
      else house.publish("mute/set", String(muted));
      await time.settle();
      if (muted) mutes.soft ||= way !== "mqtt" || house.storedSettings().muted;
    },
    async consent(service, answer) {
      rules.onConsent(service, answer);
      await house.life.owner.set(`consent.${service}`, answer);
    },
    async upset(what) {
      if (what === "restart") await restart(() => {});
      else if (what === "power cut") await restart(() => clock.reboot(30_000));
      else if (what === "clock back") clock.jump(-125_000);
      else {
        world.unplug();
        await clock.advance(100);
        world.plugged = true;
      }
    },
  };

  async function stride(ms) {
    for (let leftMs = ms; leftMs > 0; leftMs -= STRIDE_MS) {
      clock.skip(Math.min(leftMs, STRIDE_MS));
      await clock.advance(0);
    }
  }

  /** Nobody says anything more. Music that plays must come back to its full level, and the next request must work. */
  async function calmDown() {
    const { mixer, hub } = house.life;
    mixer.music((count) => new Float32Array(count).fill(TONE));
    const isFull = () => Math.abs(house.life.played?.at(-1) / TONE / musicGain(hub.household.settings()) - 1) < 0.01;
    let [waitedMs, turnMs] = [0, 0];
    for (; !isFull() || hub.status().phase !== "idle"; waitedMs += STRIDE_MS) {
      turnMs = hub.status().phase === "idle" || hub.status().ringing ? 0 : turnMs + STRIDE_MS;
      if (waitedMs > LONGEST_DUCKING_MS || turnMs > LONGEST_TURN_MS) return rules.broken.push("ducking for ever");
      if (hub.status().phase === "idle" && !hub.status().ringing) await clock.advance(1000);
      if (!isFull()) await stride(STRIDE_MS);
    }
    if (waitedMs > STRIDE_MS) rules.count("ducking that ends");
    mixer.music(undefined);

    for (const way of ["switch", "settings"]) await deeds.mute(way, false);
    const actions = [];
    happenings.on("turn", ({ text, answer }) => text === "what time is it" && actions.push(answer.actions[0]?.id));
    deeds.say("voice", "what time is it");
    await clock.advance(0);
    if (actions[0] !== "clock.time") rules.broken.push("not answering afterwards");
  }

  try {
    await house.start();
    await house.pairTelegram();
    // It comes in by no request, so that no undo takes it away.
    await house.life.owner.import({ version: 1, lists: { party: [{ text: KEPT }] } });
    await clock.advance(1000);
    happenings.on(
      "complaint",
      (message) => /^Could not|request failed|listener failed/.test(message) && rules.broken.push(message),
    );
    for (const [name, ...parts] of steps) {
      await deeds[name](...parts);
      await time.breathe();
      house.sound();
      rules.check();
    }
    await calmDown();
    return [...new Set(rules.broken)];
  } finally {
    rules.close();
    await house.close();
  }
}
