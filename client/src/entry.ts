// One bundle serves Node and browsers. Only the chosen half is ever evaluated.
import type { ExtensionContext } from 'vscode';

export { deactivate } from './activate';

export async function activate(context: ExtensionContext): Promise<void> {
  const main = await (typeof process === 'undefined' ? import('./browser-main') : import('./node-main'));
  await main.activate(context);
}
