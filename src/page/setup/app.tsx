import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupView } from "../../core/setup.ts";
import { api, type Trouble } from "./api.ts";
import { words } from "./language.ts";
import { Next, type Plan } from "./next.tsx";
import { Questions } from "./questions.tsx";

export function App(): JSX.Element {
  const [{ result: view, trouble }, setLoaded] = useState<{ result?: SetupView; trouble?: Trouble }>({});
  const [sent, setSent] = useState<Plan>();
  async function load(): Promise<void> {
    const loaded = await api<SetupView>("setup");
    // On the home network the spoken code does the job of the hotspot's password. The main page asks for it.
    if (loaded.trouble?.error === "unpaired") location.replace("/?setup");
    else setLoaded(loaded);
  }
  useEffect(() => void load(), []);

  function onSent(plan: Plan): void {
    if (view?.phase === "idle" && plan.ssid === undefined) location.assign("/");
    else setSent(plan);
    scrollTo(0, 0);
  }

  function body(): JSX.Element {
    if (view && sent) return <Next view={view} plan={sent} />;
    if (view) return <Questions view={view} onSent={onSent} />;
    if (!trouble) return <p class="hint">{words.value.loading}</p>;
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
