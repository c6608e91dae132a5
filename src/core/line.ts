export type Data = Record<string, unknown>;

/** One thing to say: the key of a reply in the language pack, and the values that fill it. */
export interface Line {
  key: string;
  data: Data;
}

export const line = (key: string, data: Data = {}): Line => ({ key, data });
