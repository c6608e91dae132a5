import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { SetupRefusal, SetupView } from "../../core/setup.ts";
import type { Credentials, Nearby, Security } from "../../core/wifi.ts";
import { Card, Field, VERBATIM } from "./field.tsx";
import { words } from "./language.ts";

const SHOWN_AT_FIRST = 5;

/** A name that was typed is `hidden`, which works for a network that only missed the scan too. */
export type Choice = Credentials | "none" | undefined;

interface Props {
  view: SetupView;
  choice: Choice;
  problems: SetupRefusal["problems"];
  onChoice(choice: Choice): void;
}

function Signal({ signal }: Nearby): JSX.Element {
  const level = Math.min(2, Math.floor(signal / 34));
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={words.value.wifi.signal[level]}>
      {["M12 19v.1", "M7.5 14.5a6.5 6.5 0 0 1 9 0", "M3 10a13 13 0 0 1 18 0"].map((arc, n) => (
        <path key={arc} d={arc} stroke-width={n ? 2.2 : 3.4} opacity={n > level ? 0.22 : 1} />
      ))}
    </svg>
  );
}

export function Networks({ view, choice, problems, onChoice }: Props): JSX.Element {
  const t = words.value.wifi;
  const wifi = choice === "none" ? undefined : choice;
  const [all, setAll] = useState(view.networks.findIndex(({ ssid }) => ssid === wifi?.ssid) >= SHOWN_AT_FIRST);
  const [visible, setVisible] = useState(view.failure?.reason === "password");
  const shown = all ? view.networks : view.networks.slice(0, SHOWN_AT_FIRST);
  const none = view.link === "cable" ? "cable" : view.known ? "known" : "nothing";
  const change = (part: Partial<Credentials>): void => onChoice({ ...wifi!, ...part });

  const details = wifi && wifi.security !== "owe" && (wifi.hidden || wifi.security !== "open") && (
    <div class="chosen stack">
      {wifi.hidden && (
        <>
          <Field label={t.name} problem={problems.ssid}>
            {(ties) => (
              <input
                {...ties}
                {...VERBATIM}
                value={wifi.ssid}
                onInput={({ currentTarget }) => change({ ssid: currentTarget.value })}
              />
            )}
          </Field>
          <Field label={t.security}>
            {(ties) => (
              <select
                {...ties}
                value={wifi.security}
                onChange={({ currentTarget }) => change({ security: currentTarget.value as Security, password: "" })}
              >
                {Object.entries(t.securities).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        </>
      )}
      {wifi.security !== "open" && (
        <Field label={t.password} problem={problems.password}>
          {(ties) => (
            <div class="beside">
              <input
                {...ties}
                {...VERBATIM}
                {...(visible ? { type: "text" } : { type: "password" })}
                value={wifi.password}
                onInput={({ currentTarget }) => change({ password: currentTarget.value })}
              />
              <button type="button" class="button" onClick={() => setVisible(!visible)}>
                {visible ? t.hide : t.show}
              </button>
            </div>
          )}
        </Field>
      )}
    </div>
  );

  /** With nothing to choose, it is greyed out. */
  const option = (key: string, checked: boolean, chosen: Choice, label: ComponentChildren): JSX.Element => (
    <div key={key} class={checked ? "network checked" : "network"}>
      <label>
        <input
          type="radio"
          name="network"
          checked={checked}
          disabled={!chosen}
          aria-invalid={!choice && !!problems.ssid}
          onChange={() => onChoice(chosen)}
        />
        {label}
      </label>
      {checked && details}
    </div>
  );
  const titled = (title: string, note?: string | false): JSX.Element => (
    <span class="grow">
      <span>{title}</span>
      {note && <small>{note}</small>}
    </span>
  );

  return (
    <Card title={t.title}>
      {!choice && problems.ssid && <p class="trouble">{problems.ssid}</p>}
      <fieldset aria-label={t.title}>
        {shown.map((network) => {
          const { ssid, security } = network;
          const usable = security !== "unsupported";
          return option(
            `ssid ${ssid}`,
            wifi?.ssid === ssid && !wifi.hidden,
            usable ? { ssid, security, password: "", hidden: false } : undefined,
            <>
              {titled(ssid, usable ? (security === "open" || security === "owe") && t.open : t.unsupported)}
              <Signal {...network} />
            </>,
          );
        })}
        {shown.length < view.networks.length && (
          <button type="button" class="more" onClick={() => setAll(true)}>
            {t.more(view.networks.length - shown.length)}
          </button>
        )}
        {view.radio &&
          option("other", !!wifi?.hidden, { ssid: "", security: "wpa", password: "", hidden: true }, titled(t.other))}
        {option(
          "none",
          choice === "none",
          "none",
          titled(t.none[none], choice === "none" && none === "nothing" && t.offline),
        )}
      </fieldset>
    </Card>
  );
}
