import type { JSX } from "preact";
import type { Departure } from "../../core/web.ts";
import { capitalised, momentOf } from "../format.ts";
import { useFetched } from "../use-fetched.ts";
import { Empty, useBrowsing } from "../views/view.tsx";
import { words } from "../words/index.ts";

export function Departures(): JSX.Element {
  const t = words.value.privacy;
  const departures = useFetched<Departure[]>("privacy", "privacy");
  const { shown, search, rest } = useBrowsing(departures ?? [], ({ host, purpose }) => `${host} ${purpose}`);
  return (
    <section class="stack tight">
      <h2>{t.title}</h2>
      {departures?.length === 0 ? <Empty icon="shield" title={t.empty} hint={t.hint} /> : <p class="hint">{t.hint}</p>}
      {search}
      <ul class="card rows">
        {shown.map(({ host, purpose, kind, count, firstMs, lastMs }) => (
          <li key={`${firstMs} ${kind} ${host} ${purpose}`}>
            <p class="grow">
              <strong>
                {host} <span class="tag">{t.kinds[kind](count)}</span>
              </strong>
              <span class="hint">
                {capitalised(purpose)} · {momentOf(lastMs)}
              </span>
            </p>
          </li>
        ))}
      </ul>
      {rest}
    </section>
  );
}
