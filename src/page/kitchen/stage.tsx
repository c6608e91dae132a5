import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TurnView } from "../../core/web.ts";
import { capitalised } from "../format.ts";
import { levels, link, minuteMs, speaker } from "../live.ts";
import { Button } from "../parts/form.tsx";
import { Question } from "../parts/question.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { TurnDetails } from "../parts/turn-details.tsx";
import { microphoneLevel } from "../sound/microphone.ts";
import { recording } from "../sound/recorder.ts";
import { hush, speak, voiceLevel, voicing } from "../sound/voice.ts";
import { ask, asking, exchange, interrupt } from "../talk.ts";
import { words } from "../words/index.ts";
import { Orb, type OrbState } from "./orb.tsx";

/** A room is never silent, so the orb rests below this level. */
const FLOOR = 0.25;
/** Past these lengths, a reply is set smaller. */
const [SHORT, LONG] = [60, 150];

const state = computed((): OrbState => {
  const { phase, muted } = speaker.value!.status;
  if (link.value !== "up") return "offline";
  if (recording.value === "yes") return "listening";
  if (asking.value) return "thinking";
  if (voicing.value) return "speaking";
  return phase === "idle" && muted ? "muted" : phase;
});

const level = computed(() => {
  const heard = () => (recording.value === "yes" ? microphoneLevel.value : levels.value.microphone);
  const said = () => (voicing.value ? voiceLevel.value : levels.value.speaker);
  const raw = state.value === "listening" ? heard() : state.value === "speaking" ? said() : 0;
  return Math.min(1, Math.max(0, 1.8 * (raw - FLOOR)));
});

function Reply({ text }: { text: string }): JSX.Element {
  const lit =
    voicing.value?.text === text
      ? voicing.value
      : speaker.value!.status.phase === "speaking"
        ? exchange.value.lit
        : undefined;
  const said = lit ? text.slice(lit.from, lit.to) : "";
  const from = (lit?.from ?? 0) + said.length - said.trimStart().length;
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    if (lit?.from) mark.current?.scrollIntoView({ block: "nearest" });
  }, [lit?.from]);
  return (
    <p class="reply" data-length={text.length > LONG ? "long" : text.length > SHORT ? "middling" : "short"}>
      {lit ? (
        <span class="unlit">
          {text.slice(0, from)}
          <mark ref={mark}>{said.trim()}</mark>
          {text.slice(from + said.trim().length)}
        </span>
      ) : (
        text
      )}
    </p>
  );
}

function Invitation(): JSX.Element {
  const t = words.value.kitchen;
  const { sound, status, wakePhrases } = speaker.value!;
  const hears = sound.microphone || sound.handsFree;
  const example = t.examples[(minuteMs.value / 60_000) % t.examples.length]!;
  if (state.value !== "idle")
    return (
      <>
        <p class="reply">{t.states[state.value]}</p>
        {state.value === "muted" && <p class="heard">{status.mutedAtSpeaker ? t.mutedAtSpeaker : t.mutedHint}</p>}
      </>
    );
  return (
    <>
      <p class="reply">{hears ? t.say(capitalised(wakePhrases[0] ?? "")) : t.noMicrophone}</p>
      <p class="heard">{t.tryThis(example)}</p>
    </>
  );
}

export function Stage(): JSX.Element {
  const t = words.value;
  const [opened, setOpened] = useState<TurnView>();
  const { heard, reply, turn } = recording.value === "yes" || state.value === "offline" ? {} : exchange.value;
  return (
    <section class="stage" aria-label={t.kitchen.talk} data-asks={!!turn?.decisions.length}>
      <Orb state={state.value} level={level} />
      <div class="said">
        <p class="unseen">{t.kitchen.states[state.value]}</p>
        {heard && <p class="heard">{t.common.quoted(capitalised(heard))}</p>}
        {reply && <Reply text={reply} />}
        {!heard && !reply && <Invitation />}
        {/* A screen reader hears a reply once, whole, and only if it was asked for here. */}
        <p class="unseen" aria-live="polite">
          {exchange.value.own && turn?.reply}
        </p>
        {turn && turn.decisions.length > 0 && (
          <Question turn={turn} onDecide={(decision) => ask({ decision, turn: turn.id }, t.decisions[decision])} />
        )}
        <div class="buttons afterwards">
          {asking.value && <Button class="plain" icon="close" label={t.common.cancel} onClick={interrupt} />}
          {turn && reply && (
            <Button
              class="plain"
              icon={voicing.value ? "stop" : "sound"}
              label={voicing.value ? t.kitchen.hush : t.kitchen.play}
              onClick={() => (voicing.value ? hush() : speak(reply))}
            />
          )}
          {turn && <Button class="plain" icon="pulse" label={t.turn.title} onClick={() => setOpened(turn)} />}
        </div>
      </div>
      {opened && (
        <Sheet title={t.turn.title} wide onClose={() => setOpened(undefined)}>
          <TurnDetails turn={opened} />
        </Sheet>
      )}
    </section>
  );
}
