import type { JSX } from "preact";
import type { Device, DeviceKind } from "../../core/home.ts";
import { act, type Slots } from "../act.ts";
import { capitalised, measured } from "../format.ts";
import { Button, IconButton, Switch } from "../parts/form.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { Slider } from "../parts/slider.tsx";
import { words } from "../words/index.ts";

const ICONS: Record<DeviceKind, IconName> = {
  light: "bulb",
  switch: "plug",
  plug: "plug",
  fan: "sliders",
  cover: "blind",
  thermostat: "gauge",
  lock: "lock",
  sensor: "pulse",
  scene: "spark",
  player: "sound",
};
const THERMOSTAT_STEP = 0.5;

const percent = (amount: number): string => measured(Math.round(amount), "percent");

function standing({ kind, state, offline }: Device): string {
  const t = words.value.home;
  if (offline) return t.offline;
  const flags = (["on", "open", "locked", "playing", "detected"] as const).map(
    (flag) => state[flag] !== undefined && t.flags[flag][state[flag] ? 0 : 1],
  );
  const figures = (["temperature", "target", "humidity", "power", "co2", "illuminance", "battery"] as const).map(
    (reading) => state[reading] !== undefined && t.readings[reading](words.value.common.number(state[reading])),
  );
  return capitalised([...flags, ...figures].filter(Boolean).join(" · ")) || (kind === "scene" ? t.scene : t.unknown);
}

export function DeviceCard({ device, onEdit }: { device: Device; onEdit(): void }): JSX.Element {
  const { common, home: t } = words.value;
  const { id, name, kind, can, state, offline, aliases = [] } = device;
  const set = (slots: Slots): Promise<boolean> => act("home.set", { id, ...slots }, "quiet");
  const dials = (["brightness", "speed", "position"] as const).filter(
    (dial) => can.includes(dial) && !offline && state.on !== false,
  );
  const press = (wanted: keyof typeof t.verbs) => (
    <Button label={t.verbs[wanted]} onClick={() => set({ state: wanted })} />
  );
  const { target } = state;
  return (
    <li class="device" data-on={!offline && !!state.on}>
      <div class="device-head">
        <button type="button" class="entry grow" title={common.editThing(name)} onClick={onEdit}>
          <Icon name={ICONS[kind]} />
          <span class="grow">
            <strong>{capitalised(name)}</strong>
            <span class="hint">{[standing(device), ...aliases.map(common.quoted)].filter(Boolean).join(" · ")}</span>
          </span>
        </button>
        {can.includes("on") && state.on !== undefined && (
          <Switch label={name} on={state.on} onSwitch={(on) => set({ state: on ? "on" : "off" })} />
        )}
        {can.includes("start") && (
          <IconButton icon="play" label={t.start(name)} onClick={() => act("home.set", { id, state: "on" }, "told")} />
        )}
      </div>
      {dials.map((dial) => (
        <Slider
          key={dial}
          label={t.dials[dial](name)}
          least={0}
          most={100}
          value={state[dial] ?? 0}
          shown={percent}
          onSet={(amount) => set({ [dial]: amount })}
        />
      ))}
      <fieldset class="buttons" aria-label={name}>
        {can.includes("on") && state.on === undefined && [press("on"), press("off")]}
        {can.includes("open") && [press("open"), press("closed")]}
        {can.includes("halt") && press("stopped")}
        {can.includes("locked") && press(state.locked ? "unlocked" : "locked")}
        {can.includes("target") && target !== undefined && (
          <>
            <IconButton icon="minus" label={t.cooler} onClick={() => set({ temperature: target - THERMOSTAT_STEP })} />
            <span class="figure">{t.readings.temperature(common.number(target))}</span>
            <IconButton icon="plus" label={t.warmer} onClick={() => set({ temperature: target + THERMOSTAT_STEP })} />
          </>
        )}
      </fieldset>
    </li>
  );
}
