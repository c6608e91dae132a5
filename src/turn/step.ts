import type { Heard, HearingStages, Opening } from "../core/hearing.ts";
import type { Announcement, Apology, Effect, Next, Phase, TurnEvent, TurnState } from "./state.ts";

interface Stepped {
  state: TurnState;
  effects: Effect[];
}

/** Longer than the ears ever take, so these are reached only when something is stuck. */
const LISTENING_MS = 35_000;
const THINKING_MS = 15_000;
export const speakingMs = (text: string): number => 15_000 + 250 * text.length;
const NEXT_PART_MS = 120_000;
const MAX_WAITING = 20;

/** The whole of turn-taking. It does nothing itself: it says what is to be done. */
export function step(state: TurnState, event: TurnEvent): Stepped {
  const { phase, held } = state;
  const unchanged = { state, effects: [] };
  if ("job" in event && event.job !== state.job) return unchanged;
  if ("turn" in event && event.turn !== state.turn) return unchanged;
  if (state.muted && (event.type === "wake" || event.type === "stopWord" || "turn" in event)) return unchanged;
  const attentive = phase.name === "listening" || held;

  switch (event.type) {
    case "wake":
      return after(
        [
          { type: "stopSpeaking" },
          report({ event: "wake", phrase: event.phrase, clarityDb: event.clarityDb }),
          { type: "chime", chime: "wake" },
        ],
        listen(state, "wake"),
      );
    case "stopWord":
      if (!state.ringing && phase.name !== "speaking") return unchanged;
      return after(
        [{ type: "rest" }],
        think({ ...state, turn: state.turn + 1, interrupted: true }, { text: event.word }, false),
      );
    case "guess":
      return attentive ? { state, effects: [{ type: "rehearse", heard: event.heard, amends: held }] } : unchanged;
    case "heard":
      return attentive ? think(state, event.heard, held, event.stages) : unchanged;
    case "resumed":
      if (phase.name === "listening") return unchanged;
      return { state: { ...state, held: true }, effects: [limit(state, LISTENING_MS)] };
    case "nothing":
      if (held) return release(state);
      if (phase.name !== "listening") return unchanged;
      if (phase.opening === "followUp") return finish(state);
      return event.reason === "silence"
        ? after([{ type: "chime", chime: "done" }], finish(state))
        : after(event.text ? [report({ event: "heard", text: event.text })] : [], apologise(state, event.reason));
    case "answering":
      return phase.name === "thinking" || isOpen(phase) ? speakPart(state, event) : unchanged;
    case "answered":
      if (isOpen(phase)) return speakRest(state, phase.text, event);
      return event.reply ? speak(state, event.reply, event.next) : finishSilently(state);
    case "spoken":
      if (phase.name !== "speaking") return unchanged;
      // The reply ended just as the person went on, and the rest of their sentence is still to come.
      if (held) return { state: { ...state, phase: { ...phase, text: "" } }, effects: [] };
      return afterReply(state, phase.next);
    case "timeUp":
    case "deaf":
      if (held) return after([{ type: "rest" }], release(state));
      if (phase.name === "listening") return phase.opening === "followUp" ? finish(state) : apologise(state, "trouble");
      if (event.type === "deaf" || phase.name === "idle") return unchanged;
      if (isOpen(phase)) return apologise(state, "trouble");
      return phase.name === "thinking" && !phase.apologising ? apologise(state, "trouble") : finish(state);
    case "giveWay":
      return giveWay(state);
    case "mute":
      if (event.muted === state.muted) return unchanged;
      // A request that has been heard whole is still answered. Nothing more of its turn is taken from the ears.
      return giveWay({ ...state, muted: event.muted, turn: state.turn + 1 });
    case "press":
      return press(state);
    case "warn":
      return warn(state, event.text);
    case "hush":
      return phase.name === "speaking" ? finish({ ...state, waiting: [] }) : unchanged;
    case "ringing":
      return ringing(state, event.ringing);
    case "announce":
      return announce(state, event.announcement);
  }
}

function report(event: Extract<Effect, { type: "report" }>["event"]): Effect {
  return { type: "report", event };
}

function limit({ job }: TurnState, ms: number): Effect {
  return { type: "limit", job, ms };
}

function after(effects: Effect[], stepped: Stepped): Stepped {
  return { state: stepped.state, effects: [...effects, ...stepped.effects] };
}

function enter(state: TurnState, phase: Phase): TurnState {
  return { ...state, phase, job: state.job + 1 };
}

function listen(before: TurnState, opening: Opening): Stepped {
  const interrupted = opening === "wake" && before.phase.name === "speaking";
  const state = enter({ ...before, turn: before.turn + 1, held: false, interrupted }, { name: "listening", opening });
  return { state, effects: [{ type: "listen", turn: state.turn, opening }, limit(state, LISTENING_MS)] };
}

function think(before: TurnState, heard: Heard, amends: boolean, stages?: HearingStages): Stepped {
  const state = enter({ ...before, held: false }, { name: "thinking" });
  return {
    state,
    effects: [
      { type: "stopSpeaking" },
      report({ event: "heard", text: heard.text, stages }),
      limit(state, THINKING_MS),
      { type: "think", job: state.job, heard, amends, sounding: state.ringing || state.interrupted, stages },
    ],
  };
}

