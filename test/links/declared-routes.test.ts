import { expect, test } from 'vitest';
import { asksOf, judgeAsks } from '../support/asked-routes';

// test/oracles/declared-routes.test.ts holds the same answers against the real frameworks.
test.each([
  'express4',
  'express5',
  'express-loops',
  'fastapi',
  'fastapi-loops',
  'flask',
  'flask-loops',
  'flask-resources',
  'vue-router',
  'react-router-library',
  'react-router-config',
])('each request gets the recorded answer: %s', async (name) => {
  expect(await judgeAsks(name)).toEqual(asksOf(name));
});
