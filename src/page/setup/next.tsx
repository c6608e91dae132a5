import type { JSX } from "preact";
import type { SetupView } from "../../core/setup.ts";
import { Card } from "./field.tsx";
import { words } from "./language.ts";

export interface Plan {
  /** Of the network to join, if any. */
  ssid: string | undefined;
  phrase: string | undefined;
}

/** Shown before the button is pressed too, since a sign-in sheet closes as soon as the hotspot goes. */
export function Next({ view, plan }: { view: SetupView; plan: Plan }): JSX.Element {
  const t = words.value.next;
  const hotspot = view.phase === "hotspot";
  const joins = plan.ssid !== undefined;
  return (
    <Card title={t.title}>
      <ol class="steps">
        {hotspot && <li>{t.closes}</li>}
        {joins && <li>{t.listen}</li>}
        {(joins || view.known || view.link) && (
          <li>
            {t.open[0]}
            {hotspot ? <b>{view.host}</b> : <a href={`http://${view.host}/`}>{view.host}</a>}
            {t.open[1]}
          </li>
        )}
        {plan.phrase && <li>{t.talk(plan.phrase)}</li>}
      </ol>
      {joins && <p class="hint">{hotspot ? t.retry(view.hotspot) : t.back}</p>}
    </Card>
  );
}
