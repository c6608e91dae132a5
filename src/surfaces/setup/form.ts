import { z } from "zod";
import { isSecret, settingTable } from "../../core/settings.ts";
import { type Answers, QUESTIONS, type Question, type SetupForm, type SetupRefusal } from "../../core/setup.ts";
import type { Credentials } from "../../core/wifi.ts";
import { problemIn } from "../refusal.ts";

const MAX_SSID_BYTES = 32;

const schema = z.strictObject({
  wifi: z
    .strictObject({
      ssid: z.string(),
      password: z.string(),
      security: z.enum(["open", "owe", "wpa", "wpa3"]),
      hidden: z.boolean(),
    })
    .optional(),
  nowMs: z
    .number()
    .min(Date.UTC(2025, 0), "the phone's clock is wrong")
    .max(Date.UTC(2100, 0), "the phone's clock is wrong"),
  settings: z.partialRecord(z.enum(QUESTIONS), z.string()),
});

const isText = (text: string): boolean => text.isWellFormed() && !text.includes("\0");

function ssidProblem(ssid: string): string | undefined {
  if (!ssid) return "needs a name";
  return isText(ssid) && Buffer.byteLength(ssid) <= MAX_SSID_BYTES ? undefined : "is too long or odd for a Wi-Fi name";
}

function passwordProblem({ password, security }: Credentials): string | undefined {
  const bytes = Buffer.byteLength(password);
  if (!isText(password)) return "has a character that Wi-Fi does not allow";
  if (security === "wpa3") return bytes >= 1 && bytes <= 128 ? undefined : "must have 1 to 128 characters";
  if (security !== "wpa") return bytes ? "must be empty for an open network" : undefined;
  return (bytes >= 8 && bytes <= 63) || /^[\da-f]{64}$/i.test(password) ? undefined : "must have 8 to 63 characters";
}

const entriesOf = (answers: Answers): [Question, string][] => Object.entries(answers) as [Question, string][];

/** The whole form with its blanks left out, or else everything that is wrong with it. */
export function readForm(body: unknown): SetupForm | SetupRefusal {
  const { data, error } = schema.safeParse(body);
  if (!data) return { error: "invalid", message: problemIn(error), problems: {} };
  const given = entriesOf(data.settings).filter(([, answer]) => answer.trim());
  const problems = Object.entries({
    ...(data.wifi && { ssid: ssidProblem(data.wifi.ssid), password: passwordProblem(data.wifi) }),
    ...Object.fromEntries(
      given.map(([key, answer]) => [key, settingTable[key].schema.safeParse(answer).error?.issues[0]?.message]),
    ),
  }).filter(([, problem]) => problem);
  if (!problems.length) return { ...data, settings: Object.fromEntries(given) };
  return { error: "invalid", message: "Nothing was saved.", problems: Object.fromEntries(problems) };
}

/** An address can hold a login. */
const isPrivate = ([key, answer]: [Question, string]): boolean =>
  isSecret(key) || (key.endsWith(".url") && /[@?]/.test(answer));

/** What may be shown again after a failed join, and which of the rest need not be typed again. */
export function shownAgain(typed: Answers): { answers: Answers; kept: Question[] } {
  return {
    answers: Object.fromEntries(entriesOf(typed).filter((entry) => !isPrivate(entry))),
    kept: entriesOf(typed)
      .filter(isPrivate)
      .map(([key]) => key),
  };
}
