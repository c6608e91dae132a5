import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { session } from "../api.ts";
import { FilePicker, Switch } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { useDrop } from "../parts/use-drop.ts";
import { audio } from "../sound/context.ts";
import { handsFree } from "../sound/hands-free.ts";
import { mayListen } from "../sound/microphone.ts";
import { cancelRecording, finishRecording, recording, startRecording } from "../sound/recorder.ts";
import { hush } from "../sound/voice.ts";
import { ask, playsReplies, sendRecording } from "../talk.ts";
import { words } from "../words/index.ts";

/** A shorter press is a tap, which records until the next one. */
const TAP_MS = 350;

function HoldToTalk(): JSX.Element {
  const t = words.value.kitchen;
  const pressedMs = useRef<number | undefined>(undefined);
  const releasedMs = useRef(-Infinity);
  const toggle = (): unknown => (recording.value === "no" ? startRecording() : finishRecording());
  function press({ timeStamp }: Event): void {
    pressedMs.current = timeStamp;
    toggle();
  }
  function release({ timeStamp }: Event): void {
    if (pressedMs.current === undefined) return;
    if (timeStamp - pressedMs.current > TAP_MS) finishRecording();
    pressedMs.current = undefined;
    releasedMs.current = timeStamp;
  }
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") cancelRecording();
      const isOnButton = event.target === button.current;
      const isOnNothing = (event.target as Element).matches("body, main");
      if (!(event.key === " " && (isOnButton || isOnNothing)) && !(event.key === "Enter" && isOnButton)) return;
      event.preventDefault();
      if (event.type === "keyup") release(event);
      else if (!event.repeat) press(event);
    };
    const controller = new AbortController();
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey, { signal: controller.signal });
    return () => {
      controller.abort();
      cancelRecording();
    };
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="talk"
      aria-label={t.hold}
      title={t.hold}
      aria-pressed={recording.value === "yes"}
      onPointerDown={(event) => {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press(event);
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A screen reader clicks without pressing.
      onClick={({ timeStamp }) => timeStamp - releasedMs.current > TAP_MS && toggle()}
    >
      <Icon name={recording.value === "yes" ? "stop" : "mic"} />
    </button>
  );
}

const sendFirst = ([file]: File[]): unknown => file && sendRecording(file);

export function Composer(): JSX.Element {
  const t = words.value.kitchen;
  const [text, setText] = useState("");
  useDrop(sendFirst);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await ask({ text }, text))) setText((since) => since || text);
  }
  function switchHandsFree(on: boolean): void {
    audio();
    handsFree.value = on && mayListen();
  }
  return (
    <div class="composer">
      <div class="ways">
        <form onSubmit={send}>
          <input
            aria-label={t.type}
            placeholder={t.type}
            value={text}
            maxLength={session.value!.limits.textLength}
            autocomplete="off"
            enterkeyhint="send"
            onInput={(event) => setText(event.currentTarget.value)}
          />
          {text ? (
            <button type="submit" class="round primary" aria-label={t.send}>
              <Icon name="send" />
            </button>
          ) : (
            <FilePicker round label={t.upload} accept="audio/*,video/*,.opus,.m4a,.amr" onFiles={sendFirst} />
          )}
        </form>
        <HoldToTalk />
      </div>
      <div class="switches">
        <Switch labelled label={t.handsFree} on={handsFree.value} onSwitch={switchHandsFree} />
        <Switch
          labelled
          label={t.playsReplies}
          on={playsReplies.value}
          onSwitch={(on) => {
            playsReplies.value = on;
            hush();
          }}
        />
      </div>
    </div>
  );
}
