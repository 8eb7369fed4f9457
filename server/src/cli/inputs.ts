// From the paths on the command line to the text of each file.
import fs from 'node:fs';
import path from 'node:path';
import { type Command, Option } from 'commander';
import { type Analysis, type AnalyzeOptions, analyze } from '../engine/analyze';
import type { Config } from '../engine/config';
import { isExcluded } from '../engine/ignore-patterns';
import { LIMITS, NOTICES } from '../extract/limits';
import { causeOf } from '../node/file-error';
import { findFiles } from '../node/find-files';
import { corePath, relativePath } from '../node/paths';
import { readSource, type Source, toSource } from '../node/read-source';
import { UserError } from '../text/user-error';
import { maskPassword } from '../uri/password';
import { type Configs, configsFrom } from './configs';
import type { Notice } from './report/report';

export interface InputFlags {
  ignore: boolean;
  config?: string;
  stdinFilename?: string;
}

export interface Input {
  /** Absolute, as the core spells it. */
  readonly path: string;
  /** As reports show it. */
  readonly name: string;
  readonly config: Config;
  /** It is an argument itself, and was not found in a folder. */
  readonly isNamed: boolean;
  /** The content of standard input or of another pipe, which can be read only once. */
  readonly piped?: Buffer;
}

export const STDIN = '-';
export const UNNAMED_STDIN = '<stdin>';

export function addInputOptions(command: Command): Command {
  return command
    .addOption(new Option('--config <file>', 'use this config, not the .urlscope.json nearest to each file'))
    .addOption(new Option('--no-ignore', 'also read node_modules and what Git ignores'))
    .addOption(new Option('--stdin-filename <path>', 'read standard input as if it were this file'));
}

export function pathsOrDefault(paths: readonly string[], { stdinFilename }: InputFlags): readonly string[] {
  if (stdinFilename === undefined) return paths.length > 0 ? paths : ['.'];
  if (paths.length === 0 || paths.includes(STDIN)) return paths.length > 0 ? paths : [STDIN];
  throw new UserError('--stdin-filename is for standard input: give - as the path, or no path.');
}

/** The files that some paths stand for. One that cannot be read becomes a notice, and does not stop the others. */
export class Inputs {
  readonly notices: Notice[] = [];
  /** Each file once, in the order of the arguments. */
  readonly files: Input[] = [];
  /** The arguments that are folders, as core paths. */
  readonly folders: string[] = [];
  /** The content of standard input, if that is among the paths, even where the config excludes its name. */
  pipe: Buffer | undefined;
  private readonly known = new Set<string>();
  private readonly configs: Configs;

  private constructor(private readonly flags: InputFlags) {
    this.configs = configsFrom(flags.config);
  }

  /** A missing path, a folder without a file and a faulty config are `UserError`s, thrown before any work is done. */
  static async of(paths: readonly string[], flags: InputFlags): Promise<Inputs> {
    const inputs = new Inputs(flags);
    for (const each of new Set(paths)) await inputs.addArgument(each);
    return inputs;
  }

  read(input: Input): Source | undefined {
    const tell = (message: string, isFailure: boolean): undefined => {
      this.notices.push({ file: input.name, message, isFailure });
    };
    try {
      const source = input.piped ? toSource(input.piped, input.path) : readSource(input.path);
      if (source === 'too large') return tell(NOTICES.fileSize, input.isNamed);
      if (source !== 'binary') return source;
      const isExpectedToBeText = input.isNamed || /\.(?:html?|md|css)$/i.test(input.name);
      return isExpectedToBeText
        ? tell('Not read: it is binary, or UTF-16 without a byte order mark.', false)
        : undefined;
    } catch (error) {
      const hasVanished = (error as NodeJS.ErrnoException).code === 'ENOENT';
      return tell(
        hasVanished ? 'Not read: it is gone.' : `Not read: ${causeOf(error)}.`,
        input.isNamed || !hasVanished,
      );
    }
  }

  private async addArgument(argument: string): Promise<void> {
    if (argument === STDIN) {
      this.pipe = await readPipe(UNNAMED_STDIN, process.stdin);
      await this.add(this.flags.stdinFilename ?? UNNAMED_STDIN, true, this.pipe);
      return;
    }
    const stats = statOf(argument);
    if (stats.isDirectory()) await this.addFolder(argument);
    else
      await this.add(
        argument,
        true,
        stats.isFile() ? undefined : await readPipe(argument, fs.createReadStream(argument)),
      );
  }

  private async addFolder(folder: string): Promise<void> {
    const workingFolder = process.cwd();
    const files = findFiles(path.resolve(folder), {
      usesIgnoreRules: this.flags.ignore,
      workingFolder,
      onError: (each, error) => {
        const message = `Not read: ${causeOf(error)}.`;
        if (each === path.resolve(folder)) throw new UserError(`${folder}: ${message}`);
        this.notices.push({ file: relativePath(workingFolder, each), message, isFailure: true });
      },
    });
    const added: Input[] = [];
    for (const file of files) {
      const input = await this.add(file, false);
      if (input) added.push(input);
    }
    this.folders.push(corePath(folder));
    if (added.some(isText)) return;
    const cause =
      files.length > 0 && added.length === 0
        ? 'The config excludes every file there.'
        : `Binary files and symbolic links are passed over${this.flags.ignore ? ', and without --no-ignore so is what Git ignores' : ''}.`;
    throw new UserError(`${folder}: no file to read. ${cause}`);
  }

  /** Gives nothing if the config excludes the file. */
  private async add(file: string, isNamed: boolean, piped?: Buffer): Promise<Input | undefined> {
    const absolute = corePath(file);
    const config = await this.configs(absolute);
    if (isExcluded(config, absolute)) return undefined;
    const input = { path: absolute, name: relativePath('.', absolute), config, isNamed, piped };
    if (!this.known.has(absolute)) this.files.push(input);
    this.known.add(absolute);
    return input;
  }
}

/** Piped text that has no telling name is HTML if it starts with a tag. */
export function analyzeInput(input: Input, text: string, options: AnalyzeOptions = {}): Analysis {
  const isPage = input.piped !== undefined && path.extname(input.name) === '' && /^\s*</.test(text);
  return analyze(text, { ...options, filename: input.name, languageId: isPage ? 'html' : undefined });
}

function statOf(argument: string): fs.Stats {
  try {
    return fs.statSync(argument);
  } catch (error) {
    const advice = /^https?:\/\//i.test(argument) ? ' To check a site that is online, use "urlscope crawl".' : '';
    throw new UserError(`${maskPassword(argument)}: ${causeOf(error)}.${advice}`);
  }
}

function isText({ path: file }: Input): boolean {
  try {
    return readSource(file) !== 'binary';
  } catch {
    // Reading it for real will tell the user why.
    return true;
  }
}

/** Gives up once the limit is passed, since a pipe may never end. */
async function readPipe(name: string, stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileSize) throw new UserError(`${name}: ${NOTICES.fileSize}`);
  }
  return Buffer.concat(chunks);
}
