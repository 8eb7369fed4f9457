import fs from 'node:fs';
import type { Analysis } from '../../engine/analyze';
import { BASE_URL } from '../../engine/parse-config';
import { LinkBatch } from '../../links/batch';
import { LocalLinks } from '../../links/local-links';
import type { LinkDocument } from '../../links/origin';
import { parentOf } from '../../links/paths';
import { type SiteSetting, sitesOf } from '../../links/sites';
import { UNCHECKED_ADVICE } from '../../links/unchecked';
import { DiskFiles } from '../../node/disk-files';
import { repositoryOf } from '../../node/git-ignore';
import { corePath } from '../../node/paths';
import type { Targets } from '../../rules/targets';
import { UserError } from '../../text/user-error';
import type { Input } from '../input/input';
import type { Inputs } from '../input/inputs';
import type { CheckFlags } from './flags';
import type { Lookup } from './lookup';

const ADVICE: Readonly<Record<string, string>> = {
  ...UNCHECKED_ADVICE,
  unnamed: 'in piped text: say which file it is with --stdin-filename',
};

/** Looks up links among the files on disk. */
export class LocalLookup implements Lookup {
  private readonly batch: LinkBatch;
  private readonly namedSites: SiteSetting[] | undefined;

  constructor({ files, folders }: Inputs, flags: CheckFlags) {
    this.namedSites = namedSites(flags, folders);
    const sites = this.namedSites ?? [...new Set(files.map(({ config }) => config))].flatMap(sitesOf);
    const named = [
      corePath('.'),
      ...folders,
      ...files.flatMap((each) => (each.isNamed && !each.isAnonymous ? parentOf(each.path) : [])),
    ];
    // With its whole repository in sight, a folder gives the same findings from wherever it is checked.
    const workspaces = [...new Set(named)].flatMap((folder) => [folder, corePath(repositoryOf(folder) ?? folder)]);
    const roots = [...new Set([...workspaces, ...sites.map(({ root }) => root)])];
    this.batch = new LinkBatch(new LocalLinks(new DiskFiles(roots), roots));
  }

  firstTargets(input: Input, analysis: Analysis): Targets {
    if (input.isAnonymous) return this.finalTargets(input, analysis);
    return this.batch.targetsOf(this.documentOf(input, analysis));
  }

  async settle(): Promise<string[]> {
    return this.batch.filesToRecheck();
  }

  finalTargets(input: Input, analysis: Analysis): Targets {
    const targets = this.batch.finalTargetsOf(this.documentOf(input, analysis));
    if (!input.isAnonymous) return targets;
    return { lookUp: (occurrence) => targets.lookUp(occurrence) && { key: '', unchecked: 'unnamed' } };
  }

  adviceFor(reason: string): string | undefined {
    return ADVICE[reason];
  }

  private documentOf({ path, config }: Input, analysis: Analysis): LinkDocument {
    return { path, analysis, sites: this.namedSites ?? sitesOf(config) };
  }
}

/** `--base-url` alone is about the one folder that is checked, or else about the working folder. */
function namedSites({ root, baseUrl }: CheckFlags, folders: readonly string[]): SiteSetting[] | undefined {
  if (root === undefined && baseUrl === undefined) return undefined;
  if (baseUrl !== undefined && !BASE_URL.test(baseUrl)) {
    throw new UserError('--base-url must start with https://, http:// or /.');
  }
  const folder = root ?? (folders.length === 1 ? (folders[0] as string) : '.');
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`--root ${folder}: no such folder.`);
  }
  return [{ root: corePath(folder), baseUrl }];
}
