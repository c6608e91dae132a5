import type { Line } from "./line.ts";
import type { Credentials, JoinFailure, Link, Nearby } from "./wifi.ts";

/** The settings that the setup page asks for. No others can be changed through it. */
export const QUESTIONS = [
  "wifi.country",
  "timeZone",
  "language",
  "weather.place",
  "consent.weather",
  "room",
  "wake.phrases",
  "llm.url",
  "llm.key",
  "mqtt.url",
  "mqtt.username",
  "mqtt.password",
  "telegram.token",
] as const;

export type Question = (typeof QUESTIONS)[number];
export type Answers = Partial<Record<Question, string>>;

export interface SetupState {
  phase: "idle" | "hotspot" | "joining" | "resetting";
  /** The first-run questions have not been answered. */
  unanswered: boolean;
  resettable: boolean;
}

/** `GET /api/setup`. It holds nothing that was not typed in this setup. */
export interface SetupView {
  phase: SetupState["phase"];
  firstRun: boolean;
  hotspot: string;
  /** The speaker's name on the home network. */
  host: string;
  link?: Link["kind"];
  /** Some Wi-Fi network is saved. */
  known: boolean;
  radio: boolean;
  networks: Nearby[];
  languages: string[];
  /** The one that the speaker speaks now. */
  language: string;
  /** On a first run the defaults, and over them what was typed. */
  answers: Answers;
  /** Secrets that were typed and are stored. */
  kept: Question[];
  failure?: Omit<Credentials, "password"> & { reason: JoinFailure };
}

/** `POST /api/setup`. A blank answer leaves its setting as it is, and so does no `wifi` the network. */
export interface SetupForm {
  wifi?: Credentials;
  /** By the phone's clock. */
  nowMs: number;
  settings: Answers;
}

type SetupField = Question | "ssid" | "password";

/** Nothing was stored. */
export interface SetupRefusal {
  error: "invalid" | "busy";
  message: string;
  /** What is wrong with each field. */
  problems: Partial<Record<SetupField, string>>;
}

export interface Setup {
  state(): SetupState;
  /** Returns how to stop listening. */
  onChange(listener: (state: SetupState) => void): () => void;
  /** Opens the hotspot, and says how to join it. This is for somebody who holds the button. */
  startSetup(): void;
  /** Says again how to join the hotspot. False if that is not open. */
  repeat(): boolean;
  /** How to reach the speaker as things stand. One that has never had a network opens its hotspot again. */
  directions(): Promise<Line[]>;
  /** Asks nothing first. The speaker ends, and its next start erases everything. */
  factoryReset(): void;
  /** Undefined where Skillet does not manage the network. */
  page(): Promise<SetupPage | undefined>;
}

export interface SetupPage {
  view(): Promise<SetupView>;
  submit(form: unknown): SetupRefusal | undefined;
}
