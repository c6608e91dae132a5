import type { Mixer, Voice } from "../core/audio.ts";
import type { SpeakerEvent } from "../core/events.ts";
import { messageOf } from "../core/fault.ts";
import { isHeldMuted } from "../core/hardware.ts";
import type { ToEars } from "../core/hearing.ts";
import type { Log } from "../core/ports.ts";
import { volumeAt } from "../core/quiet-hours.ts";
import { type Effect, initialState, type TurnEvent } from "../turn/state.ts";
import { step } from "../turn/step.ts";
import { type Answer, createAssistant, type Request } from "./assistant.ts";
import { contextOf, duesOf, type Household, worded } from "./household.ts";
import type { Hub } from "./hub.ts";
import { keepConversation, keptConversation } from "./kept-conversation.ts";
import { offeredBy, openingOf } from "./llm/prompt.ts";
import { createNames } from "./names.ts";
import { createRinger } from "./ringer.ts";
import { createSwitchboard } from "./switchboard.ts";
import { createTalker } from "./talker.ts";

/** The running speaker: it feeds the turn machine, and carries out what that decides. */
export interface Speaker {
  hub: Hub;
  /** Starts ringing whatever is due. */
  start(): void;
  dispatch(event: TurnEvent): void;
  /** Answers a typed request, without speaking. */
  ask(request: Request): Promise<Answer>;
  /** Tells the mixer and the ears how things stand, as is needed when the ears have started. */
  refresh(): void;
  /** Takes up a change to the settings. */
  adjust(): void;
  /** Throws if the store cannot be read, or something is overdue and has not rung. */
  checkRinger(): void;
  close(): void;
}

interface SpeakerOptions {
  household: Household;
  ears: { send(message: ToEars): void };
  mixer: Mixer;
  voice: Voice;
  log: Log;
  report(event: SpeakerEvent): void;
  onChange: Hub["onChange"];
}

/** The least volume of a warning. */
const WARNING_VOLUME = 5;
/** The ringer looks every second. */
const OVERDUE_MS = 5000;

const endsTurn = (effect: Effect): boolean => effect.type === "report" && effect.event.event === "idle";

