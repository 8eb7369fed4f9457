import { describe, test } from 'vitest';
import { expectHarmlessInForm } from '../support/harmless-fix';
import { PROGRAMS, programOf } from '../support/literal-forms';

describe.each(Object.entries(PROGRAMS))('a safe fix in %s', (filename, { forms }) => {
  test.each(forms.map((form) => [form.name, form]))('%s', (_name, form) =>
    expectHarmlessInForm(filename, form, (value) => programOf(filename, [value])),
  );
});
