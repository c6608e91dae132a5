import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupView } from "../../core/setup.ts";
import { api, type Trouble } from "./api.ts";
import { words } from "./language.ts";
import { Next, type Plan } from "./next.tsx";
import { Pairing } from "./pairing.tsx";
import { Questions } from "./questions.tsx";

export function App(): JSX.Element {
  const [{ result: view, trouble }, setLoaded] = useState<{ result?: SetupView; trouble?: Trouble }>({});
  const [sent, setSent] = useState<Plan>();
  const load = (): void => void api<SetupView>("setup").then(setLoaded);
  useEffect(load, []);

  function onSent(plan: Plan): void {
    if (view?.phase === "idle" && plan.ssid === undefined) location.assign("/");
    else setSent(plan);
    scrollTo(0, 0);
  }

  function body(): JSX.Element {
    if (view && sent) return <Next view={view} plan={sent} />;
    if (view) return <Questions view={view} onSent={onSent} />;
    if (!trouble) return <p class="hint">{words.value.loading}</p>;
    if (trouble.error === "unpaired") return <Pairing onPaired={load} />;
    return (
      <>
        <p role="alert">{trouble.message}</p>
        <button type="button" class="button primary large" onClick={load}>
          {words.value.again}
        </button>
      </>
    );
  }

  const heading = sent && (sent.ssid === undefined ? words.value.next.done : words.value.next.joining(sent.ssid));
  return (
    <main class="setup stack">
      <header>
        <img src="/icon.svg" alt="" width="48" height="48" />
        <h1 aria-live="polite">{heading ?? words.value.title}</h1>
      </header>
      {body()}
    </main>
  );
}
