import type { JSX } from "preact";
import { levels, speaker } from "../live.ts";
import { words } from "../words/index.ts";

export function LevelMeter(): JSX.Element {
  const t = words.value.health;
  const { sound, status } = speaker.value!;
  if (status.muted) return <p class="hint">{words.value.kitchen.mutedHint}</p>;
  if (!sound.microphone && !sound.handsFree) return <p class="hint">{t.noMicrophone}</p>;
  const percent = Math.round(100 * levels.value.microphone);
  return (
    // biome-ignore lint/a11y/useSemanticElements: browsers do not agree on how a meter element is styled
    <div class="meter" role="meter" aria-label={t.level} aria-valuenow={percent} aria-valuemin={0} aria-valuemax={100}>
      <i style={{ width: `${percent}%` }} />
    </div>
  );
}
