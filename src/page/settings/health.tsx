import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../core/web.ts";
import { api } from "../api.ts";
import { complain } from "../notices.ts";
import { Button } from "../parts/form.tsx";
import { words } from "../words/index.ts";
import { Findings } from "./findings.tsx";
import { LevelMeter } from "./level-meter.tsx";

const WORST_FIRST = ["fail", "warn", "ok"];

export function Health(): JSX.Element {
  const t = words.value.health;
  const [findings, setFindings] = useState<Finding[] | "waiting" | undefined>("waiting");
  async function examine(): Promise<void> {
    setFindings("waiting");
    setFindings(await api<Finding[]>("GET", "health").catch(complain));
  }
  useEffect(() => void examine(), []);
  const found = Array.isArray(findings)
    ? findings.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status))
    : undefined;
  return (
    <>
      <section class="stack tight">
        <h2>{t.level}</h2>
        <div class="card padded">
          <LevelMeter />
        </div>
      </section>
      <section class="stack tight">
        <div class="view-head">
          <h2 aria-live="polite">
            {findings === "waiting"
              ? t.checking
              : found
                ? t.verdict(found.filter(({ status }) => status !== "ok").length)
                : t.unchecked}
          </h2>
          <Button icon="pulse" label={t.again} disabled={findings === "waiting"} onClick={examine} />
        </div>
        {found && (
          <div class="card">
            <Findings findings={found} />
          </div>
        )}
      </section>
    </>
  );
}
