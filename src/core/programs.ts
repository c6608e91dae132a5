export type Programs = Record<never, never>;
