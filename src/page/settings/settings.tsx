import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SettingView } from "../../core/web.ts";
import { act } from "../act.ts";
import { Button } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { currentPlace, linkTo } from "../route.ts";
import { useFetched } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { Backup } from "./backup.tsx";
import { Chats } from "./chats.tsx";
import { Clients } from "./clients.tsx";
import { GroupCard } from "./group-card.tsx";
import { groupOf, SECTIONS, type Section } from "./groups.ts";
import { Health } from "./health.tsx";
import { Departures } from "./privacy.tsx";

/** What a section has besides settings. */
const BEFORE: Partial<Record<Section, ComponentType>> = { access: Clients, health: Health, backup: Backup };
const AFTER: Partial<Record<Section, ComponentType<{ settings: SettingView[] }>>> = {
  telegram: Chats,
  privacy: Departures,
};

export function Settings(): JSX.Element {
  const { nav, settings: t } = words.value;
  const fetched = useFetched<SettingView[]>("settings", "settings");
  const [settings, setSettings] = useState<SettingView[]>([]);
  useLayoutEffect(() => setSettings(fetched ?? []), [fetched]);
  const sections = Object.keys(SECTIONS) as Section[];
  const chosen = sections.find((each) => each === currentPlace());
  const section = chosen ?? "voice";
  const isOn = (flag: string): boolean => settings.some(({ key, value }) => key === flag && value === "true");
  const [Before, After] = [BEFORE[section], AFTER[section]];
  return (
    <div class="view settings" data-chosen={!!chosen}>
      <h1>{nav.settings}</h1>
      <nav class="sections" aria-label={nav.settings}>
        {sections.map((each) => (
          <a key={each} href={linkTo("settings", each)} aria-current={each === section ? "true" : undefined}>
            <Icon name={SECTIONS[each].icon} />
            {t.sections[each]}
          </a>
        ))}
        {isOn("system.portal") && (
          <a href="/setup">
            <Icon name="wifi" />
            {t.setup}
          </a>
        )}
      </nav>
      <div class="section" key={section}>
        <a class="button plain back" href={linkTo("settings")}>
          <Icon name="left" />
          {t.all}
        </a>
        {settings.some(({ pending }) => pending) && (
          <div class="card padded buttons">
            <p class="grow">{t.waiting}</p>
            {isOn("system.power") && <Button label={t.restartNow} onClick={() => act("system.restart", {}, "told")} />}
          </div>
        )}
        {Before && <Before />}
        {SECTIONS[section].groups.map((group) => {
          const own = settings.filter(({ key }) => groupOf(key) === group);
          return own.length > 0 && <GroupCard key={group} group={group} settings={own} onSaved={setSettings} />;
        })}
        {After && <After settings={settings} />}
      </div>
    </div>
  );
}
