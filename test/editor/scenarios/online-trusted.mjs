// A trusted folder whose own settings try to turn the network on.
import assert from 'node:assert/strict';
import { startSite } from '../site.mjs';

const { origin, requests } = await startSite();

export const files = {
  'index.html': `<a href="${origin}/a b">`,
  '.vscode/settings.json': JSON.stringify({ 'urlscope.online.automatic': true, 'urlscope.online.allowPrivate': true }),
};

export const steps = {
  async "a workspace's settings allow nothing"(person, { page }) {
    await page.locator('.squiggly-warning').first().waitFor();
    await person.runCommand('URLScope: Check Links Online');
    await page.locator('.notification-toast', { hasText: 'Not checked: 1 link to private' }).waitFor();
    assert.deepEqual(requests, []);
  },

  async 'Crawl Site asks for a URL, and shows the findings'(person, { page }) {
    await person.runCommand('URLScope: Crawl Site');
    await page.locator('.quick-input-title', { hasText: 'Crawl Site' }).waitFor();
    await page.locator('.quick-input-box input').fill(origin);
    await page.keyboard.press('Enter');
    const report = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    await report.locator('#findings > li', { hasText: '404 Not Found' }).waitFor();
    await person.snap('crawl');
  },
};
