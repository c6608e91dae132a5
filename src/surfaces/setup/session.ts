import { messageOf } from "../../core/fault.ts";
import type { Line } from "../../core/line.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { defaultSettings, LANGUAGES, type Settings, shownSetting } from "../../core/settings.ts";
import type { Answers, SetupPage, SetupState } from "../../core/setup.ts";
import type { Credentials, Host, Hotspot, Nearby, Wifi } from "../../core/wifi.ts";
import { pause } from "../../core/within.ts";
import { readForm, shownAgain } from "./form.ts";
import { type Effect, type Event, initialState, lookAgainMs, type Saying, type State, step } from "./machine.ts";
import { lineOf } from "./sayings.ts";

/** For the phone to get its answer before the hotspot goes. */
const LINGER_MS = 2000;
const CLOCK_SLACK_MS = 5000;
const SCAN_FRESH_MS = 60_000;

type Memory = Pick<State, "worked" | "answered">;
type Untimed<Each> = Each extends unknown ? Omit<Each, "nowMs"> : never;

export interface SessionOptions {
  wifi: Wifi;
  host: Host;
  hotspot: Hotspot;
  memory: Memory;
  remember(memory: Memory): void;
  /** Must succeed before anything else is done with the radio. */
  prepare(): Promise<void>;
  /** Serves the page on the hotspot, and gives how to stop. */
  serve(page: SetupPage): Promise<() => Promise<void>>;
  settings(): Settings;
  save(answers: Answers): void;
  say(lines: Line[]): void;
  onClockSet(): void;
  onStep(): void;
  clock: Clock;
  log: Log;
}

export interface Session {
  page: SetupPage;
  state(): State;
  phase(): SetupState["phase"];
  hold(): void;
  repeat(): boolean;
  directions(): Promise<Line[]>;
  setCountry(): void;
  close(): Promise<void>;
}

