export type Neighbours = Record<never, never>;
