// The links and media of JSX, be the value in quotes or in braces.
import { type Element, named } from '../../syntax/expression';
import type { AttributeToken } from '../../syntax/lexer/token';
import type { CallTable } from '../calls/call-table';
import type { Collector } from '../collector';
import { decodeEntities } from '../markup/entities';
import {
  isIdentifierAttribute,
  methodOfAttribute,
  splitAttribute,
  USES_OF_ATTRIBUTES,
  useOfAttribute,
} from '../markup/url-attributes';
import type { Use } from '../occurrence';
import { useOfNamedPath } from '../strings/named-paths';
import { expectationOfName } from '../strings/names';
import { notePossiblePath } from '../strings/possible-paths';
import { scanString } from '../strings/scan-string';
import { calleeNameOf, methodOfForm } from './access';
import type { LexedCode, Purpose } from './grammar';
import { clientOfComponent } from './own-clients';

/** What these mean on a component that is not known. Only a value that reads as a URL or a path counts there. */
const USES_ON_COMPONENTS = new Map<string, Use>([...USES_OF_ATTRIBUTES, ['to', 'page'], ['poster', 'resource']]);

/** `start` is how the value starts. `element` is the node of the syntax tree, where there is one. */
export function purposeOfAttribute(
  tag: string,
  name: string,
  start: string,
  calls?: CallTable,
  element?: Element,
): Purpose {
  const attribute = name.toLowerCase().replace(/^xlink(?=href)/, 'xlink:');
  const method = methodOfAttribute(attribute);
  if (method) return { name, use: 'request', expects: 'request', viaRouter: false, method, isUsedInPlace: true };
  const row =
    element?.component &&
    calls?.find(calleeNameOf(element.component), ({ at, keywords }) => at === 'attribute' && keywords === name);
  const known = (row?.takes as Use | undefined) ?? useOfAttribute(tag, attribute);
  const use = known ?? (isComponent(tag) ? USES_ON_COMPONENTS.get(name) : undefined);
  const byName = !use && isComponent(tag) ? useOfNamedPath(name, start) : undefined;
  if (byName)
    return {
      name,
      use: byName,
      expects: 'url',
      client: element?.component && clientOfComponent(element.component, name),
    };
  if (!use) return { name, expects: isIdentifierAttribute(attribute) ? 'identifier' : expectationOfName(name) };
  const isForm = element !== undefined && use === 'form';
  const fallback = known && attribute === 'action' ? 'GET' : undefined;
  return {
    name,
    use,
    expects: known ? 'request' : 'url',
    viaRouter: row ? row.viaRouter : known && false,
    client: known || !element?.component ? undefined : clientOfComponent(element.component),
    method: isForm
      ? methodOfForm(element.attributes, name === 'action' ? 'method' : 'formMethod', fallback)
      : undefined,
    isUsedInPlace: true,
    // React sends nearly every such form by script.
    isDisabled: (isForm && named(element.attributes, 'onSubmit') !== undefined) || undefined,
  };
}

function isComponent(tag: string): boolean {
  return /^[A-Z]|\./.test(tag);
}

export function scanJsxAttribute(
  token: AttributeToken,
  { code, grammar, module }: LexedCode,
  collector: Collector,
): void {
  const { element: tag, name } = token;
  const value = decodeEntities(code, token.start, token.end, token.quote);
  const hostStart = code.offsetInSource(token.elementStart);
  // Compilers differ on what becomes of a line break in an attribute.
  const isSpellingSignificant = /[\r\n]/.test(value.masked.trim());
  collector.literal(value, true);
  const needsTree =
    /action$/i.test(name) ||
    (isComponent(tag) && (USES_ON_COMPONENTS.has(name) || useOfNamedPath(name, value.masked) !== undefined));
  const parent = needsTree ? module?.expressionAt(token.start)?.parent : undefined;
  const purpose = purposeOfAttribute(
    tag,
    name,
    value.masked,
    grammar.calls,
    parent?.kind === 'element' ? parent : undefined,
  );
  const { use, expects, method, viaRouter, isDisabled } = purpose;
  if (!use || expects !== 'request') {
    scanString(value, { ...purpose, syntax: use ? 'html' : 'code', hostStart, isSpellingSignificant }, collector);
    notePossiblePath(value, { ...purpose, hostStart }, collector);
    return;
  }
  const place = {
    role: 'link',
    syntax: 'html',
    use,
    isInDocument: false,
    method,
    viaRouter,
    name,
    isDisabled,
  } as const;
  collector.within({ hostStart, isSpellingSignificant }, () => {
    for (const { start, end } of splitAttribute(name.toLowerCase(), value.masked)) {
      const url = value.slice(start, end);
      // Browsers end a candidate of a `srcset` at its first space, so encoding that space changes what they load.
      const isCutShort = /srcset$/i.test(name) && url.masked.includes(' ');
      collector.url(url, { ...place, isUsedInPlace: !collector.isInValue, isSpellingSignificant: isCutShort });
    }
  });
}
