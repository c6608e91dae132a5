import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { capitalised, timeOf } from "../format.ts";
import { turns } from "../live.ts";
import { complain } from "../notices.ts";
import { Button, Switch } from "../parts/form.tsx";
import { TurnDetails } from "../parts/turn-details.tsx";
import { words } from "../words/index.ts";
import { Empty, useBrowsing, View } from "./view.tsx";

export function History(): JSX.Element {
  const { nav, history: t, turn: about } = words.value;
  const [all, setAll] = useState(false);
  const wanted = turns.value.filter(({ text }) => all || text).reverse();
  const { shown, search, rest } = useBrowsing(wanted, ({ text, reply }) => `${text} ${reply}`);
  const isEmpty = !turns.value.length;
  return (
    <View
      title={nav.history}
      tools={!isEmpty && <Button icon="bin" label={t.clear} onClick={() => api("DELETE", "turns").catch(complain)} />}
    >
      {isEmpty ? <Empty icon="history" title={t.empty} hint={t.hint} /> : <p class="hint">{t.hint}</p>}
      {turns.value.some(({ text }) => !text) && <Switch labelled label={t.withButtons} on={all} onSwitch={setAll} />}
      {search}
      <ul class="card rows">
        {shown.map((turn) => (
          <li key={turn.id}>
            <details class="turn grow">
              <summary>
                <span class="grow">
                  <strong>{capitalised(turn.text) || turn.reply || about.button}</strong>
                  <span class="hint">{turn.text ? turn.reply : turn.reply && about.button}</span>
                </span>
                <span class="hint when">{timeOf(turn.atMs)}</span>
              </summary>
              <TurnDetails turn={turn} />
            </details>
          </li>
        ))}
      </ul>
      {rest}
    </View>
  );
}
