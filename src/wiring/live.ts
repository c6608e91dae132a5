import { access } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { MUTED } from "../adapters/audio/check-sound.ts";
import { openSoundCard } from "../adapters/audio/sound-card.ts";
import { systemClock as clock } from "../adapters/clock.ts";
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
import type { Finding } from "../core/ports.ts";
import { parseSetting, type Settings, settingKey, settingTable } from "../core/settings.ts";
import { createSound } from "../speech/sound/sound.ts";
import type { Invocation, Pipes, RunningSpeaker } from "../surfaces/cli/services.ts";
import { examine } from "./doctor.ts";
import { openEngines } from "./engines.ts";
import { openHardware } from "./hardware.ts";
import { householdOf, loadPack } from "./household.ts";
import { openEars } from "./live-ears.ts";
import { liveOwner } from "./live-owner.ts";
import { meaningFor } from "./meaning.ts";
import { devicesOf } from "./sound.ts";
import { settingsOf } from "./state.ts";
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
  finishReset(folder);
  let stored = settingsOf(invocation);
  /** As they are in force: a mute at the speaker holds `muted` on. */
  let settings = stored;
  const log = openLog(settings["log.level"], json);
  const store = watched(openStore(folder, log), log);
  const pack = await loadPack(settings.language);

  function report(event: SpeakerEvent): void {
    print(event);
    if (settings["log.transcripts"] && "text" in event) log.info(`${event.event}: ${JSON.stringify(event.text)}`);
    else log.debug(event.event === "action" ? `action ${event.id}` : event.event);
  }

  const hardware = openHardware({ folder, settings: () => stored, clock, log, onMute: followMute, deaf });
  settings = inForce();
  let capturing = false;
  let ready = false;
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

  const listening = Promise.withResolvers<void>();
  const trial = createWakeTrial(
    () => settings,
    clock,
    () => ears.restart(),
  );
  // The world is opened later, so that the models begin to load first.
  const connect: Network["connect"] = (url, errand) => world.port.network.connect(url, errand);
  const engines = openEngines({ settings: () => settings, network: { connect }, clock, log });
  const ears = openEars({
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
      showHealth();
    },
    onDown() {
      speaker.dispatch({ type: "deaf" });
      showHealth();
    },
  });
  const voice = startVoice(settings, pack.frequent, clock, log, engines.voice);

  const devices = new Map<string, Finding>();
  const card = openSoundCard({
    ...devicesOf(settings, pipes),
    playOnly: true,
    clock,
    log,
    onDeadArray: hardware.onDeadArray,
    onStatus({ part, working, detail }) {
      devices.set(part, { part, status: working ? "ok" : "fail", detail });
      report({ event: "device", part, working, detail });
      if (part === "microphone" && !working && !shared.lent()) speaker.dispatch({ type: "deaf" });
      showHealth();
    },
  });
  const shared = lendable(card);
  const sound = createSound({
    card: shared,
    clock,
    onFrame(frame) {
      const cancelled = card.cancelsEcho() && !shared.lent();
      if (capturing) ears.send({ type: "frame", frame: { ...frame, cancelled }, steadyMs: clock.steadyMs() });
    },
  });
  const meaning = meaningFor(pack, clock, log);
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
    showHealth();
    const mute = { muted: settings.muted, atSpeaker: isHeldMuted(settings) };
    if (!isDeepStrictEqual(mute, toldMute)) report({ event: "mute", ...mute });
    toldMute = mute;
  }

  function deaf(): boolean {
    return ears.health().status === "fail" || (devices.get("microphone")?.status === "fail" && !shared.lent());
  }

  function showHealth(): void {
    hardware.setFault(deaf() || devices.get("speaker")?.status === "fail");
    const muted = isHeldMuted(settings) ? "Muted at the speaker" : "Muted";
    systemd.status(settings.muted ? muted : !ready ? "Starting" : deaf() ? "Not listening" : "Listening");
  }

  function health(): Finding[] {
    const sounds = new Map(devices);
    if (settings.muted) sounds.set("microphone", { ...MUTED, mend: hardware.mutedBecause() });
    return [...sounds.values(), ears.health(), web.health(), ...hardware.findings()];
  }

  const served = liveOwner(household, speaker, health, async () =>
    (await Promise.all([world.examine(), engines.examine()])).flat(),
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
  engines.start();
  hardware.attend(speaker, world.port.setup);
  followMute();
  const stopServing = await serveOwner(folder, owner);
  // From here on, a fault in any one callback is no reason to let the timers down.
  process.on("uncaughtException", (error) =>
    log.error(`Something went wrong, and the speaker goes on: ${error?.stack ?? error}`),
  );

  function begin(): void {
    begun = true;
    speaker.start();
    web.warm();
  }
  const cancelRingAnyway = clock.after(RING_ANYWAY_MS, begin);
  void Promise.all([web.url, listening.promise, voice.ready, meaning.ready]).then(([url]) => {
    cancelRingAnyway();
    report({ event: "ready", url });
    begin();
    ready = true;
    showHealth();
    systemd.ready();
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
    },
  };
}
