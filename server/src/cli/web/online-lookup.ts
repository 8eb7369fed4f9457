import type { Analysis } from '../../engine/analyze';
import type { Targets } from '../../rules/targets';
import { UserError } from '../../text/user-error';
import { isFaulty, type RemoteLink, RemoteLinks } from '../../web/remote-links';
import { adviceFor } from '../../web/unchecked';
import { verifyLinks } from '../../web/verify';
import type { CheckFlags } from '../check/flags';
import type { Lookup } from '../check/lookup';
import type { Input } from '../input/input';
import type { Inputs } from '../input/inputs';
import { withProgress } from '../progress';
import { withProber } from './with-prober';

/** Looks up links on the web, for `check --online`. */
export class OnlineLookup implements Lookup {
  readonly adviceFor = adviceFor;
  private readonly links = new RemoteLinks();
  private readonly linksByFile = new Map<string, Set<RemoteLink>>();

  constructor(
    private readonly inputs: Inputs,
    private readonly flags: CheckFlags,
  ) {}

  firstTargets({ path }: Input, analysis: Analysis): Targets {
    const ofFile = new Set<RemoteLink>();
    this.linksByFile.set(path, ofFile);
    return this.links.targetsOf(analysis, (link) => ofFile.add(link));
  }

  async settle(): Promise<string[]> {
    const notices = await withProber(this.flags, [], async (prober) => {
      const result = await withProgress({ label: 'Requesting', unit: 'links' }, ({ update }) =>
        verifyLinks(this.links.all, prober, { onProgress: update }),
      );
      if (prober.client.isClosed && this.flags.fix) throw new UserError('Stopped. No file has been changed.');
      return result;
    });
    this.inputs.notices.push(...notices.map((message) => ({ file: '--online', message })));
    const isWorthTelling = ({ target }: RemoteLink): boolean => !target || !!target.unchecked || isFaulty(target);
    return [...this.linksByFile].flatMap(([path, links]) => ([...links].some(isWorthTelling) ? path : []));
  }

  finalTargets(_input: Input, analysis: Analysis): Targets {
    return this.links.targetsOf(analysis);
  }
}
