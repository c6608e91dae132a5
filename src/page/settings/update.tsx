import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { UpdateTaken } from "../../core/web.ts";
import { upload } from "../api.ts";
import { complain } from "../notices.ts";
import { FilePicker } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";

export function Update(): JSX.Element {
  const t = words.value.update;
  const [progress, setProgress] = useState<number | UpdateTaken>();
  const send = ([file]: File[]) => upload<UpdateTaken>("update", file!, setProgress).catch(complain).then(setProgress);
  return (
    <section class="card padded stack tight">
      <h2>{t.title}</h2>
      <p class="hint">{t.hint}</p>
      <div class="buttons">
        {/* A phone greys out every file if it is asked for an ending that it does not know. */}
        <FilePicker label={t.choose} accept="*/*" onFiles={send} />
      </div>
      {typeof progress === "number" && <progress aria-label={t.title} value={progress} />}
      <div role="status">
        {typeof progress === "object" && (
          <p class="finding ok">
            <Icon name="check" />
            {t.taken(progress.version)}
          </p>
        )}
      </div>
    </section>
  );
}
