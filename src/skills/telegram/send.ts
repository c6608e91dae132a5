import { posix } from "node:path";
import { asking, defineAction, failed, reaching } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { atPosition } from "../common/choosing.ts";
import { notes } from "../note/notes.ts";
import { search } from "../note/search.ts";
import { fileJustSaid, findFile, inWorkspace } from "../workspace/find.ts";
import { dispatch, recipient, unconnected } from "./dispatch.ts";

export const sendNote = defineAction({
  id: "telegram.note",
  description: "Send a note to a phone: the latest, those about something, or all",
  risk: "change",
  irreversible: true,
  weighty: () => true,
  slots: {
    about: optional("text"),
    position: optional("position"),
    all: optional("flag"),
    id: optional("id"),
    ...recipient,
  },
  run({ about, position = -1, all: every, id, ...whom }, context) {
    const all = context.data.all(notes);
    if (!all.length) return failed("note.none");
    const one = id === undefined ? atPosition(all, position) : all.find((note) => note.id === id);
    return (
      unconnected(context) ??
      reaching(async (reach, later) => {
        const searched = about === undefined ? undefined : await search(about, reach, later);
        const found = searched?.found ?? (every ? all.toReversed() : one ? [one] : []);
        if (!found.length && searched) return failed("note.nothing", { topic: about, partial: searched.partial });
        if (!found.length) return failed("note.fewer", { count: all.length });
        const latest = !searched && id === undefined && position === -1;
        const text = found.map((note) => note.text).join("\n\n");
        return dispatch({ text }, { notes: found.length > 1 && found.length, latest }, whom, reach, later);
      })
    );
  },
});

export const sendFile = defineAction({
  id: "telegram.file",
  description: "Send a file of the workspace to a phone",
  risk: "change",
  irreversible: true,
  weighty: () => true,
  slots: { file: optional("text"), ...recipient },
  run: ({ file, ...whom }, context) =>
    unconnected(context) ??
    inWorkspace(async (reach, later) => {
      const path = file === undefined ? fileJustSaid(later) : await findFile(file, undefined, reach, later);
      if (path === undefined) return asking("telegram.whichFile", {}, "telegram.file");
      const text = await reach.workspace.read(path);
      if (!text) return failed("telegram.emptyFile", { path });
      return dispatch({ text, fileName: posix.basename(path) }, { path }, whom, reach, later);
    }),
});
