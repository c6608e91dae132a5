export interface SettingView {
  key: string;
  description: string;
  /** A `list` has commas, `pairs` are name=value with commas, and `json` needs several lines. */
  kind: "flag" | "number" | "choice" | "text" | "list" | "pairs" | "json" | "secret";
  choices?: string[];
  range?: { least: number; most: number; whole: boolean };
  /** As it would be typed, so a flag is "true" or "false". A secret's is empty, and an address's login or query is `***`. */
  value: string;
  default: string;
  /** It has a value other than its default, which is all that is told of a secret. */
  set: boolean;
  restart: boolean;
  /** It has been changed, and waits for a restart. */
  pending: boolean;
  /** Only `skillet config set` can change it. */
  locked: boolean;
  /** The connection that it belongs to, which `/api/tests/:part` tries. */
  test?: string;
}

/** Values as they would be typed, or `null` for the default. If any is refused, none is stored. */
export type SettingChanges = Record<string, string | number | boolean | null>;

export interface SettingsSaved {
  settings: SettingView[];
  /** Secrets that were dropped because their server changed. Sending both in one request avoids that. */
  cleared: string[];
}

export interface WakeAdvice {
  /** Why it may work badly. None, if it is known to work. */
  advice?: string;
}

/** For so long, saying the phrase gives a `wake` event with `trial`. Nothing is saved. */
export interface WakeTrial {
  seconds: number;
}

/** Contacts with one host outside the home, for one purpose, within a few minutes. */
export interface Departure {
  firstMs: number;
  lastMs: number;
  count: number;
  /** A `relayed` request went to a server at home that passes it on, such as SearXNG. */
  kind: "lookup" | "request" | "connection" | "relayed";
  /** As in `consent.SERVICE`, or `models` for a download of speech models. */
  service: string;
  host: string;
  /** What the service is allowed to do, such as "send a place to Open-Meteo". What was sent is not kept. */
  purpose: string;
}

/** It has been checked, and is installed once no timer is about to ring. */
export interface UpdateTaken {
  version: string;
}
