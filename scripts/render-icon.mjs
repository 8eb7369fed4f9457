// The Marketplace takes no SVG. This draws media/icon.png from media/icon.svg, with the Chromium on the PATH.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { chromium } from 'playwright-core';

const browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium']).toString().trim() });
const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
await page.setContent(`<body style="margin: 0">${fs.readFileSync('media/icon.svg', 'utf8')}`);
await page.screenshot({ path: 'media/icon.png', omitBackground: true });
await browser.close();
