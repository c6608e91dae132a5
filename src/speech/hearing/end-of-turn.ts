import type { Opening } from "../../core/hearing.ts";
import type { Verdict } from "./verdict.ts";

/**
 * The silence that ends a request, by how likely it is to go on. It is counted from when the voice detector lets go,
 * which is about 80 ms after the last word. The reply-time part of `npm run bench` set these.
 */
export const WAIT_MS: Record<Verdict["ending"], number> = {
  closed: 96,
  extendable: 128,
  open: 700,
  unknown: 1100,
  unfinished: 2400,
};

/**
 * For a whole sentence that goes to a language model and orders nothing. The model's own delay is the rest of the wait,
 * and whoever goes on talking cancels the request.
 */
export const FOR_MODEL_MS = 128;

/** How long it waits for somebody to begin. */
export const BEGIN_MS: Record<Opening, number> = { wake: 6000, answer: 7000, followUp: 4000 };

/** For this long after a request, more speech is taken as the rest of the same sentence. */
export const AMEND_MS = 1500;

/** Under other talk there is no silence, so a command ends this long after the nearest voice has stopped. */
export const UNDER_TALK_MS = 900;

/** The longest request. */
export const LONGEST_MS = 20_000;
