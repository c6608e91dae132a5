import type { JSX } from "preact";
import type { TurnView } from "../../core/web.ts";
import { measured } from "../format.ts";
import { words } from "../words/index.ts";
import { Excerpt } from "./question.tsx";

const STAGES = ["waitMs", "recogniseMs", "understandMs", "actMs"] as const;

const shown = (ms: number): string =>
  ms < 1000 ? measured(ms < 10 ? ms : Math.round(ms), "millisecond") : measured(ms / 1000, "second");

function Spent({ spent }: Pick<TurnView, "spent">): JSX.Element {
  const t = words.value.turn;
  const stages = STAGES.flatMap((stage) => (spent[stage] === undefined ? [] : { stage, ms: spent[stage] }));
  return (
    <>
      <div class="spent" aria-hidden="true">
        {stages.map(({ stage, ms }) => (
          <i key={stage} data-stage={stage} style={{ flexGrow: 1 + 100 * ms }} />
        ))}
      </div>
      <ul class="legend">
        {stages.map(({ stage, ms }) => (
          <li key={stage}>
            <i data-stage={stage} />
            {t.stages[stage]} <b>{shown(ms)}</b>
          </li>
        ))}
        {spent.firstPartMs !== undefined && (
          <li>
            {t.stages.firstPartMs} <b>{shown(spent.firstPartMs)}</b>
          </li>
        )}
      </ul>
    </>
  );
}

export function TurnDetails({ turn }: { turn: TurnView }): JSX.Element {
  const t = words.value.turn;
  return (
    <dl class="facts">
      <dt>{t.request}</dt>
      <dd>
        {turn.text || t.button} <span class="tag">{t.via[turn.via]}</span>
      </dd>
      <dt>{t.route}</dt>
      <dd>{t.routes[turn.route]}</dd>
      <dt>{t.actions}</dt>
      <dd>
        {!turn.actions.length && t.none}
        {turn.actions.map(({ id, slots, ok }, n) => (
          <div key={`${n} ${id}`} class="call">
            <code>{id}</code> <span class={ok ? "tag ok" : "tag fail"}>{ok ? t.done : t.notDone}</span>
            {Object.entries(slots).map(([name, value]) => (
              <code key={name} class="slot">
                {name}: {JSON.stringify(value)}
              </code>
            ))}
          </div>
        ))}
      </dd>
      <dt>{t.reply}</dt>
      <dd>
        {turn.reply || t.none}
        {turn.preview && <Excerpt {...turn.preview} />}
      </dd>
      <dt>{t.time}</dt>
      <dd>
        <Spent spent={turn.spent} />
      </dd>
    </dl>
  );
}
