import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Imported } from "../../core/web.ts";
import { checkSize, session, upload } from "../api.ts";
import { complain } from "../notices.ts";
import { FilePicker } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";
import { Update } from "./update.tsx";

export function Backup(): JSX.Element {
  const { backup: t, settings } = words.value;
  const [progress, setProgress] = useState<number | Imported>();
  async function restore([file]: File[]): Promise<void> {
    try {
      checkSize(file!, "backupBytes");
      setProgress(await upload<Imported>("restore", file!, setProgress));
    } catch (error) {
      setProgress(complain(error));
    }
  }
  const named = (keys: string[]): string[] => keys.map((key) => settings.keys[key]?.[0] ?? key);
  return (
    <>
      <section class="card padded stack tight">
        <h2>{t.save}</h2>
        <p class="hint">{t.saveHint}</p>
        <div class="buttons">
          <a class="button primary" href="/api/backup" download>
            <Icon name="download" />
            {t.download}
          </a>
        </div>
      </section>
      <section class="card padded stack tight">
        <h2>{t.restore}</h2>
        <p class="hint">{t.restoreHint}</p>
        <div class="buttons">
          <FilePicker label={t.choose} accept=".json,application/json" onFiles={restore} />
        </div>
        {typeof progress === "number" && <progress aria-label={t.restore} value={progress} />}
        <div role="status">
          {typeof progress === "object" && (
            <>
              <p class="finding ok">
                <Icon name="check" />
                {t.added(Object.values(progress.counts).reduce((sum, count) => sum + count, 0))}
              </p>
              {progress.settings.restored.length > 0 && (
                <p class="hint">{t.restored(named(progress.settings.restored))}</p>
              )}
              {progress.settings.left.length > 0 && <p class="hint">{t.left(named(progress.settings.left))}</p>}
              {progress.settings.byHand.length > 0 && <p class="hint">{t.byHand(named(progress.settings.byHand))}</p>}
            </>
          )}
        </div>
      </section>
      {session.value!.updates && <Update />}
    </>
  );
}