export function createSpeaker({ household, ears, mixer, voice, log, report, onChange }: SpeakerOptions): Speaker {
  let state = { ...initialState, muted: household.settings().muted };
  let rung = new Set<string>();
  let cancelLimit = (): void => {};
  let cancelQuietCheck = (): void => {};
  let closed = false;
  const queue: TurnEvent[] = [];

  const names = createNames(household, (all) => ears.send({ type: "names", names: all }));
  const ringer = createRinger({
    household,
    log,
    onStart({ key, kind, name }) {
      rung.add(key);
      switchboard.report({ event: "ring", kind, name: name ?? null });
    },
    onRinging: (ringing) => dispatch({ type: "ringing", ringing }),
    announce(lines, message) {
      const text = worded(household, lines);
      dispatch({ type: "announce", announcement: { text, ofRing: state.ringing && !message } });
    },
  });
  const { missed } = ringer;
  const spoken = createAssistant({ household, log, missed });
  const switchboard = createSwitchboard({
    spoken,
    household,
    log,
    report,
    dispatch,
    onChange,
    status: () => ({
      phase: state.phase.name,
      ringing: state.ringing,
      muted: household.settings().muted,
      ...(isHeldMuted(household.settings()) && { mutedAtSpeaker: true as const }),
    }),
    refresh() {
      ringer.check();
      names.update();
    },
    onAnswer({ hush, actions }) {
      if (hush) ringer.silence();
      else ringer.check();
      if (actions.length) names.update();
    },
  });
  // Typing is a conversation of its own, so that a "yes" in the kitchen cannot answer a script's question.
  const typed = createAssistant({ household, log, missed, conversation: keptConversation(household.store) });
  keepConversation(household.store, undefined, log);
  const talker = createTalker({ household, assistant: spoken, switchboard, mixer, voice, dispatch });
  household.outside.llm.keepWarm(() => openingOf(household, offeredBy(household, household.settings())));

  async function perform(effect: Effect): Promise<void> {
    switch (effect.type) {
      case "listen":
        return ears.send({ ...effect, expecting: talker.expecting() });
      case "rest":
        return ears.send(effect);
      case "rehearse":
        return talker.rehearse(effect);
      case "think":
        return talker.think(effect);
      case "apologise": {
        const reply = worded(household, [{ key: effect.apology, data: {} }]);
        return dispatch({ type: "answered", job: effect.job, reply, next: undefined });
      }
      case "speak":
        return talker.speak(effect);
      case "speakOn":
        return talker.speakOn(effect);
      case "stopSpeaking":
        return talker.stopSpeaking();
      case "stopRinging":
        return ringer.silence();
      case "chime":
        return household.settings().sounds ? mixer.chime(effect.chime) : undefined;
      case "limit":
        cancelLimit();
        cancelLimit = household.clock.after(effect.ms, () => dispatch({ type: "timeUp", job: effect.job }));
        return;
      case "report":
        return switchboard.report(effect.event);
    }
  }

  function setLevels(): void {
    const { phase, ringing, held } = state;
    const [nowMs, settings] = [household.clock.wallMs(), household.settings()];
    const least = phase.name === "speaking" && phase.urgent ? WARNING_VOLUME : 0;
    const volume = Math.max(least, volumeAt(nowMs, settings));
    mixer.set({ volume, ringing, held, attending: phase.name !== "idle" });
    switchboard.showStatus();
    cancelQuietCheck();
    // Looking on every minute also follows a jump of the clock.
    if (settings["quiet.hours"]) cancelQuietCheck = household.clock.after(60_000 - (nowMs % 60_000), setLevels);
  }

  function show(): void {
    const { phase, ringing, held } = state;
    setLevels();
    ears.send({ type: "sounding", ringing, saying: phase.name === "speaking" && !held ? phase.text : undefined });
  }

  function take(event: TurnEvent): void {
    const before = state;
    const stepped = step(state, event);
    state = stepped.state;
    talker.follow(state.job, stepped.effects.some(endsTurn));
    for (const effect of stepped.effects) {
      perform(effect).catch((error: unknown) => {
        log.error(`Could not ${effect.type}: ${messageOf(error)}`);
        if ("job" in effect) dispatch({ type: "timeUp", job: effect.job });
      });
    }
    if (state !== before) show();
  }

  /** Events that effects cause wait their turn, so each step sees the state that the one before left. */
  function dispatch(event: TurnEvent): void {
    if (closed || queue.push(event) > 1) return;
    for (; queue[0]; queue.shift()) {
      try {
        take(queue[0]);
      } catch (error) {
        log.error(`Could not take up ${queue[0].type}: ${messageOf(error)}`);
      }
    }
  }

  return {
    hub: switchboard.hub,
    start: ringer.check,
    dispatch,
    ask: (request) => switchboard.ask(typed, request, "typed"),
    refresh() {
      show();
      names.send();
    },
    adjust() {
      dispatch({ type: "mute", muted: household.settings().muted });
      setLevels();
    },
    checkRinger() {
      const dues = duesOf(household, contextOf(household));
      rung = rung.intersection(new Set(dues.map(({ key }) => key)));
      const lost = dues.find(
        ({ key, inMs, toldOnce, notice }) => inMs < -OVERDUE_MS && !toldOnce && !notice && !rung.has(key),
      );
      if (lost) throw new Error(`a ${lost.kind} is overdue and has not rung`);
    },
    close() {
      closed = true;
      ringer.close();
      names.close();
      cancelQuietCheck();
      cancelLimit();
      talker.follow(undefined, false);
      talker.stopSpeaking();
    },
  };
}
