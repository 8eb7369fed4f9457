import fc from 'fast-check';

// FUZZ_SEED and FUZZ_RUNS turn the quick, repeatable run into a long search.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 3986), numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
