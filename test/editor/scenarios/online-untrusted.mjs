// In a folder that is not trusted, neither a command nor the user's own setting goes online.
import assert from 'node:assert/strict';
import { startSite } from '../site.mjs';

const { origin, requests } = await startSite();

export const options = {
  isTrusted: false,
  settings: { 'urlscope.online.automatic': true, 'urlscope.online.allowPrivate': true },
};

export const files = { 'index.html': `<a href="${origin}/a b">` };

export const steps = {
  async 'in Restricted Mode, nothing is requested'(person, { page }) {
    await page.locator('.squiggly-warning').first().waitFor();
    await person.runCommand('URLScope: Check Links Online');
    await page.locator('.notification-toast', { hasText: 'only in a workspace that you trust' }).waitFor();
    assert.deepEqual(requests, []);
  },
};
