/** Gives nothing if no engine answers in time. It never rejects. */
export type Transcribe = (audio: Float32Array, signal: AbortSignal) => Promise<string | undefined>;

export interface KeywordSetup {
  phrases: string[];
  sensitivity: number;
}

/** A frame, and the count of samples up to its end. */
export interface Scan {
  samples: Float32Array;
  atSample: number;
}

export interface Keyword {
  phrase: string;
  /** Of the frame in which it was noticed. */
  atSample: number;
  /** From its first token to its last. */
  spanSeconds: number;
}

/** A listening process has no network and starts no processes, so it asks the speaker's for the owner's engines. */
export type ToEngines =
  | { kind: "transcribe"; id: number; audio: Float32Array }
  | { kind: "abandon"; id: number }
  | ({ kind: "listenFor" } & KeywordSetup)
  | ({ kind: "scan" } & Scan);

export type FromEngines =
  | { kind: "transcript"; id: number; text: string | undefined }
  | { kind: "spotting"; working: boolean }
  | ({ kind: "keyword" } & Keyword);

/** How those travel among a worker's other messages. */
export interface Relayed<Body> {
  type: "engines";
  body: Body;
}

/** The listening side's view of the engines. */
export interface EngineLink {
  transcribe?: Transcribe;
  keywords?: {
    /** Forgets all that was scanned. */
    listenFor(setup: KeywordSetup): void;
    scan(scan: Scan): void;
    working(): boolean;
    /** Each is given once. */
    take(): Keyword | undefined;
  };
}
