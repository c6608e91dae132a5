import {
  isSecret,
  parseSetting,
  settingKey,
  settingKeys,
  settingTable,
  shownSetting,
  withoutSecrets,
} from "../../core/settings.ts";
import type { Invocation, Services } from "./services.ts";
import { confirm, print, printJson, tell } from "./terminal.ts";

export async function getSetting(services: Services, invocation: Invocation, name: string): Promise<void> {
  const [key, settings] = [settingKey(name), await services.settings(invocation)];
  print(shownSetting((isSecret(key) ? withoutSecrets(settings) : settings)[key]));
}

export async function listSettings(services: Services, invocation: Invocation, json: boolean): Promise<void> {
  const settings = withoutSecrets(await services.settings(invocation));
  if (json) return printJson(settings);
  for (const key of settingKeys)
    print(`${`${key}=${shownSetting(settings[key])}`.padEnd(32)} # ${settingTable[key].description}`);
}

/** `null` puts the setting back to its default. */
export async function setSetting(
  services: Services,
  invocation: Invocation,
  name: string,
  value: string | null,
): Promise<void> {
  const key = settingKey(name);
  const parsed = value === null ? {} : parseSetting(key, value);
  const restart = await services.withOwner(invocation, (owner) => owner.set(key, value));
  if (restart) tell(`Restart the speaker for ${key} to take effect.`);
  if (parsed["wake.phrases"]) for (const advice of await services.advise(parsed["wake.phrases"])) tell(advice);
  for (const server of ["llm", "mqtt"] as const) {
    if (key === `${server}.url` && (await services.needsConsent(invocation, server)))
      await askConsent(services, invocation, server);
  }
}

/** Asks once: either answer is stored. */
async function askConsent(services: Services, invocation: Invocation, server: "llm" | "mqtt"): Promise<void> {
  const fact = "That address is outside your home network. Whatever Skillet sends there leaves the house.";
  if (!process.stdin.isTTY) return tell(`${fact} To allow it, run: skillet config set consent.${server} always`);
  const allowed = await confirm(`${fact} Allow it?`);
  await setSetting(services, invocation, `consent.${server}`, allowed ? "always" : "never");
}
