import { asking, type Context, defineAction, failed, type Outcome, reaching } from "../../core/action.ts";
import type { Reach } from "../../core/reach.ts";
import { optional } from "../../core/slots.ts";
import { catalogueOf, isConfigured } from "./catalogue.ts";
import { deliver, linesOf, type Order, outageOf, succeeded } from "./orders.ts";
import { type Asked, foresee, planOf, targetOf, wholeOf } from "./plan.ts";
import { restore } from "./restore.ts";
import { subjectOf, targetSlots } from "./target.ts";
import { changeSlots, hueOf, needsState, reverseOf } from "./wish.ts";

/** For a device to say how it stands, where a command cannot go without that. */
const LOOK_MS = 450;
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
