export interface Vad {
  /** How likely it is that each of these next frames holds speech. Eight at once cost little more than one. */
  probabilities(frames: Float32Array[]): Promise<number[]>;
  reset(): void;
}

export interface Vocabulary {
  start: number;
  end: number;
  /** Tokens run from 0 up to this. */
  size: number;
  /** Tokens that begin a description of a sound, such as "[music]". */
  noises?: number[];
  /** A leading space marks the start of a word. Special tokens give "". */
  text(token: number): string;
  /** The tokens of text that starts a word, with no start or end token. */
  encode(text: string): number[];
}

export interface TokenNode {
  readonly token: number;
  readonly parent: TokenNode | undefined;
  /** ln P(path). */
  readonly score: number;
  /** ln P of every following token. */
  readonly next: Float32Array;
}

/** The tree of transcripts of one clip, grown on demand. */
export interface Decoding {
  /**
   * Nodes for these token paths (start token left out; [] is the root).
   * Every prefix not yet seen is computed in one model call, and all are remembered.
   */
  nodes(paths: readonly (readonly number[])[]): Promise<TokenNode[]>;
}

export interface SpeechModel {
  vocabulary: Vocabulary;
  listen(audio: Float32Array): Promise<Decoding>;
}
