import { openSoundCard } from "../adapters/audio/sound-card.ts";
import { systemClock as clock } from "../adapters/clock.ts";
import { openLog } from "../adapters/log.ts";
import { noteDownloads } from "../adapters/network/downloads.ts";
import { writeSetting } from "../adapters/state/settings-file.ts";
import { serveOwner } from "../adapters/state/socket.ts";
import { openStore } from "../adapters/state/store.ts";
import { lendable } from "../adapters/web/lent-card.ts";
import { watched } from "../assistant/listeners.ts";
import { createSpeaker } from "../assistant/speaker.ts";
import type { SpeakerEvent } from "../core/events.ts";
import { Fault } from "../core/fault.ts";
import type { Owner } from "../core/owner.ts";
import type { Finding } from "../core/ports.ts";
import { parseSetting, settingKey, settingTable } from "../core/settings.ts";
import { createSound } from "../speech/sound/sound.ts";
import type { Invocation, Pipes, RunningSpeaker } from "../surfaces/cli/services.ts";
import { examine } from "./doctor.ts";
import { householdOf, loadPack } from "./household.ts";
import { openEars } from "./live-ears.ts";
import { liveOwner } from "./live-owner.ts";
import { startMeaning } from "./meaning.ts";
import { devicesOf } from "./sound.ts";
import { lockOrReach, settingsOf } from "./state.ts";
import { startVoice } from "./voice.ts";
import { openWeb, type Web } from "./web.ts";
import { createWakeTrial } from "./web-wake.ts";
import { openWorld } from "./world.ts";

/** What is due rings once it can be named and stopped, but never waits longer than this for the models. */
const RING_ANYWAY_MS = 10_000;

type Report = (event: SpeakerEvent) => void;

export function run(invocation: Invocation, pipes: Pipes, json: boolean, report: Report): Promise<RunningSpeaker> {
  return lockOrReach(
    invocation.folder,
    (unlock) => start(invocation, pipes, json, report, unlock),
    async (owner) => {
      await owner.health();
      throw new Fault(
        `A speaker is already running on ${invocation.folder}. Stop it, or give this one its own --state.`,
      );
    },
  );
}

async function start(
  invocation: Invocation,
  pipes: Pipes,
  json: boolean,
  print: Report,
  unlock: () => void,
): Promise<RunningSpeaker> {
  const { folder } = invocation;
  let settings = settingsOf(invocation);
  const log = openLog(settings["log.level"], json);
  const store = watched(openStore(folder, log), log);
  const pack = await loadPack(settings.language);

  function report(event: SpeakerEvent): void {
    print(event);
    if (settings["log.transcripts"] && "text" in event) log.info(`${event.event}: ${JSON.stringify(event.text)}`);
    else log.debug(event.event === "action" ? `action ${event.id}` : event.event);
  }

  const listening = Promise.withResolvers<void>();
  const trial = createWakeTrial(
    () => settings,
    clock,
    () => ears.restart(),
  );
  const ears = openEars({
    pack,
    settings: trial.settings,
    clock,
    log,
    onMessage(message) {
      if (message.type === "wake" && trial.has(message.phrase)) web.tell({ ...message, trial: true });
      if (message.type !== "wake" || settings["wake.phrases"].includes(message.phrase)) speaker.dispatch(message);
    },
    onUp() {
      speaker.refresh();
      listening.resolve();
      trial.onEarsUp();
    },
    onDown: () => speaker.dispatch({ type: "deaf" }),
  });
  const voice = startVoice(settings, pack.frequent, clock, log);

  const devices = new Map<string, Finding>();
  const card = openSoundCard({
    ...devicesOf(settings, pipes),
    clock,
    log,
    onStatus({ part, working, detail }) {
      devices.set(part, { part, status: working ? "ok" : "fail", detail });
      report({ event: "device", part, working, detail });
      if (part === "microphone" && !working && !shared.lent()) speaker.dispatch({ type: "deaf" });
    },
  });
  const shared = lendable(card);
  const sound = createSound({
    card: shared,
    clock,
    onFrame(frame) {
      if (!settings.muted) ears.send({ type: "frame", frame, steadyMs: clock.steadyMs() });
    },
  });
  const meaning = startMeaning(clock, log);
  const world = openWorld({ folder, settings: () => settings, store, clock, log, mixer: sound.mixer, running: true });
  noteDownloads(world.ledger);
  const outside = { ...world.port, embed: meaning.embed, setSetting };
  const household = householdOf(pack, { store, clock, settings: () => settings, outside });
  const speaker = createSpeaker({ household, ears, mixer: sound.mixer, voice, log, report, onChange: store.onChange });
  speaker.refresh();
  // The first request in other words than the grammar's would wait for this.
  household.matcher();

  function setSetting(name: string, value: unknown): void {
    const key = settingKey(name);
    writeSetting(folder, key, value, log);
    if (settingTable[key].restart) return void web.adjust();
    settings = { ...settings, ...parseSetting(key, value ?? undefined) };
    if (key.startsWith("wake.") || key === "audio.echoCancelling") ears.restart();
    speaker.adjust();
    world.adjust(key);
    web.adjust();
  }

  const served = liveOwner(
    household,
    speaker,
    () => [...devices.values(), ears.health(), web.health()],
    () => world.examine(),
  );
  const web: Web = openWeb({
    folder,
    log,
    world,
    hub: speaker.hub,
    owner: served,
    sound: shared,
    works: (part) => devices.get(part)?.status === "ok",
    synthesise: voice.synthesise,
    doctor: () => examine(invocation, pipes),
    tryWake: trial.set,
  });
  const owner: Owner = { ...served, access: async (request) => web.access(request) };
  world.attend(web.hub);
  const stopServing = await serveOwner(folder, owner);
  // From here on, a fault in any one callback is no reason to let the timers down.
  process.on("uncaughtException", (error) =>
    log.error(`Something went wrong, and the speaker goes on: ${error?.stack ?? error}`),
  );

  function begin(): void {
    speaker.start();
    web.warm();
  }
  const cancelRingAnyway = clock.after(RING_ANYWAY_MS, begin);
  void Promise.all([web.url, listening.promise, voice.ready, meaning.ready]).then(([url]) => {
    cancelRingAnyway();
    report({ event: "ready", url });
    begin();
  });

  return {
    owner,
    settings: () => settings,
    async close() {
      cancelRingAnyway();
      stopServing();
      trial.close();
      speaker.close();
      sound.close();
      await Promise.all([web.close(), ears.close(), voice.close(), meaning.close(), world.close()]);
      store.close();
      unlock();
    },
  };
}
