/**
 * What passes between the speaker and its page. Bodies are JSON unless they are called raw, which is the bytes of a file
 * as `application/octet-stream`. Any status from 400 up has a `Refusal`. Times are milliseconds since 1970 by the
 * speaker's clock. `anyone` needs no pairing, `scripts` also takes a bearer token, and `owner` takes only a paired
 * browser or one on the speaker's own machine.
 *
 * anyone   GET    /api/session                          → Session
 * anyone   POST   /api/pairing                          → Announced      The speaker says a code aloud
 * anyone   POST   /api/pairing/answer    PairingAnswer  → Session        Sets the cookie
 * anyone   GET    /certificate.crt                      → the authority that a phone installs, if `Session.https`
 * anyone   GET    /api/openapi.json
 *
 * scripts  POST   /api/ask               Ask            → Answered       Aborting the request cancels it
 * scripts  POST   /api/actions/:id       its slots      → Answered
 * scripts  POST   /api/recordings        raw            → Answered       Hears it, and then asks
 * scripts  POST   /api/recordings/warm                  → 204            When somebody begins to record
 * scripts  POST   /api/speech            { text }       → audio/wav      Whole, so ask a sentence at a time
 * scripts  GET    /api/views/:name                      → Views[name]
 * scripts  GET    /api/music?query=                     → MusicFound
 * scripts  POST   /api/music?name=       raw            → Uploaded
 * scripts  POST   /api/recipes?name=     raw            → Uploaded
 * scripts  GET    /api/files?path=                      → FileText
 * scripts  POST   /api/files             FileText       → Answered       Asks first, with a preview
 * scripts  GET    /api/live              WebSocket      → LiveEvent, beginning with `snapshot`
 *
 * owner    GET    /api/listen            WebSocket, see `ListenEvent`
 * owner    DELETE /api/turns                            → 204
 * owner    GET    /api/settings                         → SettingView[]
 * owner    PATCH  /api/settings          SettingChanges → SettingsSaved  Also mutes: { muted: true }
 * owner    POST   /api/tests/:part                      → Finding[]      For a `SettingView.test`
 * owner    POST   /api/wake/advice       { phrase }     → WakeAdvice
 * owner    POST   /api/wake/trial        { phrase }     → WakeTrial      Answers once it listens for the phrase
 * owner    DELETE /api/wake/trial                       → 204
 * owner    GET    /api/health                           → Finding[]      What `skillet doctor` shows. Takes seconds
 * owner    GET    /api/privacy                          → Departure[]    Newest first
 * owner    GET    /api/backup                           → the export, as a download
 * owner    POST   /api/restore           raw            → Imported
 * owner    POST   /api/update            raw            → UpdateTaken    If `Session.updates`
 * owner    GET    /api/setup                            → SetupView      With `system.portal`. See setup.ts
 * owner    POST   /api/setup             SetupForm      → {}
 * owner    DELETE /api/music?file=                      → 204
 * owner    DELETE /api/recipes?file=                    → 204
 * owner    GET    /api/clients                          → Client[]
 * owner    POST   /api/clients/code                     → PairingCode    To show, for pairing another browser
 * owner    POST   /api/clients/tokens    { name }       → NewToken
 * owner    DELETE /api/clients/:id                      → 204
 *
 * The header `X-Conversation` (up to 64 letters, digits or dashes) keeps apart the conversations of one client, such as
 * two browsers on the speaker's own machine. A page makes one up and keeps it.
 *
 * Telegram's QR code is the `link` in `Answered.data` of the call `telegram.pair`. If the data has `needsConsent`, show
 * the reply, and after a yes save `consent.telegram` as `always` and call again.
 */
import type { Call, Preview } from "./action.ts";
import type { ActionReport, Decision, Route, Status, Via } from "./events.ts";
import type { Data } from "./line.ts";
import type { Playing, TimerView, ViewName } from "./web/views.ts";

export type { Decision, Status, Via } from "./events.ts";
export type { Imported } from "./owner.ts";
export type { Finding } from "./ports.ts";
export type * from "./web/access.ts";
export type * from "./web/owner.ts";
export type * from "./web/views.ts";

