import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Answered, SettingView } from "../../core/web.ts";
import { act } from "../act.ts";
import { api } from "../api.ts";
import { dayOf, timeOf } from "../format.ts";
import { complain, tell } from "../notices.ts";
import { Button } from "../parts/form.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { useView } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { QrCode } from "./qr-code.tsx";

type Step = { meaning: string; group: boolean } | { link: string; expiresMs: number };

export function Chats({ settings }: { settings: SettingView[] }): JSX.Element {
  const { common, telegram: t } = words.value;
  const chats = useView("chats") ?? [];
  const hasBot = settings.some(({ key, set }) => key === "telegram.token" && set);
  const [step, setStep] = useState<Step>();
  const close = (): void => setStep(undefined);
  useEffect(close, [chats.length]);

  async function invite(group: boolean): Promise<void> {
    const body = { calls: [{ id: "telegram.pair", slots: { group } }] };
    const turn = await api<Answered>("POST", "ask", { body, aside: true }).catch(complain);
    if (!turn) return;
    const { link, expiresMs, needsConsent } = Object.assign({}, ...turn.data);
    if (link) setStep({ link, expiresMs });
    else if (needsConsent) setStep({ meaning: turn.reply, group });
    else tell({ text: turn.reply, trouble: true });
  }
  const agree = (group: boolean): Promise<void> =>
    api("PATCH", "settings", { body: { "consent.telegram": "always" } }).then(() => invite(group), complain);
  return (
    <section class="stack tight">
      <h2>{t.chats}</h2>
      {!chats.length && <p class="hint">{hasBot ? t.none : t.noBot}</p>}
      <ul class="card rows">
        {chats.map(({ id, name, pairedMs, blocked }) => (
          <li key={id}>
            <p class="grow">
              <strong>{name}</strong>
              <span class="hint">{blocked ? t.blocked : words.value.access.added(dayOf(pairedMs))}</span>
            </p>
            <Button class="plain danger" label={t.unpair} onClick={() => act("telegram.unpair", { id }, "told")} />
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button icon="plus" label={t.pair} disabled={!hasBot} onClick={() => invite(false)} />
        <Button icon="plus" label={t.pairGroup} disabled={!hasBot} onClick={() => invite(true)} />
      </div>
      {step && (
        <Sheet title={t.pair} onClose={close}>
          {"link" in step ? (
            <div class="stack centred">
              <QrCode text={step.link} label={t.code} />
              <p>{t.scan(timeOf(step.expiresMs))}</p>
              <a class="button" href={step.link} target="_blank" rel="noreferrer">
                {t.open}
              </a>
            </div>
          ) : (
            <div class="stack">
              <p>{step.meaning}</p>
              <div class="buttons end">
                <Button label={common.cancel} onClick={close} />
                <Button class="primary" label={t.agree} onClick={() => agree(step.group)} />
              </div>
            </div>
          )}
        </Sheet>
      )}
    </section>
  );
}
