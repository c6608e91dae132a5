import type { Credentials, JoinFailure, Sight } from "../../core/wifi.ts";

const MINUTE_MS = 60_000;
/** For a cable to get its address. */
const NEW_DEVICE_WAIT_MS = 15_000;
/** After a power cut, a router can take five minutes longer than the speaker. */
const SAVED_NETWORK_WAIT_MS = 10 * MINUTE_MS;
/** Since the hotspot opened or its page was last used. */
export const HOTSPOT_MS = 15 * MINUTE_MS;
const REMINDERS_MS = [MINUTE_MS, 3 * MINUTE_MS, 8 * MINUTE_MS];
const RETRY_MS = 2 * MINUTE_MS;

export interface State {
  phase: "watching" | "opening" | "hotspot" | "joining";
  /** Undefined until the first look. */
  sight: Sight | undefined;
  /** A network has worked, or the household chose to have none. From then on only the button opens the hotspot. */
  worked: boolean;
  answered: boolean;
  /** When the phase began, or last had a sign of life. */
  sinceMs: number;
  /** It has opened its hotspot since it started, and does not do so twice by itself. */
  offered: boolean;
  /** The hotspot opened by itself and nobody has come yet, so a cable closes it. */
  unvisited: boolean;
  remindersMs: number[];
  retriedMs: number;
  /** What to say as soon as there is a link. */
  news: "unanswered" | "connected" | undefined;
  /** The join under way came through the hotspot, or the button has been held since. */
  backToHotspot: boolean;
  failure: JoinFailure | undefined;
}

export type Event = { nowMs: number } & (
  | { type: "looked"; sight: Sight | undefined }
  | { type: "held" }
  /** Somebody has asked aloud how to connect. */
  | { type: "asked" }
  | { type: "opened" }
  | { type: "notOpened" }
  | { type: "visited" }
  | { type: "submitted"; wifi: Credentials | undefined }
  | { type: "joined"; failure: JoinFailure | undefined }
);

export type Saying =
  "welcome" | "join" | "failed" | "joining" | "saved" | "connected" | "unanswered" | "closed" | "noHotspot";

export type Effect =
  | { type: "open"; scan: boolean }
  | { type: "close" }
  | { type: "join"; wifi: Credentials }
  | { type: "retry" }
  | { type: "say"; sayings: Saying[] };

export interface Stepped {
  state: State;
  effects: Effect[];
}

export function initialState({ worked, answered }: Pick<State, "worked" | "answered">, nowMs: number): State {
  return {
    phase: "watching",
    sight: undefined,
    worked,
    answered,
    sinceMs: nowMs,
    offered: false,
    unvisited: false,
    remindersMs: [],
    retriedMs: nowMs,
    news: answered ? undefined : "unanswered",
    backToHotspot: false,
    failure: undefined,
  };
}

const to = (state: State, ...effects: Effect[]): Stepped => ({ state, effects });
const say = (...sayings: Saying[]): Effect => ({ type: "say", sayings });
const watching = (state: State, nowMs: number): State => ({
  ...state,
  phase: "watching",
  sinceMs: nowMs,
  retriedMs: nowMs,
});

function open(state: State, unvisited: boolean): Stepped {
  return to({ ...state, phase: "opening", offered: true, unvisited, failure: undefined }, { type: "open", scan: true });
}

function watch(state: State, { link, known, radio }: Sight, nowMs: number): Stepped {
  if (link) return to({ ...state, news: undefined, retriedMs: nowMs }, ...(state.news ? [say(state.news)] : []));
  const waited = nowMs - state.sinceMs >= (known ? SAVED_NETWORK_WAIT_MS : NEW_DEVICE_WAIT_MS);
  if (waited && !state.worked && !state.offered && (radio || nowMs - state.sinceMs >= MINUTE_MS))
    return open(state, true);
  // NetworkManager tries by itself too, but gives up for good on a router that once seemed to refuse the password.
  if (known && nowMs - state.retriedMs >= RETRY_MS) return to({ ...state, retriedMs: nowMs }, { type: "retry" });
  return to(state);
}

