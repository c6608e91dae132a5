import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WakeTrial as Trial, WakeAdvice } from "../../core/web.ts";
import { api } from "../api.ts";
import { onLive } from "../live.ts";
import { complain } from "../notices.ts";
import { Button } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";
import { LevelMeter } from "./level-meter.tsx";

const TYPING_PAUSE_MS = 500;

/** Tries the last of the phrases that have been typed, without saving it. */
export function WakeTrial({ phrases }: { phrases: string }): JSX.Element {
  const t = words.value.wake;
  const phrase =
    phrases
      .split(",")
      .findLast((each) => each.trim())
      ?.trim() ?? "";
  const [advice, setAdvice] = useState<string>();
  const [stage, setStage] = useState<"off" | "starting" | "on">("off");
  const [heard, setHeard] = useState(0);
  const isWanted = stage !== "off";

  useEffect(() => {
    setAdvice(undefined);
    setStage("off");
    setHeard(0);
    if (!phrase) return;
    const controller = new AbortController();
    const consult = () =>
      api<WakeAdvice>("POST", "wake/advice", { body: { phrase }, signal: controller.signal }).then(
        (answer) => setAdvice(answer.advice),
        (error: Error) => controller.signal.aborted || setAdvice(error.message),
      );
    const timer = setTimeout(consult, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [phrase]);

  useEffect(() => {
    if (!isWanted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    setHeard(0);
    const begun = api<Trial>("POST", "wake/trial", { body: { phrase } }).then(
      ({ seconds }) => {
        if (isOver) return;
        setStage("on");
        timer = setTimeout(() => setStage("off"), 1000 * seconds);
      },
      (error) => setStage(complain(error) ?? "off"),
    );
    const stop = onLive((event) => event.type === "wake" && event.trial && setHeard((count) => count + 1));
    return () => {
      isOver = true;
      stop();
      clearTimeout(timer);
      begun.then(() => api("DELETE", "wake/trial")).catch(() => {});
    };
  }, [isWanted]);

  return (
    <div class="trial stack tight">
      <div class="buttons">
        <Button
          icon={isWanted ? "stop" : "mic"}
          disabled={!phrase}
          label={isWanted ? t.stop : t.try(phrase)}
          onClick={() => setStage(isWanted ? "off" : "starting")}
        />
        <p role="status" class={heard ? "finding ok" : "hint"}>
          {heard > 0 && <Icon name="check" />}
          {heard ? t.heard(heard) : { off: "", starting: t.starting, on: t.say(phrase) }[stage]}
        </p>
      </div>
      {stage === "on" && <LevelMeter />}
      {advice && (
        <p class="finding warn">
          <Icon name="warn" />
          {advice}
        </p>
      )}
    </div>
  );
}
