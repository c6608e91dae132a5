/** A unit vector for each text. Those of texts that mean the same lie close together. */
export type Embed = (texts: string[]) => Promise<Float32Array[]>;

export interface ToMeaning {
  job: number;
  texts: string[];
}

export interface FromMeaning {
  job: number;
  vectors: Float32Array[];
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}
