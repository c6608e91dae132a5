import { asking, type Context, defineAction, done, failed, type Outcome, reaching } from "../../core/action.ts";
import type { DeviceState, Wish } from "../../core/home.ts";
import type { Line } from "../../core/line.ts";
import type { Reach } from "../../core/reach.ts";
import { optional } from "../../core/slots.ts";
import { type Catalogue, catalogueOf, type Entry, isConfigured, isOutlet, partsOf } from "./catalogue.ts";
import { deedOf, deliver, linesOf, type Order, outageOf, succeeded } from "./orders.ts";
import { type Found, find, meantBy, subjectOf, type Target, targetSlots } from "./target.ts";
import { MOST_NAMED, thingsOf } from "./things.ts";
import { amountOf, type Change, changeSlots, hueOf, letsIn, needsState, reverseOf, UNHEARD, wishFor } from "./wish.ts";

type Asked = Target & Change;

/** For a device to say how it stands, where a command cannot go without that. */
const LOOK_MS = 450;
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

function targetOf(asked: Asked, catalogue: Catalogue, context: Context): Found | Outcome {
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
  const spared = parts(asked.except ? meantBy(catalogue.entries, asked.except, catalogue, context) : []);
  if (asked.except && !spared.size) return failed("home.unknown", { device: asked.except });
  const entries = [...parts(found.entries).difference(spared)];
  return entries.length ? { ...found, entries } : failed("home.none", { kinds: "suitable" });
}

/** What to call the devices together, if none of them was left out. */
const wholeOf = ({ entries, sweep }: Found, orders: Order[], { except }: Asked): Found["sweep"] =>
  orders.length === entries.length && !except ? sweep : undefined;

function planOf(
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

async function carry(asked: Asked, allowed: Order[], { home, ...reach }: Reach, context: Context): Promise<Outcome> {
  const outages = await home.ready(reach);
  const catalogue = catalogueOf(context, home.descriptions());
  if (!catalogue.entries.length) return outages[0] ? outageOf(outages[0]) : failed("home.empty");
  const found = targetOf(asked, catalogue, context);
  if ("ok" in found) return outages[0] && !found.answers ? outageOf(outages[0]) : found;
  const cut = outages.find(({ link }) => found.entries.every((entry) => entry.link === link));
  if (cut) return outageOf(cut);

  // A running speaker has asked already. Without one, nothing else would tell what to undo to.
  if (needsState(asked) || !home.watching)
    await home.look(
      found.entries.map(({ id }) => id),
      LOOK_MS,
    );
  const { orders, remarks, weighty } = planOf(asked, found, (id) => home.stateOf(id).state, catalogue, context);
  const isAllowed = ({ entry }: Order): boolean => allowed.some((order) => order.entry.id === entry.id);
  if (!weighty.every(isAllowed)) {
    // These were found only now. They have been remembered since, so a second run asks about them.
    const again = foresee(asked, context).weighty;
    const willAsk = weighty.every(({ entry }) => again.some((order) => order.entry.id === entry.id));
    return willAsk ? { ok: true, lines: [], next: [{ id: set.id, slots: asked }] } : failed("home.gone");
  }

  const results = await deliver(orders, home, outages);
  const lines = [...linesOf(results, asked, catalogue, wholeOf(found, orders, asked)), ...remarks];
  const mayLack = found.sweep ? outages.filter(({ link }) => !orders.some(({ entry }) => entry.link === link)) : [];
  const changed = results.filter((result) => succeeded(result) && result.delivery !== "already");
  const wishes = Object.fromEntries(
    changed.map(({ entry, wish, before }) => [entry.id, reverseOf(wish, before, entry) ?? {}]),
  );
  return {
    ok: !remarks.length && !mayLack.length && results.every(succeeded),
    lines: [...lines, ...mayLack.flatMap((outage) => outageOf(outage).lines)],
    undo: results.some(succeeded) ? { id: restore.id, slots: { wishes } } : undefined,
  };
}

/** What the request would come to among the devices that were last seen. */
function foresee(asked: Asked, context: Context): Plan & { lines: Line[] } {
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

export const set = defineAction({
  id: "home.set",
  description: "Switch or adjust something in the home, or start a scene",
  risk: "change",
  slots: { ...targetSlots, ...changeSlots, seconds: optional("duration"), at: optional("moment") },
  tool: {
    description: "Switch or adjust a device in the home",
    slots: { device: 'its name, or "lights"', room: "", state: "", level: "percent or degrees" },
    when: isConfigured,
  },
  weighty: ({ state }) => state === "unlocked" || state === "open",
  run(asked, context): Outcome {
    const subject = subjectOf(asked);
    if (!isConfigured(context.settings)) return { ...failed("home.cannotSet"), subject };
    // They are understood only so that nothing takes them for an order to act now.
    if (asked.seconds || asked.at) return failed("home.notLater");
    if (asked.colour && !hueOf(asked.colour, context)) return failed("home.unknownColour", { colour: asked.colour });
    const isScene = asked.id && catalogueOf(context).byId.get(asked.id)?.kind === "scene";
    if (!isScene && !Object.keys(changeSlots).some((name) => name !== "to" && name in asked))
      return { ...asking("home.how", {}, "home.how"), subject };
    const { lines, weighty } = foresee(asked, context);
    const effect = async (reach: Reach, later: Context): Promise<Outcome> => ({
      ...(await carry(asked, weighty, reach, later)),
      subject,
    });
    return { ...reaching(effect, lines), confirm: weighty.length > 0 };
  },
});

export const restore = defineAction({
  id: "home.restore",
  description: "Put devices back as they stood. It never unlocks, or opens a way in",
  risk: "change",
  slots: { wishes: optional("deviceWishes") },
  run: ({ wishes = {} }) =>
    reaching(async ({ home, ...reach }, context) => {
      const outages = await home.ready(reach);
      const catalogue = catalogueOf(context, home.descriptions());
      const all = Object.entries(wishes).flatMap(([id, wish]) =>
        catalogue.byId.has(id) ? { entry: catalogue.byId.get(id)!, wish } : [],
      );
      if (all.length < Object.keys(wishes).length) return outages[0] ? outageOf(outages[0]) : failed("home.gone");
      const {
        unknown = [],
        barred = [],
        fine = [],
      } = Object.groupBy(all, ({ entry, wish }) => {
        const keys = Object.keys(wish) as (keyof Wish)[];
        return !keys.length || !keys.every((key) => entry.can.includes(key))
          ? "unknown"
          : letsIn(entry, wish)
            ? "barred"
            : "fine";
      });
      const failures = (await deliver(fine, home, outages)).filter((result) => !succeeded(result));
      const remarks = Object.entries({ "home.restore.unknown": unknown, "home.restore.barred": barred }).flatMap(
        ([key, some]) =>
          some.length
            ? {
                key,
                data: thingsOf(
                  some.map(({ entry }) => entry),
                  catalogue,
                ),
              }
            : [],
      );
      const lines = [...linesOf(failures, {}, catalogue), ...remarks];
      return lines.length ? { ok: false, lines } : done("home.restored");
    }),
});
