// The server goes online only for these two requests. No setting or config that it reads can make it.
import { asCode } from '../../engine/explain/as-markdown';
import type { Target } from '../../rules/targets';
import { printable, shorten } from '../../text/printable';
import { maskPassword } from '../../uri/password';
import type { RemoteLinks } from '../../web/remote-links';
import type { TargetSource } from '../checker';
import type { Feature } from '../server';
import { adviceInEditor } from './summary';

export const online: Feature = (server) => {
  /** What the last online check of each open document has learned. */
  const results = new Map<string, RemoteLinks>();
  const source: TargetSource = ({ uri }, analysis) => results.get(uri)?.knownTargetsOf(analysis);
  server.checker.targetSources.push(source);
  server.documents.onDidClose(({ document }) => results.delete(document.uri));
  server.hoverNotes.push(({ uri, analysis }, occurrence) => {
    const target = results.get(uri)?.knownTargetsOf(analysis).lookUp(occurrence);
    return target && noteOf(target);
  });

  server.onRequest('urlscope/checkOnline', async (params, token) => {
    const { checkOnline } = await import('./check-online');
    const document = server.documents.referredTo(params.document);
    const others = server.checker.targetSources.filter((each) => each !== source);
    const earlier = params.isAutomatic ? results.get(document.uri) : undefined;
    const { links, summary } = await checkOnline(server, { document, others, earlier }, params, token);
    if (server.documents.get(document.uri)) results.set(document.uri, links);
    server.checker.refresh();
    return summary;
  });
  server.onRequest('urlscope/crawl', async (params, token) => (await import('./crawl')).crawl(server, params, token));
  return undefined;
};

function noteOf({ unchecked, remote }: Target): string {
  if (!remote) return `Not checked online, as it is among the links ${adviceInEditor(unchecked as string)}.`;
  const code = (text: string): string => asCode(printable(shorten(text, 300)));
  const move = remote.movedTo === undefined ? '' : ` It has moved for good to ${code(maskPassword(remote.movedTo))}.`;
  return `Online: ${remote.state} (${code(remote.cause)}).${move}`;
}
