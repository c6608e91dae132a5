import type { InputHTMLAttributes, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answers, Question, SetupForm, SetupView } from "../../core/setup.ts";
import { api, type Trouble } from "./api.ts";
import { Card, Field, VERBATIM } from "./field.tsx";
import { adoptLanguage, words } from "./language.ts";
import { type Choice, Networks } from "./networks.tsx";
import { Next, type Plan } from "./next.tsx";
import { countriesIn, countryOf, ownZone, zones } from "./places.ts";

function firstChoice({ failure, link, networks, phase }: SetupView): Choice {
  if (!failure) return link === "cable" || (link && phase === "idle") ? "none" : undefined;
  const { ssid, security, hidden } = failure;
  return { ssid, security, password: "", hidden: hidden || !networks.some((network) => network.ssid === ssid) };
}

export function Questions({ view, onSent }: { view: SetupView; onSent(plan: Plan): void }): JSX.Element {
  const { home, place, extras } = words.value;
  const [choice, setChoice] = useState(() => firstChoice(view));
  const [answers, setAnswers] = useState<Answers>(() => ({
    timeZone: ownZone,
    "wifi.country": countryOf(ownZone),
    ...view.answers,
  }));
  const [trouble, setTrouble] = useState<Trouble>();
  const [sending, setSending] = useState(false);
  const problems = trouble?.problems ?? {};
  const wifi = choice === "none" ? undefined : choice;
  const plan = { ssid: wifi?.ssid, phrase: answers["wake.phrases"]?.split(",")[0]?.trim() };
  const answer = (key: Question, value: string): void => setAnswers((before) => ({ ...before, [key]: value }));

  const language = answers.language || view.language;
  const countries = useMemo(() => countriesIn(language), [language]);
  useLayoutEffect(() => adoptLanguage(language), [language]);

  function choose(chosen: Choice): void {
    setChoice(chosen);
    setTrouble(undefined);
  }

  useEffect(() => {
    const wrong = document.querySelector<HTMLElement>("[aria-invalid=true]:enabled");
    wrong?.closest("details")?.setAttribute("open", "");
    wrong?.focus();
    wrong?.scrollIntoView({ block: "center" });
  }, [trouble]);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!choice) return setTrouble({ message: words.value.wifi.choose, problems: { ssid: words.value.wifi.choose } });
    setSending(true);
    const refused = (await api("setup", { wifi, nowMs: Date.now(), settings: answers } satisfies SetupForm)).trouble;
    setSending(false);
    if (!refused) return onSent(plan);
    setTrouble(refused);
  }

  /** The keyboard's return key would send the form from its first field, before the rest has been seen. */
  function holdReturn(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || view.failure) return;
    event.preventDefault();
    event.target.blur();
  }

  const typed = (
    key: Question,
    label: string,
    more: { hint?: string } & Pick<InputHTMLAttributes, "placeholder" | "maxLength" | "inputMode">,
  ): JSX.Element => {
    const { hint, ...attributes } = more;
    return (
      <Field key={key} label={label} hint={hint} problem={problems[key]}>
        {(ties) => (
          <input
            {...ties}
            {...(key !== "weather.place" && VERBATIM)}
            {...attributes}
            value={answers[key] ?? ""}
            onInput={({ currentTarget }) => answer(key, currentTarget.value)}
          />
        )}
      </Field>
    );
  };
  const picked = (key: Question, label: string, options: [string, string][], hint?: string): JSX.Element => (
    <Field label={label} hint={hint} problem={problems[key]}>
      {(ties) => (
        <select {...ties} value={answers[key] ?? ""} onChange={({ currentTarget }) => answer(key, currentTarget.value)}>
          {!answers[key] && <option value="">{place.unknown}</option>}
          {options.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
  const time = new Intl.DateTimeFormat(undefined, { timeStyle: "short", timeZone: answers.timeZone }).format();
  const languages = view.languages.map((code): [string, string] => [
    code,
    new Intl.DisplayNames(code, { type: "language" }).of(code)!,
  ]);

  const ending = (
    <>
      <p class="trouble" role="alert">
        {!Object.keys(problems).length && trouble?.message}
      </p>
      <button type="submit" class="button primary large" disabled={sending}>
        {choice === "none" ? words.value.next.finish : words.value.next.connect}
      </button>
    </>
  );

  return (
    <form class="stack" onSubmit={send} onKeyDown={holdReturn}>
      {view.failure ? (
        <div class="failure" role="alert">
          <strong>{words.value.failed(view.failure.ssid)}</strong>
          <p>
            {words.value.reasons[view.failure.reason]} {words.value.keptAnswers}
          </p>
        </div>
      ) : (
        <p class="hint">{view.firstRun ? words.value.intro : words.value.introAgain}</p>
      )}
      {/* First, as it changes every word after it. */}
      <div class="card padded">{picked("language", place.language, languages)}</div>
      <Networks view={view} choice={choice} problems={problems} onChoice={choose} />
      {view.failure && ending}
      <Card title={home.title}>
        {typed("room", home.room, { maxLength: 60 })}
        {typed("wake.phrases", home.phrase, { hint: home.phraseHint })}
        {typed("weather.place", home.town, { maxLength: 100 })}
        {answers["weather.place"] && (
          <label class="consent">
            <input
              type="checkbox"
              checked={answers["consent.weather"] === "always"}
              onChange={({ currentTarget }) => answer("consent.weather", currentTarget.checked ? "always" : "ask")}
            />
            <span class="grow">
              <span>{home.consent}</span>
              <small>{home.consentHint}</small>
            </span>
          </label>
        )}
      </Card>
      <Card title={place.title}>
        {picked("timeZone", place.zone, zones, place.now(time))}
        {picked("wifi.country", place.country, countries, place.countryHint)}
      </Card>
      <details class="card padded">
        <summary class="headline">{extras.title}</summary>
        <div class="stack">
          <p class="hint">{extras.hint}</p>
          {(Object.entries(extras.fields) as [Question, string[]][]).map(([key, [label, example]]) =>
            typed(key, label!, {
              placeholder: view.kept.includes(key) ? extras.kept : example,
              inputMode: key.endsWith(".url") ? "url" : "text",
            }),
          )}
        </div>
      </details>
      {choice && (wifi || view.phase === "hotspot") && <Next view={view} plan={plan} />}
      {ending}
    </form>
  );
}
