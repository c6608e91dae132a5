import type { JSX } from "preact";
import type { Finding } from "../../core/web.ts";
import { capitalised } from "../format.ts";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";

export function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  const t = words.value.health;
  return (
    <ul class="findings">
      {findings.map(({ part, status, detail, mend }) => (
        <li key={`${part} ${detail}`} class={`finding ${status}`}>
          <Icon name={status === "ok" ? "check" : "warn"} />
          <p>
            <strong>
              {capitalised(part)}
              <span class="unseen">: {t.statuses[status]}</span>
            </strong>
            <span class="hint">{capitalised(detail)}</span>
            {mend && <span>{mend}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}
