// How often a benchmark is repeated, and which of its figures is given.
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
