import { asking, type Context, failed, type Outcome } from "../../core/action.ts";
import type { DeviceState, Wish } from "../../core/home.ts";
import type { Line } from "../../core/line.ts";
import { type Catalogue, catalogueOf, type Entry, isOutlet, partsOf } from "./catalogue.ts";
import { deedOf, linesOf, type Order } from "./orders.ts";
import { type Found, find, meantBy, type Target } from "./target.ts";
import { MOST_NAMED, thingsOf } from "./things.ts";
import { amountOf, type Change, letsIn, UNHEARD, wishFor } from "./wish.ts";

export type Asked = Target & Change;

/** Stands in for a state before any is looked at. A toggle from it opens and unlocks, so that it is asked about. */
const ASSUMED: DeviceState = {
  on: true,
  open: false,
  locked: true,
  brightness: 50,
  speed: 50,
  position: 50,
  volume: 50,
  target: 20,
};

interface Plan {
  orders: Order[];
  /** Of what is left out. */
  remarks: Line[];
  /** What a yes is needed for. */
  weighty: Order[];
}

export function targetOf(asked: Asked, catalogue: Catalogue, context: Context): Found | Outcome {
  const { id, device = asked.scene, room, all, here, choice, colour, warmth, step, state } = asked;
  const isAboutLight =
    colour ||
    warmth ||
    step ||
    amountOf(asked) !== undefined ||
    ((room || here) && !all && (state === "on" || state === "off"));
  const kind =
    asked.kind ??
    (asked.playback ? "player" : asked.temperature !== undefined ? "thermostat" : isAboutLight ? "light" : undefined);
  const isUnnamed = !id && !device && !kind && !all;
  if (isUnnamed && !choice) return asking("home.what", {}, "home.which");
  const suits = (entry: Entry): boolean => wishFor(entry, asked, ASSUMED, context) !== undefined;
  // "Everything off" was never meant for the heating, or for the relay of the gate.
  const isSwept = (entry: Entry): boolean =>
    suits(entry) &&
    !["thermostat", "scene", "player"].includes(entry.kind) &&
    (!entry.entrance || !["on", "off", "toggle"].includes(state!));
  const target = isUnnamed ? { device: choice } : { ...asked, device, kind };
  const found = find(target, { catalogue, context, suits: device || isUnnamed ? suits : isSwept });
  if ("ok" in found) return found;
  const parts = (some: Entry[]): Set<Entry> => new Set(some.flatMap((entry) => partsOf(entry, catalogue)));
  const meant = (phrase: string): Entry[] => meantBy(catalogue.entries, phrase, catalogue, context);
  const { except } = asked;
  const phrases = !except ? [] : meant(except).length ? [except] : except.split(` ${context.pack.numbers.and} `);
  const unknown = phrases.find((phrase) => !meant(phrase).length);
  if (unknown) return failed("home.unknown", { device: unknown });
  const spared = parts(phrases.flatMap(meant));
  const entries = [...parts(found.entries).difference(spared)];
  return entries.length ? { ...found, entries } : failed("home.none", { kinds: "suitable" });
}

/** What to call the devices together, if none of them was left out. */
export const wholeOf = ({ entries, sweep }: Found, orders: Order[], { except }: Asked): Found["sweep"] =>
  orders.length === entries.length && !except ? sweep : undefined;

export function planOf(
  asked: Asked,
  { entries, sweep }: Found,
  stateOf: (id: string) => DeviceState,
  catalogue: Catalogue,
  context: Context,
): Plan {
  const orders: Order[] = [];
  const left = { "home.cannot": [] as Entry[], "home.unheard": [] as Entry[], "home.barred": [] as Entry[] };
  const remarks: Line[] = [];
  // A toggle of several must not leave them opposite.
  const anyOn = asked.state === "toggle" && entries.length > 1 && entries.some(({ id }) => stateOf(id).on);
  for (const entry of entries) {
    const wish = wishFor(entry, asked, anyOn ? { ...stateOf(entry.id), on: true } : stateOf(entry.id), context);
    const [least, most] = entry.ranges?.target ?? [0, 100];
    const isBeyond = (value: unknown): boolean => typeof value === "number" && (value < least || value > most);
    if (wish === UNHEARD) left["home.unheard"].push(entry);
    else if (!wish || !Object.keys(wish).every((key) => entry.can.includes(key as keyof Wish)))
      left["home.cannot"].push(entry);
    else if (
      isBeyond(wish.target ?? wish.brightness ?? wish.speed ?? wish.position ?? wish.volume) ||
      amountOf(asked)! < 0
    )
      remarks[0] = { key: "home.range", data: { least, most, degrees: entry.kind === "thermostat" } };
    else if (letsIn(entry, wish) && !context.settings["home.unlock"]) left["home.barred"].push(entry);
    else orders.push({ entry, wish });
  }
  // "Dim the lights" means those that can be dimmed.
  if (sweep && orders.length) left["home.cannot"] = [];
  for (const [key, some] of Object.entries(left))
    if (some.length)
      remarks.push({ key, data: { ...thingsOf(some, catalogue), hue: !!(asked.colour || asked.warmth) } });
  const opening = orders.filter(({ entry, wish }) => letsIn(entry, wish));
  // A freezer may hang on any plug.
  const isRash = sweep && !sweep.kind && orders.some(({ entry }) => isOutlet(entry));
  return { orders, remarks, weighty: isRash && !opening.length ? orders : opening };
}

/** What the request would come to among the devices that were last seen. */
export function foresee(asked: Asked, context: Context): Plan & { lines: Line[] } {
  const catalogue = catalogueOf(context);
  const found = targetOf(asked, catalogue, context);
  if ("ok" in found)
    return { orders: [], remarks: [], weighty: [], lines: catalogue.entries.length ? found.lines : [] };
  const plan = planOf(asked, found, () => ASSUMED, catalogue, context);
  if (plan.weighty[0]) {
    const things = thingsOf(
      plan.weighty.map(({ entry }) => entry),
      catalogue,
    );
    const outlets = plan.weighty.map(({ entry }) => entry).filter((entry) => isOutlet(entry) && !entry.entrance);
    const plugs = plan.weighty.length > MOST_NAMED && outlets.length > 0 && thingsOf(outlets, catalogue);
    const deed = asked.state === "toggle" ? { deed: "toggle" } : deedOf(plan.weighty[0], asked);
    return { ...plan, lines: [{ key: `home.order.${deed.deed}`, data: { ...deed, ...things, plugs } }] };
  }
  const likely = plan.orders.map((order) => {
    const reports = Object.keys(order.wish).every((key) => order.entry.reports.includes(key as keyof DeviceState));
    return {
      ...order,
      delivery: !reports ? ("sent" as const) : order.entry.kind === "cover" ? ("moving" as const) : ("done" as const),
    };
  });
  const whole = wholeOf(found, likely, asked);
  return { ...plan, lines: [...linesOf(likely, asked, catalogue, whole), ...plan.remarks] };
}
