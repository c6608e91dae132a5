import { isDeepStrictEqual } from "node:util";
import type { WebSocket } from "ws";
import { contextOf, duesOf } from "../../assistant/household.ts";
import type { SpeakerEvent } from "../../core/events.ts";
import { messageOf } from "../../core/fault.ts";
import { RING_MS } from "../../core/skill.ts";
import type { LiveEvent, Snapshot } from "../../core/web.ts";
import { type Audience, createAudience, MAX_PAGES } from "./audience.ts";
import { clientRecords } from "./clients.ts";
import type { Desk, News } from "./desk.ts";
import type { Caller } from "./guard.ts";
import { createHandsFree, type HandsFree } from "./hands-free.ts";
import { createHistory, type History } from "./history.ts";
import { scrubbed } from "./secrets.ts";

const LEVEL_MS = 70;
/** The player and the wall clock tell nobody of their changes. */
const LOOK_EVERY_LEVELS = 7;
const HEARTBEAT_MS = 10_000;
const TRY_AGAIN_LATER = 1013;

type State = Omit<Snapshot, "nowMs">;
type Changed = Extract<LiveEvent, { type: "changed" }>["views"];

/** Everything that open pages are told without asking. With none open, it only keeps the history. */
export interface Live extends News {
  audience: Audience;
  history: History;
  handsFree: HandsFree;
  admit(socket: WebSocket, caller: Caller): void;
  changed(views: Changed): void;
  close(): void;
}

function stateOf({ hub, views, works, sound }: Desk): State {
  const { household } = hub;
  const { timeZone, room, volume, "wake.phrases": wakePhrases } = household.settings();
  const status = hub.status();
  const dues = status.ringing ? duesOf(household, contextOf(household)) : [];
  return {
    timeZone,
    locale: household.language().pack.locale,
    room,
    wakePhrases,
    volume,
    status,
    sound: { microphone: works("microphone"), speaker: works("speaker"), handsFree: sound.lent() },
    timers: views.read.timers(),
    rings: dues.filter(({ inMs }) => inMs <= 0 && inMs >= -RING_MS).map(({ kind, name }) => ({ kind, name })),
    playing: views.read.playing(),
  };
}

export function createLive(desk: Desk): Live {
  const { hub, views, sound, log } = desk;
  const { clock, settings, outside } = hub.household;
  const audience = createAudience();
  const history = createHistory(hub, audience.tell);
  const handsFree = createHandsFree(desk, () => changed([]));
  const stale = new Set<Changed[number]>();
  let told: { state: State; steadyMs: number } | undefined;
  let soon: NodeJS.Immediate | undefined;
  let stopWatching: (() => void) | undefined;

  function look(): State {
    const state = stateOf(desk);
    const news = Object.entries(state).filter(
      ([key, value]) => !isDeepStrictEqual(value, told?.state[key as keyof State]),
    );
    if (news.length || !told || clock.steadyMs() - told.steadyMs >= HEARTBEAT_MS) {
      audience.tell({ type: "state", nowMs: clock.wallMs(), ...Object.fromEntries(news) });
      told = { state, steadyMs: clock.steadyMs() };
    }
    if (stale.size) audience.tell({ type: "changed", views: [...stale] });
    stale.clear();
    return state;
  }

  function lookSafely(): void {
    soon = undefined;
    try {
      look();
    } catch (error) {
      log.error(`The web page was not told how things stand: ${messageOf(error)}`);
    }
  }

  /** After the work at hand, so that a reply begins to sound first. */
  function changed(names: Changed): void {
    if (!audience.size()) return;
    for (const name of names) stale.add(name);
    soon ??= setImmediate(lookSafely);
  }

  function watch(): () => void {
    const meter = sound.meter();
    const unwatchHome = outside.home.onChange(() => changed(["devices"]));
    const unwatchMusic = outside.music?.library.onChange(() => changed(["music"]));
    let shown = { microphone: 0, speaker: 0 };
    let ticks = 0;
    let cancel = clock.after(LEVEL_MS, tick);
    function tick(): void {
      cancel = clock.after(LEVEL_MS, tick);
      const levels = { ...meter.read(), ...(settings().muted && { microphone: 0 }) };
      if (!isDeepStrictEqual(levels, shown)) audience.tell({ type: "level", ...levels });
      shown = levels;
      if (++ticks % LOOK_EVERY_LEVELS === 0) lookSafely();
      if (!audience.size()) stopWatching?.();
    }
    return () => {
      stopWatching = undefined;
      cancel();
      meter.close();
      unwatchHome();
      unwatchMusic?.();
    };
  }

  function pass(event: SpeakerEvent): void {
    if (!audience.size()) return;
    if (event.event === "wake") audience.tell({ type: "wake", phrase: event.phrase, clarityDb: event.clarityDb });
    if (event.event === "heard" || event.event === "reply")
      audience.tell({ type: event.event, text: scrubbed(event.text, settings()), via: event.via ?? "voice" });
    if (event.event === "ring") changed([]);
    // These change folders, of which the store knows nothing.
    if (event.event === "action")
      changed(event.id.startsWith("workspace.") ? ["files"] : event.id === "recipe.save" ? ["recipes"] : []);
  }

  const endings = [
    hub.onEvent(pass),
    hub.onStatus((status) => {
      if (told) told.state.status = status;
      audience.tell({ type: "state", nowMs: clock.wallMs(), status });
      changed([]);
    }),
    hub.onSaying((saying) => audience.size() && audience.tell({ type: "saying", ...scrubbed(saying, settings()) })),
    // A conversation adds its own, to learn its id.
    hub.onTurn((turn) => turn.via === "web" || history.add(turn)),
    hub.onChange((changes) => {
      const ofClients = changes.filter(({ collection }) => collection === clientRecords.name);
      for (const { id } of ofClients.filter(({ after }) => after === undefined)) {
        audience.dismiss(id);
        handsFree.dismiss(id);
      }
      if (audience.size()) changed([...views.changedBy(changes), ...(ofClients.length ? ["clients" as const] : [])]);
    }),
  ];

  return {
    audience,
    history,
    handsFree,
    changed,
    tell: (event) => (event.type === "changed" ? changed(event.views) : audience.tell(event)),
    admit(socket, caller) {
      if (audience.size() >= MAX_PAGES) return socket.close(TRY_AGAIN_LATER, "Too many pages are open.");
      const snapshot: LiveEvent = { type: "snapshot", nowMs: clock.wallMs(), ...look(), turns: history.all() };
      socket.send(JSON.stringify(snapshot));
      audience.add(socket, caller);
      stopWatching ??= watch();
    },
    adjust() {
      handsFree.adjust();
      history.expire();
      changed(["settings", "stations", "music", "recipes"]);
    },
    close() {
      for (const end of endings) end();
      stopWatching?.();
      clearImmediate(soon);
      history.clear();
    },
  };
}
