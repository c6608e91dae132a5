import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Device } from "../../core/home.ts";
import { act } from "../act.ts";
import { capitalised } from "../format.ts";
import { speaker } from "../live.ts";
import { Field } from "../parts/form.tsx";
import { Editor } from "../parts/sheet.tsx";
import { linkTo } from "../route.ts";
import { useView } from "../use-fetched.ts";
import { locale, words } from "../words/index.ts";
import { DeviceCard } from "./device.tsx";
import { Empty, grouped, useBrowsing, View } from "./view.tsx";

const roomOf = ({ room }: Device): string => capitalised(room ?? "");

/** The speaker's own room comes first, and devices with no room last. */
function inOrder(devices: Device[], here: string): Device[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true, sensitivity: "base" });
  const rank = ({ room }: Device): number => (room ? Math.abs(compare(room, here)) : 2);
  return devices.toSorted(
    (a, b) => rank(a) - rank(b) || compare(a.room ?? "", b.room ?? "") || compare(a.name, b.name),
  );
}

export function Home(): JSX.Element {
  const { nav, home: t } = words.value;
  const devices = useView("devices");
  const here = speaker.value!.room;
  const sorted = useMemo(() => inOrder(devices ?? [], here), [devices, here]);
  const [editing, setEditing] = useState<Device>();
  const { shown, search, rest } = useBrowsing(sorted, ({ name, room, aliases }) => [name, room, aliases].join(" "));

  function save(id: string, { room = "", aliases = "" }: Record<string, string>): Promise<boolean> {
    const names = aliases.split(",").flatMap((alias) => alias.trim() || []);
    return act("home.name", {
      id,
      reset: true,
      room: room.trim() || undefined,
      aliases: names.length ? names : undefined,
    });
  }
  return (
    <View title={nav.home}>
      {sorted.length > 0 && <p class="hint">{t.editHint}</p>}
      {search}
      {devices?.length === 0 && (
        <Empty icon="bulb" title={t.empty} hint={t.hint} say={t.say}>
          <a class="button primary" href={linkTo("settings", "home")}>
            {t.connect}
          </a>
        </Empty>
      )}
      <div class="groups columns">
        {grouped(shown, roomOf).map(([room, some]) => (
          <section key={room}>
            <h2 class="eyebrow">{room || t.noRoom}</h2>
            <ul class="card rows">
              {some.map((device) => (
                <DeviceCard key={device.id} device={device} onEdit={() => setEditing(device)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {rest}
      {editing && (
        <Editor
          title={capitalised(editing.name)}
          onClose={() => setEditing(undefined)}
          onSave={(fields) => save(editing.id, fields)}
        >
          <Field label={t.room}>
            <input name="room" list="rooms" defaultValue={editing.room} maxLength={100} />
          </Field>
          <datalist id="rooms">
            {[...new Set(sorted.flatMap(({ room }) => room ?? []))].map((room) => (
              <option key={room} value={room} />
            ))}
          </datalist>
          <Field label={t.aliases}>
            <input name="aliases" defaultValue={editing.aliases?.join(", ")} />
          </Field>
        </Editor>
      )}
    </View>
  );
}
