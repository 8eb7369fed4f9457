import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { RULE_NAMES } from '../rules/registry';
import { SEVERITIES, type Severity } from '../rules/rule';
import { nearestWord } from '../text/edit-distance';
import { LineIndex } from '../text/line-index';
import { messageOf, UserError } from '../text/user-error';
import { type Config, DEFAULT_CONFIG, type Site } from './config';

export const BASE_URL = /^https?:\/\/[^/\s]|^\/(?!\/)/i;
const KEYS = ['$schema', 'rules', 'exclude', 'ignoreUrls', 'sites'];
const LEVELS = [...SEVERITIES, 'off'];

/** Reads a config file, which may have comments. `path` uses `/`. A fault is a `UserError` that names the file. */
export function parseConfig(text: string, path: string): Config {
  try {
    return { ...readConfig(parseJson(text)), directory: path.slice(0, Math.max(0, path.lastIndexOf('/'))) };
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`);
  }
}

/** Checks settings that come as an object. */
export function readConfig(value: unknown): Config {
  const { rules = {}, exclude = [], ignoreUrls = [], sites = [] } = readObject(value, 'the config', KEYS);
  return {
    ...DEFAULT_CONFIG,
    rules: readRules(rules),
    exclude: readList(exclude, 'exclude').map((item) => readText(item, 'each item of "exclude"')),
    ignoreUrls: readList(ignoreUrls, 'ignoreUrls').map((item) => readText(item, 'each item of "ignoreUrls"')),
    sites: readList(sites, 'sites').map(readSite),
  };
}

function parseJson(text: string): unknown {
  const json = text.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  const value: unknown = parse(json, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return value === undefined ? {} : value;
  const { line, character } = new LineIndex(json).positionAt(error.offset);
  const cause = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, ' $&');
  throw new UserError(`not valid JSON at line ${line + 1}, column ${character + 1}: ${cause.toLowerCase()}.`);
}

function readRules(value: unknown): Config['rules'] {
  const rules = readObject(value, '"rules"', RULE_NAMES, 'rule');
  for (const [name, level] of Object.entries(rules)) {
    if (!LEVELS.includes(level as string)) {
      throw new UserError(`the rule "${name}" is set to ${JSON.stringify(level)}. Use one of: ${LEVELS.join(', ')}.`);
    }
  }
  return { ...rules } as Record<string, Severity | 'off'>;
}

function readSite(value: unknown): Site {
  const site = readObject(value, 'a site', ['root', 'baseUrl']);
  const root = readText(site.root, 'the "root" of a site');
  if (site.baseUrl === undefined) return { root };
  const baseUrl = readText(site.baseUrl, 'the "baseUrl" of a site');
  if (BASE_URL.test(baseUrl)) return { root, baseUrl };
  throw new UserError('the "baseUrl" of a site must start with https://, http:// or /.');
}

function readObject(value: unknown, what: string, keys: readonly string[], noun = 'key'): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new UserError(`${what} must be an object in braces.`);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return value as Record<string, unknown>;
  const meant = nearestWord(unknown, keys);
  const advice = meant ? `Did you mean "${meant}"?` : `Use one of: ${keys.join(', ')}.`;
  throw new UserError(`${what} has an unknown ${noun} "${unknown}". ${advice}`);
}

function readList(value: unknown, key: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new UserError(`"${key}" must be a list in square brackets.`);
}

function readText(value: unknown, what: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw new UserError(`${what} must be text in quotes, and not empty.`);
}
