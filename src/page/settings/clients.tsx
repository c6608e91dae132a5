import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Client, NewToken, PairingCode } from "../../core/web.ts";
import { api, session } from "../api.ts";
import { dayOf, lengthOf } from "../format.ts";
import { complain, succeeds } from "../notices.ts";
import { Certificate } from "../parts/certificate.tsx";
import { Button, Field } from "../parts/form.tsx";
import { Editor, Sheet } from "../parts/sheet.tsx";
import { useFetched } from "../use-fetched.ts";
import { words } from "../words/index.ts";
import { QrCode } from "./qr-code.tsx";

type Open = { code: PairingCode } | { token: string } | { revoking: Client } | "naming" | "certificate";

function Rows({ clients, onRevoke }: { clients: Client[]; onRevoke(client: Client): void }): JSX.Element {
  const t = words.value.access;
  return (
    <ul class="card rows">
      {clients.map((client) => (
        <li key={client.id}>
          <p class="grow">
            <strong>
              {client.name} {client.id === session.value!.client && <span class="tag">{t.thisOne}</span>}
            </strong>
            <span class="hint">
              {t.added(dayOf(client.addedMs))}
              {client.seenMs && ` · ${t.seen(dayOf(client.seenMs))}`}
            </span>
          </p>
          <Button class="plain danger" label={t.revoke} onClick={() => onRevoke(client)} />
        </li>
      ))}
    </ul>
  );
}

function Invitation({ code, addresses: [address], expiresInSeconds }: PairingCode): JSX.Element {
  const t = words.value.access;
  return (
    <div class="stack centred">
      {address && <QrCode text={address} label={address} />}
      <p>{address ? t.goTo(address) : t.lanOff}</p>
      <p class="code">{code}</p>
      <p class="hint">{t.lasts(lengthOf(expiresInSeconds))}</p>
    </div>
  );
}

export function Clients(): JSX.Element {
  const { common, certificate, access: t } = words.value;
  const clients = useFetched<Client[]>("clients", "clients") ?? [];
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const browsers = clients.filter(({ kind }) => kind === "browser");
  const revoke = (revoking: Client): void => setOpen({ revoking });
  useEffect(close, [browsers.length]);

  async function makeToken(body: Record<string, string>): Promise<boolean> {
    await api<NewToken>("POST", "clients/tokens", { body }).then(({ token }) => setOpen({ token }), complain);
    return false;
  }
  const details = typeof open === "object" ? open : undefined;
  return (
    <>
      <section class="stack tight">
        <h2>{t.browsers}</h2>
        {!browsers.length && <p class="hint">{t.noBrowsers}</p>}
        <Rows clients={browsers} onRevoke={revoke} />
        <div class="buttons">
          <Button
            icon="plus"
            label={t.pair}
            onClick={() => api<PairingCode>("POST", "clients/code").then((code) => setOpen({ code }), complain)}
          />
          <Button icon="lock" label={t.certificate} onClick={() => setOpen("certificate")} />
        </div>
      </section>
      <section class="stack tight">
        <h2>{t.tokens}</h2>
        <p class="hint">
          {t.tokensHint} <a href="/api/openapi.json">openapi.json</a>
        </p>
        <Rows clients={clients.filter(({ kind }) => kind === "token")} onRevoke={revoke} />
        <div class="buttons">
          <Button icon="plus" label={t.makeToken} onClick={() => setOpen("naming")} />
        </div>
      </section>
      {open === "certificate" && (
        <Sheet title={certificate.title} onClose={close}>
          <Certificate />
        </Sheet>
      )}
      {open === "naming" && (
        <Editor title={t.makeToken} onClose={close} onSave={makeToken}>
          <Field label={common.name}>
            <input name="name" maxLength={60} required />
          </Field>
        </Editor>
      )}
      {details && "code" in details && (
        <Sheet title={t.pair} onClose={close}>
          <Invitation {...details.code} />
        </Sheet>
      )}
      {details && "token" in details && (
        <Sheet title={t.makeToken} onClose={close}>
          <Field label={t.once}>
            <input class="source" readOnly value={details.token} onFocus={(event) => event.currentTarget.select()} />
          </Field>
        </Sheet>
      )}
      {details && "revoking" in details && (
        <Editor
          title={t.revokeThing(details.revoking.name)}
          saveLabel={t.revoke}
          onClose={close}
          onSave={() => succeeds(api("DELETE", `clients/${details.revoking.id}`))}
        >
          <p>{t.revokeHint}</p>
        </Editor>
      )}
    </>
  );
}
