import { toDisplayForm } from '../../uri/iri';
import { normalize } from '../../uri/normalize';
import { parseLeniently, recompose, withoutFragment } from '../../uri/parse';
import { decodeWhere } from '../../uri/percent';
import { transform } from '../../uri/resolve';
import { isWebScheme } from '../../uri/schemes';

/** Another way to write a URL. */
export interface Form {
  readonly label: string;
  readonly text: string;
}

export interface FormOptions {
  /** What a relative URL starts from. It may be only a path. */
  readonly base?: string | undefined;
  /** A part is filled in later, so nobody knows what will be requested. */
  readonly isPartlyKnown?: boolean;
}

/** The forms of a URL that differ from what is written, and from each other. */
export function otherForms(text: string, { base, isPartlyKnown }: FormOptions = {}): Form[] {
  const parts = parseLeniently(text);
  const isRelative = parts.scheme === undefined && base !== undefined;
  const resolved = isRelative ? recompose(transform(parseLeniently(base), parts)) : text;
  const forms = [
    { label: 'Readable', text: readableForm(text) },
    { label: 'Normal form', text: normalize(text) },
    { label: 'Resolved', text: resolved },
  ].filter((form) => form.text !== text);
  const request = isPartlyKnown ? undefined : browserRequest(text, isRelative ? base : undefined);
  const isNews = [text, ...forms.map((form) => form.text)].every((other) => withoutFragment(other) !== request);
  return request !== undefined && isNews ? [...forms, { label: 'A browser requests', text: request }] : forms;
}

function readableForm(text: string): string {
  // Without an escape or Punycode there is nothing to make readable, only faults to repair.
  if (!/%[\da-f]{2}|xn--/i.test(text) || !text.isWellFormed()) return text;
  return decodeWhere(toDisplayForm(text), (character) => '[]\\'.includes(character));
}

/** Neither the fragment nor the user and password are part of the address that is sent. */
function browserRequest(text: string, base: string | undefined): string | undefined {
  try {
    const url = new URL(text, base);
    if (!isWebScheme(url.protocol.slice(0, -1))) return undefined;
    url.hash = '';
    url.username = '';
    url.password = '';
    return url.href;
  } catch {
    return undefined;
  }
}
