import type { X509Certificate } from "node:crypto";
import type { Hub } from "../../assistant/hub.ts";
import type { Call } from "../../core/action.ts";
import type { Clip } from "../../core/audio.ts";
import type { Owner } from "../../core/owner.ts";
import type { Finding, Log } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import type { Transcriber } from "../../core/transcriber.ts";
import type { LendableSound, ViewSource } from "../../core/web/ports.ts";
import type { Departure, FileText, LiveEvent, UpdateTaken, Uploaded } from "../../core/web.ts";
import type { Clients } from "./clients.ts";
import type { Pairing } from "./pairing.ts";

/** The rest of the speaker, as the web server needs it. */
export interface Desk {
  hub: Hub;
  owner: Pick<Owner, "export" | "import">;
  log: Log;
  version: string;
  /** Where the built page is. */
  pageFolder: string;
  clients: Clients;
  pairing: Pairing;
  views: ViewSource;
  transcriber: Transcriber;
  sound: LendableSound;
  /** Whether one of its own devices works. */
  works(part: "microphone" | "speaker"): boolean;
  synthesise(text: string, signal: AbortSignal): AsyncIterable<Clip>;
  wavOf(clips: Clip[], rate: number): Uint8Array;
  /** The host names that are its own. */
  names(): string[];
  addresses(): string[];
  https(): { port: number; authority: X509Certificate } | undefined;
  /** With those that wait for a restart. */
  intendedSettings(): Settings;
  /** Tries one connection. One that only a restart takes up is tried by these settings. */
  examine(part: string, intended: Settings): Promise<Finding[]>;
  doctor(): Promise<Finding[]>;
  departures(): Omit<Departure, "purpose">[];
  advise(phrase: string, wanted: AbortSignal): Promise<string | undefined>;
  /** Resolves with the seconds for which it listens. No phrase ends the trial. */
  tryWake(phrase: string | undefined): Promise<number>;
  addMusic(name: string, bytes: number, body: AsyncIterable<Uint8Array>): Promise<Uploaded>;
  /** Its path inside the music folder, if it is there. */
  musicFile(path: string): string | undefined;
  removeMusic(file: string): Promise<void>;
  /** Only where Skillet was installed from the package or the image. */
  offerUpdate?(bundle: AsyncIterable<Buffer>): Promise<UpdateTaken>;
  /** Keeps a draft, and gives the calls that ask whether to write it. */
  draftFile(file: FileText): Promise<Call[]>;
}

/** What happens outside the hub's view. */
export interface News {
  tell(event: LiveEvent): void;
  adjust(): void;
}
