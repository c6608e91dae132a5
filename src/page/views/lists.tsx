import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListView } from "../../core/web.ts";
import { act } from "../act.ts";
import { capitalised } from "../format.ts";
import { Button, Field, IconButton } from "../parts/form.tsx";
import { Editor } from "../parts/sheet.tsx";
import { currentPlace, go } from "../route.ts";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { Adder, Empty, grouped, Tabs, useBrowsing, View } from "./view.tsx";

type Item = ListView["items"][number];

const MAX_ITEM_LENGTH = 120;
const MAX_NAME_LENGTH = 60;

const isBuiltIn = (name: string): name is "shopping" | "todo" => name === "shopping" || name === "todo";
const titleOf = (name: string): string => (isBuiltIn(name) ? words.value.lists[name] : capitalised(name));

function Row({ item: { id, text, ticked }, list, onEdit }: { item: Item; list: string; onEdit(): void }): JSX.Element {
  const t = words.value.common;
  async function tick(box: HTMLInputElement): Promise<void> {
    if (!(await act("list.tick", { id, ticked: box.checked }))) box.checked = ticked;
  }
  return (
    <li>
      <label class="tick grow">
        <input type="checkbox" checked={ticked} onChange={(event) => tick(event.currentTarget)} />
        <span>{capitalised(text)}</span>
      </label>
      <IconButton class="plain" icon="pencil" label={t.editThing(text)} onClick={onEdit} />
      <IconButton
        class="plain"
        icon="close"
        label={t.deleteThing(text)}
        onClick={() => act("list.remove", { list, id })}
      />
    </li>
  );
}

function List({ name: list, items }: ListView): JSX.Element {
  const t = words.value.lists;
  const [editing, setEditing] = useState<Item | "name">();
  const canSend = !!useView("chats")?.length;
  const [open, ticked] = [items.filter((item) => !item.ticked), items.filter((item) => item.ticked)];
  const { shown, search, rest } = useBrowsing([...open, ...ticked], (item) => item.text);
  const close = (): void => setEditing(undefined);
  const headingOf = ({ ticked, aisle }: Item): string =>
    ticked ? t.ticked : list === "shopping" ? (t.aisles[aisle ?? "other"] ?? aisle ?? "") : "";
  return (
    <>
      <Adder label={t.add} most={MAX_ITEM_LENGTH} onAdd={(text) => act("list.add", { list, items: [text] })} />
      {search}
      {!items.length && <Empty icon="list" title={t.empty} say={isBuiltIn(list) ? t.say[list] : t.say.named(list)} />}
      <div class={list === "shopping" ? "groups columns" : "groups"}>
        {grouped(shown, headingOf).map(([heading, some]) => (
          <section key={heading}>
            {heading && <h2 class="eyebrow">{heading}</h2>}
            <ul class="card rows">
              {some.map((item) => (
                <Row key={item.id} item={item} list={list} onEdit={() => setEditing(item)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {rest}
      <div class="buttons">
        {canSend && open.length > 0 && (
          <Button icon="plane" label={t.send} onClick={() => act("list.send", { list }, "told")} />
        )}
        {ticked.length > 0 && <Button label={t.sweep} onClick={() => act("list.clear", { list, ticked: true })} />}
        {open.length > 0 && <Button label={t.clear} onClick={() => act("list.clear", { list })} />}
        {!isBuiltIn(list) && <Button label={t.rename} onClick={() => setEditing("name")} />}
        {!isBuiltIn(list) && (
          <Button class="danger" label={t.drop} onClick={() => act("list.clear", { list, drop: true })} />
        )}
      </div>
      {editing === "name" && (
        <NameEditor
          title={t.rename}
          name={list}
          onClose={close}
          onName={(name) => act("list.rename", { list, name })}
        />
      )}
      {typeof editing === "object" && (
        <Editor title={t.editItem} onClose={close} onSave={({ text }) => act("list.edit", { id: editing.id, text })}>
          <Field label={t.item}>
            <input name="text" defaultValue={editing.text} maxLength={MAX_ITEM_LENGTH} required />
          </Field>
        </Editor>
      )}
    </>
  );
}

interface NameEditorProps {
  title: string;
  name?: string;
  onName(name: string): Promise<boolean>;
  onClose(): void;
}

function NameEditor({ name, onName, ...sheet }: NameEditorProps): JSX.Element {
  async function save({ name: given = "" }: Record<string, string>): Promise<boolean> {
    const saved = await onName(given);
    if (saved) go("lists", given.trim());
    return saved;
  }
  return (
    <Editor {...sheet} onSave={save}>
      <Field label={words.value.common.name}>
        <input name="name" defaultValue={name} maxLength={MAX_NAME_LENGTH} required />
      </Field>
    </Editor>
  );
}

export function Lists(): JSX.Element {
  const t = words.value;
  const lists = useView("lists") ?? [];
  const [naming, setNaming] = useState(false);
  const list = lists.find(({ name }) => name.toLowerCase() === currentPlace()?.toLowerCase()) ?? lists[0];
  const tabs = lists.map(({ name, items }) => ({
    at: name,
    label: titleOf(name),
    count: items.filter((item) => !item.ticked).length,
  }));
  return (
    <View title={t.nav.lists} tools={<Button icon="plus" label={t.lists.create} onClick={() => setNaming(true)} />}>
      {list && <Tabs view="lists" current={list.name} tabs={tabs} />}
      {list && <List key={list.name} {...list} />}
      {naming && (
        <NameEditor
          title={t.lists.create}
          onClose={() => setNaming(false)}
          onName={(name) => act("list.add", { list: name, create: true })}
        />
      )}
    </View>
  );
}
