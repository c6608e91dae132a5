const times = Number(process.env.FUZZ_TIMES ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** Options for `fc.assert`. FUZZ_TIMES=100 tries a hundred times as many cases, and FUZZ_SEED others. */
export const runs = (count: number) => ({ seed, numRuns: count * times });
