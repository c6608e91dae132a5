import { access } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { openSoundCard } from "../adapters/audio/sound-card.ts";
import { systemClock } from "../adapters/clock.ts";
import { openLog } from "../adapters/log.ts";
import { noteDownloads } from "../adapters/network/downloads.ts";
import { lockOrReach } from "../adapters/state/reach.ts";
import { writeSetting } from "../adapters/state/settings-file.ts";
import { serveOwner } from "../adapters/state/socket.ts";
import { openStore } from "../adapters/state/store.ts";
import { openSystemd } from "../adapters/systemd.ts";
import { lendable } from "../adapters/web/lent-card.ts";
import { finishReset } from "../adapters/wifi/reset.ts";
import { watched } from "../assistant/listeners.ts";
import { createSpeaker } from "../assistant/speaker.ts";
import type { SpeakerEvent } from "../core/events.ts";
import { Fault } from "../core/fault.ts";
import { heldMuted, isHeldMuted } from "../core/hardware.ts";
import type { Network } from "../core/network.ts";
import type { Owner } from "../core/owner.ts";
import { parseSetting, type Settings, settingKey, settingTable } from "../core/settings.ts";
import { createSound } from "../speech/sound/sound.ts";
import type { Invocation, Pipes, RunningSpeaker } from "../surfaces/cli/services.ts";
import { examine } from "./doctor.ts";
import { openEngines } from "./engines.ts";
import { openHardware } from "./hardware.ts";
import { householdOf, loadPack } from "./household.ts";
import { openEars } from "./live-ears.ts";
import { createHealth, type Health } from "./live-health.ts";
import { liveOwner } from "./live-owner.ts";
import { meaningFor } from "./meaning.ts";
import { devicesOf } from "./sound.ts";
import { settingsOf, watchIntended } from "./state.ts";
import { startVoice } from "./voice.ts";
import { openWeb, type Web } from "./web.ts";
import { createWakeTrial } from "./web-wake.ts";
import { openWorld } from "./world.ts";

/** What is due rings once it can be named and stopped, but never waits longer than this for the models. */
const RING_ANYWAY_MS = 10_000;

type Report = (event: SpeakerEvent) => void;

/** Where the speaker meets time, devices, models and the network. A simulation hands in its own. */
const realEdges = {
  clock: systemClock,
  openLog,
  openHardware,
  openEars,
  startVoice,
  meaningFor,
  openSoundCard,
  openWorld,
};
export type Edges = typeof realEdges;

