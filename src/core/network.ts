import type { Duplex, Readable } from "node:stream";
import type { Line } from "./line.ts";
import type { Settings } from "./settings.ts";

/** Whatever has a setting `consent.SERVICE`. */
export type Service = keyof Settings extends infer Key ? (Key extends `consent.${infer Name}` ? Name : never) : never;

/** Why a request is made, and on whose word. */
export interface Errand {
  service: Service;
  /** Says what would be sent. Its data gets the `host` that would receive it. */
  question: Line;
  /** What a person has allowed. Background work has none, and so needs `always`. */
  consented: string[];
  /** The address came from a stranger, so it may not lead into the home network. */
  untrusted?: boolean;
  /** Where a server at home passes the request on to, for the privacy ledger. */
  relayedTo?: string;
  /** How long to wait for the head of an answer, in place of five seconds. */
  patienceMs?: number;
  signal: AbortSignal;
}

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  /** That is outside the home network, so any address that it names is untrusted. */
  outside: boolean;
  headers: Record<string, string | string[] | undefined>;
  /** Has no end for a radio stream. Aborting the errand closes it. */
  body: Readable;
  /** The whole body, within limits of size and time. */
  text(): Promise<string>;
}

/** The one way out. Each call throws `ConsentNeeded` or `NetworkFailure` rather than send what is not allowed. */
export interface Network {
  get(url: string, errand: Errand, headers?: Record<string, string>): Promise<Download>;
  json(url: string, errand: Errand): Promise<unknown>;
  /**
   * The standard `fetch`, for any method and for libraries that take one. Every status is an answer. The caller limits
   * how much of the body it reads, as `text` here does.
   */
  fetch(errand: Errand): typeof fetch;
  /** The whole body of an answer, within limits of time and size: 1 MB unless given. */
  text(response: Response, errand: Errand, maxBytes?: number): Promise<string>;
  /** An open connection, with TLS if the scheme says so, for a protocol that is not plain HTTP. */
  connect(url: string, errand: Errand, tls?: { ca?: string }): Promise<Duplex>;
  /** Resolves if the address may be contacted, and contacts nothing. */
  allow(url: string, errand: Errand): Promise<void>;
  /** Resolves if something takes connections at the address. No data is sent. */
  knock(url: string, errand: Errand): Promise<void>;
  /** The hosts that a DNS SRV record names. */
  mirrors(record: string, errand: Errand): Promise<string[]>;
}

export type FailureReason =
  "forbidden" | "unreachable" | "slow" | "busy" | "rejected" | "tooBig" | "garbled" | "badAddress" | "intoHome";

export class NetworkFailure extends Error {
  readonly reason: FailureReason;
  readonly service: Service;

  constructor(reason: FailureReason, service: Service, options?: ErrorOptions) {
    super(`The request for ${service} failed: ${reason}`, options);
    this.reason = reason;
    this.service = service;
  }
}
