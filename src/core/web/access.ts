export interface Session {
  /** `local` is on the speaker's own machine. `none` must pair. */
  access: "local" | "paired" | "token" | "none";
  /** Its id among the clients. Deleting that signs it out. */
  client?: number;
  /** This page over HTTPS, where a microphone is allowed, and the SHA-256 of the authority to trust for it. */
  https?: { url: string; fingerprint: string };
  /** Where other devices at home find the page. Empty while `web.lan` is off, or for a client that must pair. */
  addresses: string[];
  /** The speaker's language, which a browser needs before it is paired. */
  locale: string;
  /** It takes update files. */
  updates: boolean;
  limits: {
    textLength: number;
    recordingBytes: number;
    recordingSeconds: number;
    musicBytes: number;
    recipeBytes: number;
    fileBytes: number;
    backupBytes: number;
  };
}

export interface Announced {
  digits: number;
  expiresInSeconds: number;
  /** False if the speaker has no sound, when `skillet web pair` must show the code. */
  audible: boolean;
}

export interface PairingAnswer {
  code: string;
  /** What the list of clients calls this browser, such as "Safari on iPad". */
  name?: string;
}

export interface PairingCode {
  code: string;
  expiresInSeconds: number;
  addresses: string[];
}

export interface Client {
  id: number;
  kind: "browser" | "token";
  name: string;
  addedMs: number;
  /** To within a day. */
  seenMs?: number;
}

/** The token is shown this once. */
export interface NewToken extends Client {
  token: string;
}

/** What `skillet web` asks for. It is no action, so that no message or model can reach it. */
export type AccessRequest =
  { to: "list" } | { to: "pair" } | { to: "addToken"; name: string } | { to: "revoke"; id: number };

export interface AccessAnswer {
  clients: Client[];
  pairing?: PairingCode;
  token?: NewToken;
}
