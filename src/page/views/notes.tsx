import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NoteView } from "../../core/web.ts";
import { act } from "../act.ts";
import { session } from "../api.ts";
import { capitalised, dayOf } from "../format.ts";
import { Field, IconButton } from "../parts/form.tsx";
import { Editor } from "../parts/sheet.tsx";
import { currentPlace } from "../route.ts";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { Adder, Empty, Tabs, useBrowsing, View } from "./view.tsx";

const ACTIONS = {
  notes: { add: "note.add", remove: "note.delete" },
  memories: { add: "memory.add", remove: "memory.forget" },
};
/** How much of a note names it to a screen reader. */
const GIST_LENGTH = 40;

function Board({ kind, notes }: { kind: keyof typeof ACTIONS; notes: NoteView[] }): JSX.Element {
  const { common, notes: all } = words.value;
  const t = all[kind];
  const most = session.value!.limits.textLength;
  const [editing, setEditing] = useState<NoteView>();
  const { shown, search, rest } = useBrowsing(notes, ({ text }) => text);
  return (
    <>
      <Adder label={t.add} most={most} onAdd={(text) => act(ACTIONS[kind].add, { text })} />
      {search}
      {!notes.length && <Empty icon={kind === "notes" ? "note" : "spark"} title={t.empty} hint={t.hint} say={t.say} />}
      <ul class="cards">
        {shown.map((note) => (
          <li key={note.id} class="card note">
            <p>{capitalised(note.text)}</p>
            <div class="buttons">
              <span class="hint grow">{dayOf(note.addedMs)}</span>
              <IconButton
                class="plain"
                icon="pencil"
                label={common.editThing(note.text.slice(0, GIST_LENGTH))}
                onClick={() => setEditing(note)}
              />
              <IconButton
                class="plain"
                icon="bin"
                label={common.deleteThing(note.text.slice(0, GIST_LENGTH))}
                onClick={() => act(ACTIONS[kind].remove, { id: note.id })}
              />
            </div>
          </li>
        ))}
      </ul>
      {rest}
      {editing && (
        <Editor
          title={t.edit}
          onClose={() => setEditing(undefined)}
          onSave={({ text }) => act("note.edit", { id: editing.id, text })}
        >
          <Field label={all.text}>
            <textarea name="text" rows={5} defaultValue={editing.text} maxLength={most} required />
          </Field>
        </Editor>
      )}
    </>
  );
}

export function Notes(): JSX.Element {
  const t = words.value;
  const both = { notes: useView("notes"), memories: useView("memories") };
  const kind = currentPlace() === "memories" ? "memories" : "notes";
  const tabs = (["notes", "memories"] as const).map((at) => ({
    at,
    label: t.notes[at].title,
    count: both[at]?.length,
  }));
  return (
    <View title={t.nav.notes}>
      <Tabs view="notes" current={kind} tabs={tabs} />
      {both[kind] && <Board key={kind} kind={kind} notes={both[kind]} />}
    </View>
  );
}
