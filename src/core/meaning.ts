/** A unit vector for each text. Those of texts that mean the same lie close together. */
export type Embed = (texts: string[]) => Promise<Float32Array[]>;
