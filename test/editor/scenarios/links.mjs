// Links across a small site, with the packaged extension.
export const files = {
  'index.html':
    '<a href="team.html#ann">Ann</a>\n<a href="abuot.html">About</a>\n<a href="https://example.org/">Out</a>\n',
  'about.html': '<a href="team.html">Team</a>\n<a href="/login">Log in</a>\n<img src="gone.png">\n',
  'team.html': '<p id="ann">Ann</p>\n',
};

const rowOf = (page, view, text) =>
  page.locator(`.pane:has(.pane-header[aria-label^="${view}"]) .monaco-list-row`, { hasText: text }).first();

export const steps = {
  async 'a broken link is offered the nearest file'(person, { page }) {
    await page.locator('.squiggly-error').first().waitFor();
    await person.clickOn('abuot');
    await person.quickFix('Link to "about.html"');
    await page.keyboard.press('Enter');
    await person.find('"about.html"');
    await page.keyboard.press('Control+S');
  },

  async 'renaming a file in the Explorer updates its links, and one undo takes all of it back'(person, { page }) {
    await rowOf(page, 'Explorer Section', 'team.html').click();
    await page.locator('.tab.active', { hasText: 'team.html' }).waitFor();
    await page.keyboard.press('F2');
    await page.locator('.explorer-item input').fill('people.html');
    await page.keyboard.press('Enter');
    await page.locator('.monaco-dialog-box .monaco-button', { hasText: 'OK' }).click();
    await rowOf(page, 'Explorer Section', 'people.html').waitFor();
    await person.openFile('index.html');
    await person.find('people.html#ann');
    await person.snap('moved');
    await person.runCommand('Focus on Folders View');
    await page.keyboard.press('Control+Z');
    await rowOf(page, 'Explorer Section', 'team.html').waitFor();
    await person.find('team.html#ann');
  },

  async 'Check Workspace sums up, and says why a link was not checked'(person, { page }) {
    await person.runCommand('URLScope: Check Workspace');
    await page.locator('.notification-toast', { hasText: '1 problem in 6 URLs in 3 files' }).waitFor();
    await person.snap('workspace');
    await page.locator('.notification-toast .monaco-button', { hasText: 'Show Why' }).click();
    await person.find('1 starting with');
  },

  async 'the URLs view leads from a host to a link'(person, { page }) {
    await person.runCommand('Focus on URLs View');
    await rowOf(page, 'URLs', 'example.org').click();
    await rowOf(page, 'URLs', 'https://example.org/').click();
    await rowOf(page, 'URLs', 'index.html:3').click();
    await page.locator('.statusbar', { hasText: '(20 selected)' }).waitFor();
    await person.snap('urls-by-host');
    await person.runCommand('URLScope: Group URLs by File');
    await rowOf(page, 'URLs', 'about.html').click();
    await rowOf(page, 'URLs', 'gone.png').waitFor();
    await person.snap('urls-by-file');
  },
};
