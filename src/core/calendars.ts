export type Calendars = Record<never, never>;
