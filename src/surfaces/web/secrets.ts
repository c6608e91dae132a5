import { isAddress, withoutLogins } from "../../core/logins.ts";
import { isSecret, type Settings, settingKeys } from "../../core/settings.ts";

/** A shorter one could be an everyday word, and hiding that would give it away. */
const LEAST_LENGTH = 8;

export const queryOf = (address: string): string => /\?(.*)/s.exec(address)?.[1] ?? "";

function mapped<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value, (_, each: unknown) => (typeof each === "string" ? change(each) : each)));
}

export const masked = <Value>(value: Value): Value => mapped(value, withoutLogins);

/** With no stored secret, login, query of a server's address or Telegram pairing link in any of its text. */
export function scrubbed<Value>(value: Value, settings: Settings): Value {
  const secrets = settingKeys
    .filter(isSecret)
    .flatMap((key) => (settings[key] ? [String(settings[key]), ...String(settings[key]).split(/[\s,]+/)] : []))
    .concat(settingKeys.filter(isAddress).map((key) => queryOf(String(settings[key]))))
    .filter(({ length }) => length >= LEAST_LENGTH);
  return mapped(value, (text) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, "***"), withoutLogins(text))
      .replace(/(t\.me\/\w+\?start\w*=)[\w-]+/g, "$1***"),
  );
}