function host(state: State, nowMs: number): Stepped {
  if (state.unvisited && state.sight?.link) return to(watching(state, nowMs), { type: "close" });
  if (nowMs - state.sinceMs >= HOTSPOT_MS) return to(watching(state, nowMs), { type: "close" }, say("closed"));
  const remindersMs = state.remindersMs.filter((atMs) => atMs > nowMs);
  return remindersMs.length < state.remindersMs.length ? to({ ...state, remindersMs }, say("join")) : to(state);
}

function looked(before: State, sight: Sight | undefined, nowMs: number): Stepped {
  const state = sight ? { ...before, sight, worked: before.worked || !!sight.link } : before;
  if (state.phase === "hotspot") return host(state, nowMs);
  return state.phase === "watching" && sight ? watch(state, sight, nowMs) : to(state);
}

function submitted(before: State, wifi: Credentials | undefined, nowMs: number): Stepped {
  const hosting = before.phase === "hotspot";
  const state: State = { ...before, answered: true, failure: undefined, news: undefined };
  if (wifi) return to({ ...state, phase: "joining", backToHotspot: hosting }, say("joining"), { type: "join", wifi });
  if (!hosting) return to({ ...state, worked: true }, say("saved"));
  return to({ ...watching(state, nowMs), worked: true, news: "connected" }, say("saved"), { type: "close" });
}

function joined(state: State, failure: JoinFailure | undefined, nowMs: number): Stepped {
  if (!failure) return to({ ...watching(state, nowMs), worked: true, news: "connected" });
  if (!state.backToHotspot) return to({ ...watching(state, nowMs), failure }, say("failed"));
  // A scan takes time, and helps only if the network was missing.
  return to({ ...state, phase: "opening", unvisited: false, failure }, { type: "open", scan: failure === "notFound" });
}

/** Decides when the hotspot is open. Times are steady ones, since setup sets the clock. */
export function step(state: State, event: Event): Stepped {
  const { phase } = state;
  const { nowMs } = event;
  switch (event.type) {
    case "looked":
      return looked(state, event.sight, nowMs);
    case "held":
      if (phase === "watching") return open(state, false);
      if (phase === "hotspot") return to({ ...state, unvisited: false, sinceMs: nowMs }, say("join"));
      return to({ ...state, unvisited: false, backToHotspot: true });
    case "asked":
      return phase === "watching" && !state.worked ? open(state, true) : to(state);
    case "opened": {
      if (phase !== "opening") return to(state);
      const lead: Saying[] = state.failure ? ["failed"] : state.answered ? [] : ["welcome"];
      const remindersMs = REMINDERS_MS.map((ms) => nowMs + ms);
      return to({ ...state, phase: "hotspot", sinceMs: nowMs, remindersMs }, say(...lead, "join"));
    }
    case "notOpened":
      return phase === "opening" ? to(watching(state, nowMs), { type: "close" }, say("noHotspot")) : to(state);
    case "visited":
      return to(phase === "hotspot" ? { ...state, sinceMs: nowMs, unvisited: false, remindersMs: [] } : state);
    case "submitted":
      return phase === "hotspot" || phase === "watching" ? submitted(state, event.wifi, nowMs) : to(state);
    case "joined":
      return phase === "joining" ? joined(state, event.failure, nowMs) : to(state);
  }
}

/** Each look starts a program or two, so a speaker that is settled looks seldom. */
export function lookAgainMs({ phase, sight, worked, offered, news }: State): number {
  if (phase !== "watching") return 10_000;
  if (sight?.link && !news) return MINUTE_MS;
  return (news === "connected" && sight?.known) || (!worked && !offered) ? 5000 : 20_000;
}
