export type Shelf = Record<never, never>;
