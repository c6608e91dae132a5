export type Home = Record<never, never>;
