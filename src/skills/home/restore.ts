import { defineAction, done, failed, reaching } from "../../core/action.ts";
import type { Wish } from "../../core/home.ts";
import { optional } from "../../core/slots.ts";
import { catalogueOf } from "./catalogue.ts";
import { deliver, linesOf, outageOf, succeeded } from "./orders.ts";
import { thingsOf } from "./things.ts";
import { letsIn } from "./wish.ts";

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
