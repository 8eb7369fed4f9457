import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { urlsOf } from '../support/findings';
import { expectHarmlessFix, faultyUrl, withFaultsEncoded } from '../support/harmless-fix';
import { PROGRAMS, programOf, withHole } from '../support/literal-forms';

describe.each(Object.entries(PROGRAMS))('a safe fix in %s', (filename, { forms }) => {
  test.each(forms.map((form) => [form.name, form]))('%s', (_name, { write, interpolates }) => {
    const writable = faultyUrl.map(withHole).filter((url) => write(url) !== undefined);
    fc.assert(
      fc.property(writable, fc.constantFrom('\n', '\r\n'), (url, lineEnd) => {
        const result = expectHarmlessFix(filename, programOf(filename, [write(url)]).replaceAll('\n', lineEnd));
        expect(urlsOf(filename, result)).toEqual([withFaultsEncoded(interpolates ? url : url.replace('◌', 'V'))]);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
    );
  });
});
