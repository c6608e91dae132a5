export type Telegram = Record<never, never>;