/** Feeds the machine, and carries out what it decides, one thing at a time. */
export function startSession(options: SessionOptions): Session {
  const { wifi, host, hotspot, settings, clock, log } = options;
  let state = initialState(options.memory, clock.steadyMs());
  let queue: Promise<unknown> = Promise.resolve();
  let cancelLook = (): void => {};
  let stopServing: (() => Promise<void>) | undefined;
  let scanned = { networks: [] as Nearby[], atMs: -Infinity };
  let typed: Answers = {};
  let tried: Omit<Credentials, "password"> | undefined;
  let name = "";
  let [prepared, closed] = [false, false];
  let complaint: string | undefined;

  /** A trouble that lasts is logged once. */
  function complain(error: unknown): undefined {
    if (!closed && messageOf(error) !== complaint) log.warn(`Setup: ${messageOf(error)}`);
    complaint = messageOf(error);
  }
  function inTurn(work: () => Promise<unknown>): Promise<unknown> {
    queue = queue.then(() => closed || work()).catch(complain);
    return queue;
  }
  const linesOf = (sayings: Saying[]): Line[] =>
    sayings.map((saying) =>
      lineOf(saying, { state, hotspot, host: name, ssid: tried?.ssid, phrase: settings()["wake.phrases"][0]! }),
    );
  const phase = (): SetupState["phase"] =>
    (({ watching: "idle", opening: "hotspot", hotspot: "hotspot", joining: "joining" }) as const)[state.phase];

  async function setCountry(): Promise<void> {
    const code = settings()["wifi.country"];
    if (code) await host.setCountry(code).catch(complain);
  }

  async function prepare(): Promise<void> {
    if (prepared) return;
    await options.prepare();
    // The speaker may have ended with its hotspot open.
    await wifi.closeHotspot();
    await setCountry();
    prepared = true;
  }

  async function look(): Promise<void> {
    const sight = await prepare().then(wifi.look).catch(complain);
    if (!name || (state.news && sight?.link)) name = await host.name();
    dispatch({ type: "looked", sight });
    cancelLook();
    if (!closed) cancelLook = clock.after(lookAgainMs(state), () => inTurn(look));
  }

  async function scan(): Promise<void> {
    const found = await wifi.scan().catch(complain);
    const networks = found?.filter(({ ssid }) => ssid !== hotspot.name);
    scanned = { networks: networks?.length ? networks : scanned.networks, atMs: clock.steadyMs() };
  }

  async function withdraw(): Promise<void> {
    if (stopServing) await pause(clock, LINGER_MS);
    await stopServing?.();
    stopServing = undefined;
  }

  async function open(withScan: boolean): Promise<void> {
    try {
      await prepare();
      if (withScan) await scan();
      await wifi.openHotspot(hotspot);
      stopServing = await options.serve(page);
      if (closed) return await stopServing();
      log.info("The setup hotspot is open");
      dispatch({ type: "opened" });
    } catch (error) {
      complain(error);
      dispatch({ type: "notOpened" });
    }
  }

  async function close(): Promise<void> {
    typed = {};
    await withdraw();
    // The next look sees to it, and goes on trying if it fails.
    prepared = false;
    await look();
    log.info("The setup hotspot is closed");
  }

  async function join(credentials: Credentials): Promise<void> {
    await withdraw();
    const failure = await wifi.join(credentials).catch((error) => complain(error) ?? ("other" as const));
    log.info(failure ? `Could not join the Wi-Fi: ${failure}` : "Joined the Wi-Fi");
    if (!failure) typed = {};
    dispatch({ type: "joined", failure });
    if (state.phase === "watching") await look();
  }

  function perform(effect: Effect): unknown {
    switch (effect.type) {
      case "say":
        return options.say(linesOf(effect.sayings));
      case "open":
        return inTurn(() => open(effect.scan));
      case "close":
        return inTurn(close);
      case "join":
        return inTurn(() => join(effect.wifi));
      case "retry":
        return inTurn(wifi.retry);
    }
  }

  function dispatch(event: Untimed<Event>): void {
    if (closed) return;
    const before = state;
    const stepped = step(state, { ...event, nowMs: clock.steadyMs() });
    state = stepped.state;
    const { worked, answered } = state;
    if (worked !== before.worked || answered !== before.answered) options.remember({ worked, answered });
    stepped.effects.forEach(perform);
    options.onStep();
  }

  async function setClock(aheadMs: number): Promise<void> {
    const nowMs = (): number => clock.steadyMs() + aheadMs;
    if (Math.abs(nowMs() - clock.wallMs()) <= CLOCK_SLACK_MS) return;
    await host.setClock(nowMs).finally(options.onClockSet);
  }

  const page: SetupPage = {
    async view() {
      const stale = clock.steadyMs() - scanned.atMs > SCAN_FRESH_MS;
      if (state.phase === "watching" && state.sight?.radio && stale) await inTurn(scan);
      dispatch({ type: "visited" });
      const { answers, kept } = shownAgain(typed);
      const { room, language, "wake.phrases": phrases } = defaultSettings();
      // Once it has been set up, how it is set is the household's own affair.
      const firstRun = !state.answered;
      return {
        phase: phase(),
        firstRun,
        hotspot: hotspot.name,
        host: name,
        link: state.sight?.link?.kind,
        known: state.sight?.known ?? false,
        radio: state.sight?.radio ?? true,
        networks: scanned.networks,
        languages: [...LANGUAGES],
        language: settings().language,
        answers: { ...(firstRun && { room, language, "wake.phrases": shownSetting(phrases) }), ...answers },
        kept,
        failure: tried && state.failure && { ...tried, reason: state.failure },
      };
    },
    submit(body) {
      if (state.phase === "opening" || state.phase === "joining")
        return { error: "busy", message: "The speaker is still trying the last answers. Wait a minute.", problems: {} };
      const form = readForm(body);
      if ("error" in form) return form;
      options.save(form.settings);
      typed = { ...typed, ...form.settings };
      tried = form.wifi && { ssid: form.wifi.ssid, security: form.wifi.security, hidden: form.wifi.hidden };
      // Beside the join, so that it does not hold up the hotspot's return.
      setClock(form.nowMs - clock.steadyMs()).catch(complain);
      dispatch({ type: "submitted", wifi: form.wifi });
      return undefined;
    },
  };

  inTurn(look);
  return {
    page,
    state: () => state,
    phase,
    hold: () => dispatch({ type: "held" }),
    repeat() {
      if (state.phase === "hotspot") options.say(linesOf(["join"]));
      return state.phase === "hotspot";
    },
    async directions() {
      if (state.phase === "watching") await inTurn(look);
      dispatch({ type: "asked" });
      if (state.phase === "hotspot") return linesOf(["join"]);
      if (state.phase === "joining") return linesOf(["joining"]);
      if (state.phase === "opening") return [{ key: "setup.opening", data: {} }];
      name = await host.name();
      return state.sight?.link
        ? linesOf(["connected"])
        : [{ key: "setup.offline", data: { known: state.sight?.known } }];
    },
    setCountry: () => void inTurn(setCountry),
    async close() {
      closed = true;
      cancelLook();
      await stopServing?.();
    },
  };
}