function apologise(before: TurnState, apology: Apology): Stepped {
  const state = enter({ ...before, turn: before.turn + 1 }, { name: "thinking", apologising: true });
  return {
    state,
    effects: [{ type: "rest" }, limit(state, THINKING_MS), { type: "apologise", job: state.job, apology }],
  };
}

function speak(before: TurnState, text: string, next: Next, ofRing = false): Stepped {
  const state = enter(before, { name: "speaking", text, next, ofRing });
  const said = report({ event: "reply", text });
  return { state, effects: [{ type: "speak", job: state.job, text }, said, limit(state, speakingMs(text))] };
}

function isOpen(phase: Phase): phase is Phase & { name: "speaking"; open: true } {
  return phase.name === "speaking" && phase.open === true;
}

function limitOf(state: TurnState): Effect {
  const { phase } = state;
  return limit(
    state,
    phase.name === "speaking" ? speakingMs(phase.text) + (phase.open ? NEXT_PART_MS : 0) : THINKING_MS,
  );
}

/** The job stays the same, as it is the one that gives the rest. */
function speakPart(before: TurnState, { job, text, aside }: Extract<TurnEvent, { type: "answering" }>): Stepped {
  const sofar = isOpen(before.phase) ? before.phase.text : undefined;
  const phase: Phase = { name: "speaking", text: (sofar ?? "") + text, next: undefined, ofRing: false, open: true };
  const state = { ...before, phase };
  const speaking: Effect =
    sofar === undefined ? { type: "speak", job, text, aside, open: true } : { type: "speakOn", text, open: true };
  return { state, effects: [speaking, limitOf(state)] };
}

function speakRest(before: TurnState, sofar: string, event: Extract<TurnEvent, { type: "answered" }>): Stepped {
  const { reply, rest = reply, next } = event;
  const state: TurnState = { ...before, phase: { name: "speaking", text: `${sofar} ${rest}`, next, ofRing: false } };
  const said = reply ? [report({ event: "reply", text: reply })] : [];
  return { state, effects: [{ type: "speakOn", text: rest }, ...said, limitOf(state)] };
}

/** What the person went on to say changed nothing, so the reply carries on. */
function release(before: TurnState): Stepped {
  const state = { ...before, held: false };
  const { phase } = state;
  if (phase.name === "idle") return state.waiting.length ? finish(state) : { state, effects: [] };
  if (phase.name === "speaking" && !phase.text) return afterReply(state, phase.next);
  return { state, effects: [limitOf(state)] };
}

function giveWay(state: TurnState): Stepped {
  if (state.held) return after([{ type: "rest" }], release(state));
  return state.phase.name === "listening" ? finish(state) : { state, effects: [] };
}

/** No wake is reported, as there is nothing for several speakers to settle. */
function press(state: TurnState): Stepped {
  if (state.ringing) return { state, effects: [{ type: "stopRinging" }] };
  if (state.phase.name === "listening" && state.phase.opening === "wake")
    return after([{ type: "chime", chime: "done" }], finish(state));
  if (state.muted) return state.phase.name === "idle" ? { state, effects: [] } : finish(state);
  return after([{ type: "stopSpeaking" }, { type: "chime", chime: "wake" }], listen(state, "wake"));
}

function warn(before: TurnState, text: string): Stepped {
  const { state, effects } = speak({ ...before, turn: before.turn + 1, held: false }, text, undefined);
  const phase: Phase = { name: "speaking", text, next: undefined, ofRing: false, urgent: true };
  return { state: { ...state, phase }, effects: [{ type: "rest" }, ...effects] };
}

function afterReply(state: TurnState, next: Next): Stepped {
  const listens = next && !state.muted && (next === "answer" || !state.waiting.length);
  return listens ? listen(state, next) : finish(state);
}

function finish(before: TurnState): Stepped {
  const [first, ...waiting] = before.waiting;
  const state = enter({ ...before, turn: before.turn + 1, held: false, waiting }, { name: "idle" });
  const over: Effect[] = [{ type: "stopSpeaking" }, { type: "rest" }, report({ event: "idle" })];
  return after(over, first ? speak(state, first.text, undefined, first.ofRing) : { state, effects: [] });
}

/** The ears stay with the turn a moment longer, as "cancel" may yet become "cancel the timer". */
function finishSilently(before: TurnState): Stepped {
  if (before.waiting.length && !before.held) return finish(before);
  const state = enter(before, { name: "idle" });
  return { state, effects: [report({ event: "idle" }), limit(state, LISTENING_MS)] };
}

function announce(state: TurnState, announcement: Announcement): Stepped {
  if (state.phase.name === "idle" && !state.held) {
    return after(
      [{ type: "rest" }],
      speak({ ...state, turn: state.turn + 1 }, announcement.text, undefined, announcement.ofRing),
    );
  }
  const others = state.waiting.filter(({ text }) => text !== announcement.text);
  return { state: { ...state, waiting: [...others, announcement].slice(-MAX_WAITING) }, effects: [] };
}

function ringing(before: TurnState, isRinging: boolean): Stepped {
  const waiting = before.waiting.filter(({ ofRing }) => isRinging || !ofRing);
  const state = { ...before, ringing: isRinging, waiting };
  return !isRinging && state.phase.name === "speaking" && state.phase.ofRing ? finish(state) : { state, effects: [] };
}
