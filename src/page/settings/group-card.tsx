import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding, SettingChanges, SettingsSaved, SettingView } from "../../core/web.ts";
import { api } from "../api.ts";
import { complain, tell } from "../notices.ts";
import { Button, Form } from "../parts/form.tsx";
import { words } from "../words/index.ts";
import { Findings } from "./findings.tsx";
import { type Group, isRare } from "./groups.ts";
import { SettingRow } from "./setting-row.tsx";
import { WakeTrial } from "./wake-trial.tsx";

interface CardProps {
  group: Group;
  settings: SettingView[];
  onSaved(settings: SettingView[]): void;
}

export function GroupCard({ group, settings, onSaved }: CardProps): JSX.Element {
  const { common, settings: t } = words.value;
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [tested, setTested] = useState<Finding[] | "waiting">();
  const changes = Object.fromEntries(
    settings.flatMap(({ key, value }) =>
      typed[key] === undefined || typed[key] === value ? [] : [[key, typed[key] || null]],
    ),
  );
  const isEdited = Object.keys(changes).length > 0;
  // A server that few people have gets its button once it has an address.
  const testable = settings.filter(({ key, value }) => group !== "consent" && (!isRare(key) || (typed[key] ?? value)));
  const parts = [...new Set(testable.flatMap(({ test }) => test ?? []))];

  async function save(body: SettingChanges): Promise<boolean> {
    const saved = await api<SettingsSaved>("PATCH", "settings", { body }).catch(complain);
    if (!saved) return false;
    onSaved(saved.settings);
    setTyped((was) => Object.fromEntries(Object.entries(was).filter(([key]) => !(key in body))));
    setTested(undefined);
    const dropped = saved.cleared.map((key) => t.keys[key]?.[0] ?? key);
    const waits = saved.settings.some(({ key, pending }) => pending && key in body);
    tell({ text: dropped.length ? t.cleared(dropped) : waits ? t.savedForRestart : t.saved });
    return true;
  }
  async function test(): Promise<void> {
    if (isEdited && !(await save(changes))) return;
    setTested("waiting");
    setTested(
      (await Promise.all(parts.map((part) => api<Finding[]>("POST", `tests/${part}`))).catch(complain))?.flat(),
    );
  }
  const rowOf = (setting: SettingView): JSX.Element => (
    <SettingRow
      key={setting.key}
      setting={setting}
      typed={typed[setting.key]}
      onSave={save}
      onType={(value) => setTyped((was) => ({ ...was, [setting.key]: value }))}
    />
  );
  const rare = settings.filter(({ key }) => isRare(key));
  const phrases = typed["wake.phrases"] ?? settings.find(({ key }) => key === "wake.phrases")?.value;
  const [title, hint] = t.groups[group];

  return (
    <section class="stack tight">
      <h2>{title}</h2>
      {hint && <p class="hint">{hint}</p>}
      <Form class="card settings-card" onSend={async () => isEdited && save(changes).then(() => false)}>
        {settings
          .filter(({ key }) => !isRare(key))
          .map((setting) => [
            rowOf(setting),
            setting.key === "wake.phrases" && <WakeTrial key="trial" phrases={phrases!} />,
          ])}
        {rare.length > 0 && (
          <details>
            <summary>{t.rare}</summary>
            {rare.map(rowOf)}
          </details>
        )}
        <div role="status">
          {Array.isArray(tested) &&
            (tested.length ? <Findings findings={tested} /> : <p class="finding hint">{t.nothingToTest}</p>)}
        </div>
        {(parts.length > 0 || isEdited) && (
          <div class="buttons end card-foot" data-edited={isEdited}>
            {parts.length > 0 && (
              <Button
                class="apart"
                icon="pulse"
                disabled={tested === "waiting"}
                label={tested === "waiting" ? t.testing : isEdited ? t.saveAndTest : t.test}
                onClick={test}
              />
            )}
            {isEdited && <Button label={common.cancel} onClick={() => setTyped({})} />}
            {isEdited && (
              <button type="submit" class="button primary">
                {common.save}
              </button>
            )}
          </div>
        )}
      </Form>
    </section>
  );
}