export interface Refusal {
  /** `unpaired` comes with 401, and calls for pairing. */
  error: "unpaired" | "forbidden" | "invalid" | "missing" | "tooBig" | "stale" | "busy" | "full" | "trouble";
  /** A sentence to show. */
  message: string;
  retryAfterSeconds?: number;
}

/** A decision names the turn that asked, which may be a spoken one. It is `stale` once the talk has moved on. */
export type Ask = { text: string } | { calls: Call[] } | { decision: Decision; turn: number };

export interface TurnView {
  id: number;
  atMs: number;
  via: Via;
  /** What was heard or typed. It is empty for a form or a button. */
  text: string;
  reply: string;
  route: Route;
  actions: ActionReport[];
  /** The reply is a question. With no `decisions` it wants words. */
  asks: boolean;
  /** Its buttons. In the history, only a spoken turn has any, as other conversations are not the page's to answer. */
  decisions: Decision[];
  preview?: Preview;
  /** If it changed something: `undo {id}` takes that back, unless anything has been changed since. */
  undoable?: number;
  /** Where the time went, in order. `firstPartMs` falls within `actMs`. */
  spent: { waitMs?: number; recogniseMs?: number; understandMs: number; actMs: number; firstPartMs?: number };
}

export interface Answered extends TurnView {
  /** Something was carried out, all of it succeeded, and no question is open. */
  ok: boolean;
  /** The values behind each line of the reply. */
  data: Data[];
}

export interface Snapshot {
  nowMs: number;
  timeZone: string;
  locale: string;
  room: string;
  wakePhrases: string[];
  status: Status;
  /** Whether the speaker's own devices work, and whether a browser is standing in for them. */
  sound: { microphone: boolean; speaker: boolean; handsFree: boolean };
  timers: TimerView[];
  /** Everything that rings now. The action `stop` ends it. */
  rings: { kind: string; name?: string }[];
  playing: Playing | null;
  volume: number;
}

/** Nothing is sent the other way. Close code 4401 means that the pairing was revoked. */
export type LiveEvent =
  /** `turns` is the history, oldest first. */
  | ({ type: "snapshot"; turns: TurnView[] } & Snapshot)
  /** Whichever of them have changed. One comes at least every 15 s, so a longer silence is a dead connection. */
  | ({ type: "state"; nowMs: number } & Partial<Snapshot>)
  /** From 0 (-60 dB) to 1, up to 15 times a second while either changes. */
  | { type: "level"; microphone: number; speaker: number }
  /** With `trial`, it was the phrase on trial. A turn follows only if that is a real wake phrase too. */
  | { type: "wake"; phrase: string; clarityDb?: number; trial?: true }
  | { type: "heard"; text: string; via: Via }
  /** The next piece of a reply to this `X-Conversation`, while a language model gives it. */
  | { type: "part"; text: string; conversation: string }
  /** The whole of a reply or an announcement. */
  | { type: "reply"; text: string; via: Via }
  /** The stretch of a spoken reply that has begun to sound. `text` is the reply so far. */
  | { type: "saying"; text: string; from: number; to: number }
  | { type: "turn"; turn: TurnView }
  /** Drop the turns up to and including this id, as they have expired or been cleared. */
  | { type: "forgotten"; upTo: number }
  /** Fetch these again if they are on show. */
  | { type: "changed"; views: (ViewName | "settings" | "clients" | "privacy" | "music")[] };

/**
 * Hands-free listening, for which the browser stands in for the speaker's microphone and loudspeaker. After `listening`
 * it sends 16 kHz mono 16-bit little-endian PCM, 20 to 100 ms a message and with no gaps, from a microphone opened with
 * `echoCancellation`. Binary messages to it are the same at `rate`, sent in real time while anything sounds: play each
 * after the one before, with about 100 ms in hand. The connection closes after `ended`.
 */
export type ListenEvent =
  | { type: "listening"; rate: number }
  /** `replaced` by another browser, or `silent` as no sound came for some seconds. */
  | { type: "ended"; reason: "muted" | "replaced" | "silent" | "tooFast" };
