import type { JSX } from "preact";
import { session } from "../api.ts";
import { words } from "../words/index.ts";
import { Icon } from "./icon.tsx";

/** How to get to HTTPS, without which a browser gives no microphone. */
export function Certificate(): JSX.Element {
  const t = words.value.certificate;
  const { https } = session.value!;
  if (!https) return <p>{t.noHttps}</p>;
  return (
    <div class="stack">
      <p>{t.why}</p>
      <ol class="steps">
        <li>
          <a class="button" href="/certificate.crt">
            <Icon name="download" />
            {t.download}
          </a>
        </li>
        <li>
          <strong>{t.trust}</strong>
          {t.devices.map(([device, how]) => (
            <details key={device}>
              <summary>{device}</summary>
              <p>{how}</p>
            </details>
          ))}
          <p class="hint">
            {t.fingerprint} <code>{https.fingerprint}</code>
          </p>
        </li>
        <li>
          <a class="button primary" href={https.url}>
            <Icon name="lock" />
            {t.open}
          </a>
        </li>
      </ol>
    </div>
  );
}
