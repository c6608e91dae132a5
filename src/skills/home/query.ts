import { asking, type Context, defineAction, failed, type Outcome, reaching } from "../../core/action.ts";
import { type Device, type DeviceState, hueGap, type Reading } from "../../core/home.ts";
import type { Data, Line } from "../../core/line.ts";
import type { Reach } from "../../core/reach.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { type Catalogue, catalogueOf, type Entry, isConfigured, partsOf } from "./catalogue.ts";
import { outageOf } from "./orders.ts";
import { type Found, find, subjectOf, targetSlots } from "./target.ts";
import { thingsOf } from "./things.ts";

const slots = {
  ...targetSlots,
  /** It asks which of them stand so, and not whether all do. */
  any: optional("flag"),
  state: optional("deviceState"),
  reading: optional("deviceReading"),
};
type Asked = SlotValues<typeof slots>;

const LOOK_MS = 1500;
const MOST_READ_OUT = 4;
const MOST_LISTED = 6;
/** The words of the slot `state`, and of the pack's `home.state`, for true and for false. */
const STANDINGS: Partial<Record<Reading, [string, string]>> = {
  locked: ["locked", "unlocked"],
  open: ["open", "closed"],
  playing: ["playing", "paused"],
  detected: ["detecting", "clear"],
  on: ["on", "off"],
};
/** What is told of a device when nothing in particular is asked: the first that it reports. */
const TELLING: Reading[] = [
  "locked",
  "open",
  "playing",
  "detected",
  "target",
  "on",
  "temperature",
  "humidity",
  "co2",
  "power",
  "illuminance",
  "battery",
];

function readingOf({ reading, state = "" as never }: Asked): Reading | undefined {
  return reading ?? (Object.keys(STANDINGS) as Reading[]).find((key) => STANDINGS[key]!.includes(state));
}

function toldOf(reading: Reading, state: DeviceState, { pack }: Context): Data | undefined {
  const value = state[reading];
  if (
    ["brightness", "colour", "target"].includes(reading) &&
    state.on === false &&
    (reading !== "target" || value === undefined)
  )
    return { state: "off" };
  if (reading === "colour" && state.kelvin)
    return { reading: "colour", warmth: state.kelvin < 3300 ? "warm" : state.kelvin < 5000 ? "neutral" : "cool" };
  if (value === undefined) return undefined;
  if (typeof value === "boolean") return { state: STANDINGS[reading]![value ? 0 : 1] };
  if (typeof value === "number")
    return { reading, value: Number(value.toFixed(reading === "temperature" || reading === "target" ? 1 : 0)) };
  const gapTo = ([hue, saturation]: [number, number]): number =>
    (saturation && hueGap(value, { hue, saturation })) + Math.abs(value.saturation - saturation);
  return {
    reading: "colour",
    colour: Object.entries(pack.media.colours).sort((a, b) => gapTo(a[1]) - gapTo(b[1]))[0]![0],
  };
}

