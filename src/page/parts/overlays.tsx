import type { JSX } from "preact";
import { act, question } from "../act.ts";
import { capitalised } from "../format.ts";
import { speaker } from "../live.ts";
import { notice } from "../notices.ts";
import { needsHttps } from "../sound/microphone.ts";
import { words } from "../words/index.ts";
import { Certificate } from "./certificate.tsx";
import { Button, IconButton } from "./form.tsx";
import { Icon } from "./icon.tsx";
import { Question } from "./question.tsx";
import { Sheet } from "./sheet.tsx";

/** Across the top of every view, for as long as anything rings. */
export function Ringing(): JSX.Element | null {
  const t = words.value.ringing;
  const { rings } = speaker.value!;
  if (!rings.length) return null;
  return (
    <div class="ringing">
      <Icon name="bell" />
      <p role="alert">{rings.map(({ kind, name }) => capitalised(t.of(kind, name))).join(" · ")}</p>
      <div class="buttons">
        {rings.some(({ kind }) => kind !== "timer") && (
          <Button class="large" label={t.snooze} onClick={() => act("alarm.snooze", {}, "told")} />
        )}
        <Button class="large stop" label={t.stop} onClick={() => act("stop", {}, "quiet")} />
      </div>
    </div>
  );
}

export function Overlays(): JSX.Element {
  const t = words.value;
  const [told, asked] = [notice.value, question.value];
  return (
    <>
      <div class="notices" role="status">
        {told && (
          <div class={told.trouble ? "notice troubled" : "notice"}>
            {told.trouble && <Icon name="warn" />}
            <p>{told.text}</p>
            {told.undo !== undefined && (
              <Button class="plain" label={t.common.undo} onClick={() => act("undo", { id: told.undo }, "told")} />
            )}
            <IconButton
              class="plain"
              icon="close"
              label={t.common.dismiss}
              onClick={() => (notice.value = undefined)}
            />
          </div>
        )}
      </div>
      {asked && (
        <Sheet title={asked.turn.reply} wide={!!asked.turn.preview} onClose={() => asked.decide("no")}>
          <Question turn={asked.turn} onDecide={asked.decide} />
        </Sheet>
      )}
      {needsHttps.value && (
        <Sheet title={t.certificate.title} onClose={() => (needsHttps.value = false)}>
          <Certificate />
        </Sheet>
      )}
    </>
  );
}
