import type { Analysis } from '../engine/analyze';
import type { Config } from '../engine/config';
import { isComplete, type Occurrence } from '../extract/occurrence';
import { relativePath } from '../links/paths';
import { siteAround, sitesOf, toSite } from '../links/sites';
import { parse, recompose } from '../uri/parse';
import { quoteExactly } from '../uri/percent';
import { transform } from '../uri/resolve';

/**
 * What a relative URL in a document starts from: its `<base>`, or the address that the config gives its page.
 * That may be only a path.
 */
export function baseOf(
  { base }: Analysis,
  config: Config,
  path: string | undefined,
  occurrence?: Occurrence,
): string | undefined {
  if (occurrence && !occurrence.isInDocument) return undefined;
  const address = path === undefined ? undefined : addressOf(config, path);
  if (!base || base.span.start === occurrence?.span.start) return address;
  if (!isComplete(base)) return undefined;
  const written = base.text.value;
  if (address !== undefined) return recompose(transform(parse(address), parse(written)));
  return parse(written).scheme !== undefined || written.startsWith('/') ? written : undefined;
}

function addressOf(config: Config, path: string): string | undefined {
  const sites = sitesOf(config);
  const around = siteAround(path, sites.map(toSite));
  const site = sites.find(({ root }) => root === around?.root);
  return site?.baseUrl?.replace(/\/?$/, () => `/${quoteExactly(relativePath(site.root, path))}`);
}