function answerOf(
  asked: Asked,
  { entries, sweep }: Found,
  stateOf: (id: string) => Pick<Device, "state" | "offline">,
  catalogue: Catalogue,
  context: Context,
): Outcome {
  const wanted = readingOf(asked);
  const told = entries.map((entry) => {
    const { state, offline } = stateOf(entry.id);
    const reading =
      wanted && entry.reports.includes(wanted)
        ? wanted
        : !asked.reading && TELLING.find((each) => entry.reports.includes(each));
    const value = reading && !offline ? toldOf(reading, state, context) : undefined;
    const trouble = offline ? "home.offline" : reading ? "home.unheard" : "home.untold";
    return { entry, value, key: !value ? trouble : value.state ? "home.is" : `home.reads.${value.reading}` };
  });
  const isSo = ({ value }: (typeof told)[number]): boolean => !!asked.state && value?.state === asked.state;
  const relevant = asked.any && told.some(isSo) ? told.filter((each) => isSo(each) || !each.value) : told;
  const groups = [...Map.groupBy(relevant, ({ key, value }) => JSON.stringify([key, value])).values()];
  const rankOf = ({ value }: (typeof told)[number]): number => (!value ? 2 : value.state === asked.state ? 0 : 1);
  const lines = groups
    .sort((a, b) => rankOf(a[0]!) - rankOf(b[0]!))
    .map((group): Line => {
      const some = group.map(({ entry }) => entry);
      const most = group[0]!.value?.state === asked.state ? MOST_LISTED : undefined;
      return {
        key: group[0]!.key,
        data: {
          ...group[0]!.value,
          ...thingsOf(some, catalogue, group.length === told.length ? sweep : undefined, most),
        },
      };
    });
  const { state } = lines[0]!.data;

  if (lines.length === 1 && asked.state && !asked.any && wanted && STANDINGS[wanted]?.includes(String(state)))
    lines[0]!.data[state === asked.state ? "yes" : "no"] = true;
  const rest = groups.slice(MOST_READ_OUT).flat().length;
  return {
    ok: told.some(({ value }) => value),
    lines: [...lines.slice(0, MOST_READ_OUT), ...(rest ? [{ key: "home.more", data: { count: rest } }] : [])],
  };
}

async function look(asked: Asked, { home, ...reach }: Reach, context: Context): Promise<Outcome> {
  const outages = await home.ready(reach);
  const catalogue = catalogueOf(context, home.descriptions());
  if (!catalogue.entries.length) return outages[0] ? outageOf(outages[0]) : failed("home.empty");
  const wanted = readingOf(asked);
  const { id, kind, choice } = asked;
  // A lock does not know whether its door is open.
  const doors = kind === "lock" && wanted === "open" && !asked.device;
  const device = doors
    ? context.pack.media.devices.lock!.particular[0]
    : (asked.device ?? (kind || wanted ? undefined : choice));
  if (!id && !device && !kind && !wanted) return asking("home.what", {}, "home.which");
  const suits = (entry: Entry): boolean =>
    entry.kind !== "scene" &&
    (!wanted || partsOf(entry, catalogue).some(({ reports }) => reports.includes(wanted))) &&
    // A plug's own warmth is not the room's.
    (!!device || wanted !== "temperature" || entry.kind === "sensor" || entry.kind === "thermostat");
  const found = find(
    { ...asked, device, all: asked.all || asked.any || doors },
    { catalogue, context, suits, reading: true },
  );
  if ("ok" in found) return outages[0] && !found.answers ? outageOf(outages[0]) : found;

  const all = [...new Set(found.entries.flatMap((entry) => partsOf(entry, catalogue)))];
  const entries = all.filter(
    (entry) => !outages.some(({ link }) => link === entry.link) && (!found.sweep || suits(entry) || !all.some(suits)),
  );
  const cut = outages
    .filter(({ link }) => found.sweep || all.some((entry) => entry.link === link))
    .flatMap((outage) => outageOf(outage).lines);
  if (!entries.length) return { ok: false, lines: cut };
  await home.look(
    entries.map((entry) => entry.id),
    LOOK_MS,
  );
  const { ok, lines } = answerOf(
    asked,
    { entries, sweep: entries.length === all.length ? found.sweep : undefined },
    home.stateOf,
    catalogue,
    context,
  );
  return { ok, lines: [...lines, ...cut] };
}

export const query = defineAction({
  id: "home.query",
  description: "Say how something in the home stands",
  risk: "read",
  slots,
  tool: { slots: { device: 'its name, or "lights"', room: "", reading: "" }, when: isConfigured },
  run(asked, { settings }) {
    const subject = subjectOf(asked);
    if (!isConfigured(settings)) return { ...failed("home.cannotQuery"), subject };
    return reaching(async (reach, context) => ({ ...(await look(asked, reach, context)), subject }));
  },
});