export function run(
  invocation: Invocation,
  pipes: Pipes,
  json: boolean,
  report: Report,
  edges: Edges = realEdges,
): Promise<RunningSpeaker> {
  return lockOrReach(
    invocation.folder,
    (unlock) => start(invocation, pipes, json, report, unlock, edges),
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
  { clock, ...edges }: Edges,
): Promise<RunningSpeaker> {
  const { folder } = invocation;
  finishReset(folder);
  let stored = settingsOf(invocation);
  /** As they are in force: a mute at the speaker holds `muted` on. */
  let settings = stored;
  const log = edges.openLog(settings["log.level"], json);
  const store = watched(openStore(folder, log), log);
  const pack = await loadPack(settings.language);

  function report(event: SpeakerEvent): void {
    print(event);
    if (settings["log.transcripts"] && "text" in event) log.info(`${event.event}: ${JSON.stringify(event.text)}`);
    else log.debug(event.event === "action" ? `action ${event.id}` : event.event);
  }

  const hardware = edges.openHardware({
    folder,
    settings: () => stored,
    clock,
    log,
    onMute: followMute,
    deaf: () => health.deaf(),
  });
  settings = inForce();
  let capturing = false;
  let toldMute = { muted: false, atSpeaker: false };

  let begun = false;
  const systemd = openSystemd({
    clock,
    log,
    async check() {
      // With its lock gone from under it, another process could open the store.
      await access(join(folder, "lock"));
      if (begun) speaker.checkRinger();
    },
  });

  const health: Health = createHealth({
    settings: () => settings,
    lent: () => shared.lent(),
    listening: () => ears.health(),
    hardware,
    systemd,
  });

  const listening = Promise.withResolvers<void>();
  const trial = createWakeTrial(
    () => settings,
    clock,
    () => ears.restart(),
  );
  // The world is opened later, so that the models begin to load first.
  const connect: Network["connect"] = (url, errand) => world.port.network.connect(url, errand);
  const engines = openEngines({ settings: () => settings, network: { connect }, clock, log });
  const ears = edges.openEars({
    pack,
    engines,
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
      health.show();
    },
    onDown() {
      speaker.dispatch({ type: "deaf" });
      health.show();
    },
  });
  const voice = edges.startVoice(settings, pack.frequent, clock, log, engines.voice);

  const card = edges.openSoundCard({
    ...devicesOf(settings, pipes),
    playOnly: true,
    clock,
    log,
    onDeadArray: hardware.onDeadArray,
    onStatus(status) {
      health.note(status);
      report({ event: "device", ...status });
      if (status.part === "microphone" && !status.working && !shared.lent()) speaker.dispatch({ type: "deaf" });
    },
  });
  const shared = lendable(card);
  const sound = createSound({
    card: shared,
    clock,
    onFrame(frame) {
      const cancelled = card.cancelsEcho() && !shared.lent();
      if (capturing) ears.send({ type: "frame", frame: { ...frame, cancelled } });
    },
  });
  const meaning = edges.meaningFor(pack, clock, log);
  const world = edges.openWorld({
    folder,
    settings: () => settings,
    store,
    clock,
    log,
    mixer: sound.mixer,
    running: true,
  });
  noteDownloads(world.ledger);
  const outside = { ...world.port, embed: meaning.embed, setSetting };
  const household = householdOf(pack, { store, clock, settings: () => settings, outside });
  const speaker = createSpeaker({ household, ears, mixer: sound.mixer, voice, log, report, onChange: store.onChange });
  // The first request would wait for the grammar and the matcher. Making them now would hold up the workers' start.
  const understanding = meaning.ready.then(household.matcher);

  function setSetting(name: string, value: unknown): void {
    const key = settingKey(name);
    const held = key === "muted" && !parseSetting(key, value ?? undefined).muted && hardware.mutedBecause();
    if (held) throw new Fault(held);
    writeSetting(folder, key, value, log);
    if (settingTable[key].restart) return void web.adjust();
    stored = { ...stored, ...parseSetting(key, value ?? undefined) };
    followMute();
    hardware.adjust();
    if (key.startsWith("wake.") || key === "audio.echoCancelling") ears.restart();
    world.adjust(key);
  }

  function inForce(): Settings {
    return hardware.mutedBecause() ? heldMuted(stored) : stored;
  }

  /** The one place where capture starts and stops. */
  function followMute(): void {
    settings = inForce();
    const was = capturing;
    capturing = hardware.mayCapture();
    card.capture(capturing);
    if (was && !capturing) {
      sound.forget();
      ears.forget();
      speaker.refresh();
      speaker.hub.giveWay();
    }
    speaker.adjust();
    web.adjust();
    health.show();
    const mute = { muted: settings.muted, atSpeaker: isHeldMuted(settings) };
    if (!isDeepStrictEqual(mute, toldMute)) report({ event: "mute", ...mute });
    toldMute = mute;
  }

  const intendedSettings = watchIntended(folder, () => settings);
  const served = liveOwner(
    household,
    speaker,
    () => [...health.findings(), web.health()],
    async () => (await Promise.all([world.examine(), engines.examine()])).flat(),
    intendedSettings,
  );
  const web: Web = openWeb({
    folder,
    log,
    world,
    hub: speaker.hub,
    owner: served,
    sound: shared,
    works: health.works,
    synthesise: voice.synthesise,
    doctor: () => examine(invocation, pipes),
    tryWake: trial.set,
    intendedSettings,
  });
  const owner: Owner = { ...served, access: async (request) => web.access(request) };
  world.attend(web.hub);
  engines.start();
  hardware.attend(speaker, world.port.setup);
  followMute();
  const stopServing = await serveOwner(folder, owner);
  // From here on, a fault in any one callback is no reason to let the timers down.
  const goOn = (error: Error): void =>
    log.error(`Something went wrong, and the speaker goes on: ${error?.stack ?? error}`);
  process.on("uncaughtException", goOn);

  function begin(): void {
    begun = true;
    speaker.start();
    web.warm();
  }
  const cancelRingAnyway = clock.after(RING_ANYWAY_MS, begin);
  void Promise.all([web.url, listening.promise, voice.ready, understanding]).then(([url]) => {
    cancelRingAnyway();
    report({ event: "ready", url });
    begin();
    health.ready();
  });

  return {
    owner,
    settings: () => settings,
    async close() {
      cancelRingAnyway();
      systemd.close();
      stopServing();
      trial.close();
      speaker.close();
      sound.close();
      await Promise.all([
        hardware.close(),
        web.close(),
        ears.close(),
        voice.close(),
        engines.close(),
        meaning.close(),
        world.close(),
      ]);
      store.close();
      unlock();
      process.off("uncaughtException", goOn);
    },
  };
}
