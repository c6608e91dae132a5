export type Workspace = Record<never, never>;
