import { asking, defineAction, done, failed, reaching } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { dispatch, recipient, unconnected } from "../telegram/dispatch.ts";
import { findList, isBuiltIn, isOpen, itemsOn, listItems, namedLists, titleOf } from "./shelf.ts";

export const clear = defineAction({
  id: "list.clear",
  description: "Empty a list, delete a list that somebody made, or drop what is ticked off",
  risk: "confirm",
  slots: { list: optional("list"), drop: optional("flag"), ticked: optional("flag") },
  run({ list: said, drop, ticked }, context) {
    if (drop && said === undefined) return asking("list.whichList", {}, "list.name");
    const { list, exists } = findList(said, context);
    const title = titleOf(list);
    if (!exists) return failed("list.missing", { title });
    const all = itemsOn(list, context);
    const open = all.filter(isOpen);
    const record = drop ? context.data.all(namedLists).find(({ name }) => name === list) : undefined;
    if (!ticked && !record && !open.length) return done("list.empty", { title });
    const going = ticked ? all.filter((item) => !isOpen(item)) : all;
    for (const { id } of going) context.data.remove(listItems, id);
    if (ticked) return done(going.length ? "list.swept" : "list.ticked", { title, count: going.length });
    if (record) context.data.remove(namedLists, record.id);
    return done(record ? "list.deleted" : "list.cleared", { title, count: open.length || false });
  },
});

export const rename = defineAction({
  id: "list.rename",
  description: "Give a list that somebody made another name",
  risk: "change",
  slots: { list: optional("list"), name: optional("list") },
  run({ list: said, name }, context) {
    if (said === undefined) return asking("list.whichList", {}, "list.name");
    const { list, exists } = findList(said, context);
    const title = titleOf(list);
    if (!exists || isBuiltIn(list)) return failed(exists ? "list.fixedName" : "list.missing", { title });
    if (name === undefined) return asking("list.whatName", {}, "list.rename.name");
    const next = findList(name, context);
    if (next.exists) return failed("list.exists", { title: titleOf(next.list) });
    const { id } = context.data.all(namedLists).find((each) => each.name === list)!;
    context.data.put(namedLists, { id, name: next.list });
    for (const item of itemsOn(list, context)) context.data.put(listItems, { ...item, list: next.list });
    const subject = { kind: "listRead", slots: { list: next.list } };
    return { ...done("list.renamed", { title, next: titleOf(next.list) }), subject };
  },
});

export const send = defineAction({
  id: "list.send",
  description: "Send a list to somebody's phone",
  risk: "change",
  irreversible: true,
  slots: { list: optional("list"), ...recipient },
  run({ list: said, ...whom }, context) {
    const { list, exists } = findList(said, context);
    const title = titleOf(list);
    if (!exists) return failed("list.missing", { title });
    const empty = !itemsOn(list, context).some(isOpen);
    return (
      unconnected(context) ??
      reaching(async (reach, later) => ({
        ...(await dispatch({ list }, { title, empty }, whom, reach, later)),
        subject: { kind: "listRead", slots: { list } },
      }))
    );
  },
});
