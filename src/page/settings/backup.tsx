import type { JSX } from "preact";
import type { Imported, UpdateTaken } from "../../core/web.ts";
import { session } from "../api.ts";
import { Done, Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";
import { UploadCard } from "./upload-card.tsx";

export function Backup(): JSX.Element {
  const { backup: t, settings, update } = words.value;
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
      <UploadCard<Imported>
        title={t.restore}
        hint={t.restoreHint}
        label={t.choose}
        accept=".json,application/json"
        path="restore"
        limit="backupBytes"
      >
        {({ counts, settings: { restored, left } }) => (
          <>
            <Done text={t.added(Object.values(counts).reduce((sum, count) => sum + count, 0))} />
            {restored.length > 0 && <p class="hint">{t.restored(named(restored))}</p>}
            {left.length > 0 && <p class="hint">{t.left(named(left))}</p>}
          </>
        )}
      </UploadCard>
      {/* A phone greys out every file if it is asked for an ending that it does not know. */}
      {session.value!.updates && (
        <UploadCard<UpdateTaken>
          title={update.title}
          hint={update.hint}
          label={update.choose}
          accept="*/*"
          path="update"
        >
          {({ version }) => <Done text={update.taken(version)} />}
        </UploadCard>
      )}
    </>
  );
}
