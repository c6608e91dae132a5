import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../core/web.ts";
import { api } from "./api.ts";
import { Field } from "./field.tsx";
import { adoptLanguage, words } from "./language.ts";

/** On the home network, the spoken code does the job of the hotspot's password. */
export function Pairing({ onPaired }: { onPaired(): void }): JSX.Element {
  const t = words.value.pairing;
  const [said, setSaid] = useState(false);
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<string>();
  useEffect(() => void api<Session>("session").then(({ result }) => result && adoptLanguage(result.locale)), []);

  async function announce(): Promise<void> {
    setProblem((await api("pairing", {})).trouble?.message);
    setSaid(true);
  }
  async function answer(event: Event): Promise<void> {
    event.preventDefault();
    const { trouble } = await api("pairing/answer", { code: code.replace(/\D/g, "") });
    setProblem(trouble?.message);
    if (!trouble) onPaired();
  }

  return (
    <form class="card padded stack" onSubmit={answer} aria-live="polite">
      <p>{t.why}</p>
      {said && (
        <>
          <Field label={t.code} problem={problem}>
            {(ties) => (
              <input
                {...ties}
                inputMode="numeric"
                autocomplete="one-time-code"
                required
                onInput={({ currentTarget }) => setCode(currentTarget.value)}
              />
            )}
          </Field>
          <button type="submit" class="button primary large">
            {t.send}
          </button>
        </>
      )}
      <button type="button" class={said ? "button plain" : "button primary large"} onClick={announce}>
        {said ? t.again : t.say}
      </button>
    </form>
  );
}
