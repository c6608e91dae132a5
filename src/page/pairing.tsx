import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Announced } from "../core/web.ts";
import { api } from "./api.ts";
import { Orb } from "./kitchen/orb.tsx";
import { connect } from "./live.ts";
import { Field, Form } from "./parts/form.tsx";
import { words } from "./words/index.ts";

const DEVICES = /iPhone|iPad|Android|CrOS|Windows|Mac|Linux(?!; Android)/;

export function Pairing(): JSX.Element {
  const t = words.value.pairing;
  const [step, setStep] = useState<"start" | "said" | "unsaid" | "given">("start");
  const [trouble, setTrouble] = useState("");

  async function attempt(work: () => Promise<void>): Promise<boolean> {
    setTrouble("");
    await work().catch((error: Error) => setTrouble(error.message));
    return false;
  }
  const announce = (): Promise<boolean> =>
    attempt(async () => setStep((await api<Announced>("POST", "pairing")).audible ? "said" : "unsaid"));
  const answer = ({ code = "", name }: Record<string, string>): Promise<boolean> =>
    attempt(async () => {
      await api("POST", "pairing/answer", { body: { code, name: name || undefined } });
      if (location.search === "?setup") location.replace("/setup");
      else await connect();
    });

  return (
    <main class="door">
      <Orb state="idle" />
      <h1>{t.title}</h1>
      <p aria-live="polite">{t.steps[step]}</p>
      {step === "unsaid" && <code>skillet web pair</code>}
      {step !== "start" && (
        <Form onSend={answer} class="stack">
          <Field label={t.code}>
            <input name="code" class="code" inputMode="numeric" autocomplete="one-time-code" maxLength={24} required />
          </Field>
          <Field label={t.name}>
            <input name="name" maxLength={60} defaultValue={DEVICES.exec(navigator.userAgent)?.[0]} />
          </Field>
          <button type="submit" class="button primary large">
            {t.pair}
          </button>
        </Form>
      )}
      <p class="trouble" role="alert">
        {trouble}
      </p>
      <button type="button" class={step === "start" ? "button primary large" : "button plain"} onClick={announce}>
        {step === "start" || step === "given" ? t.say : t.again}
      </button>
      {step === "start" && (
        <button type="button" class="button plain" onClick={() => setStep("given")}>
          {t.haveCode}
        </button>
      )}
    </main>
  );
}
