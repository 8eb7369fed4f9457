import { Emitter } from 'vscode-languageserver';
import type { Analysis } from '../engine/analyze';
import { type CheckResult, check } from '../engine/check';
import type { Config } from '../engine/config';
import { isExcluded } from '../engine/ignore-patterns';
import type { Targets } from '../rules/targets';
import { getOrAdd } from '../text/collections';
import { messageOf } from '../text/user-error';
import type { Configs } from './configs';
import type { OpenDocument } from './documents';

/** Looks up the links of one version of a document: on disk, or in what the network has answered. */
export type TargetSource = (
  document: OpenDocument,
  analysis: Analysis,
  config: Config,
) => Targets | undefined | Promise<Targets | undefined>;

export interface Checked extends CheckResult {
  readonly analysis: Analysis;
  readonly config: Config;
  /** Differs for every check. */
  readonly id: string;
}

/** The findings of open documents, which diagnostics and code actions share. */
export class Checker {
  readonly targetSources: TargetSource[] = [];
  private results = new WeakMap<Analysis, Promise<Checked>>();
  private count = 0;
  private readonly outdated = new Emitter<void>();
  readonly onOutdated = this.outdated.event;

  constructor(private readonly configs: Configs) {
    configs.onDidChange(() => this.refresh());
  }

  resultOf(document: OpenDocument): Promise<Checked> {
    const { analysis } = document;
    return getOrAdd(this.results, analysis, () => this.run(document, analysis));
  }

  /** Has every open document checked again. Call it when something outside them has changed. */
  refresh(): void {
    this.results = new WeakMap();
    this.outdated.fire();
  }

  private async run(document: OpenDocument, analysis: Analysis): Promise<Checked> {
    const id = String(++this.count);
    const { settings, config } = await this.configs.of(document.uri);
    const { path } = document;
    const isSkipped = settings.diagnostics?.enable === false || (path !== undefined && isExcluded(config, path));
    if (isSkipped) return { problems: [], unchecked: [], notices: [], analysis, config, id };

    const sources = await Promise.allSettled(this.targetSources.map(async (each) => each(document, analysis, config)));
    const targets = sources.flatMap((source) => (source.status === 'fulfilled' && source.value) || []);
    const failures = sources.flatMap((source) =>
      source.status === 'rejected' ? [`Links were not looked up: ${messageOf(source.reason)}`] : [],
    );
    const result = check(analysis, config, combine(targets));
    return { ...result, notices: [...result.notices, ...failures], analysis, config, id };
  }
}

/** The first source that can look a URL up answers for it. */
function combine(sources: readonly Targets[]): Targets | undefined {
  if (sources.length < 2) return sources[0];
  return {
    lookUp(occurrence) {
      const targets = sources.flatMap((source) => source.lookUp(occurrence) ?? []);
      return targets.find(({ unchecked }) => unchecked === undefined) ?? targets[0];
    },
  };
}
