/** Moonshine's three convolutions make their first step from this many samples. */
export const MIN_SAMPLES = 895;
/** A minute, which is twice what Moonshine was trained on. */
export const MAX_SAMPLES = 960_000;
export const MAX_TOKENS = 512;
