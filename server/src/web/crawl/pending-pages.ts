import type { Analysis } from '../../engine/analyze';
import { type CheckResult, check } from '../../engine/check';
import type { Config } from '../../engine/config';
import type { Target } from '../../rules/targets';
import { isFollowed } from '../link-address';
import { isFaulty, type RemoteLink, RemoteLinks } from '../remote-links';
import { normalFormOf } from '../request-url';
import { packAnchors, type WebDocument } from '../web-page';
import type { Digest } from './crawler';
import { readPage } from './read-page';
import { Spool, type Stored } from './spool';

/** The check of one page or style sheet. Only one with something to report comes with its analysis. */
export interface PageResult extends CheckResult {
  readonly url: string;
  /** How many URLs it holds. */
  readonly urls: number;
  readonly analysis?: Analysis;
}

/** What the first check of a document has found. It is put aside as JSON. */
interface Notes extends Omit<WebDocument, 'bytes'> {
  readonly linkIds: readonly number[];
  readonly anchors: string | undefined;
  readonly urls: number;
  readonly hasReport: boolean;
  readonly unchecked: readonly Target[];
}

/** The documents of a crawl between their first check and the second. Next to nothing of each stays in memory. */
export class PendingPages {
  readonly links = new RemoteLinks();
  private readonly spool = new Spool();
  /** By normal form. */
  private readonly stored = new Map<string, { readonly notes: Stored; readonly bytes: Stored }>();

  constructor(private readonly config: Config) {}

  add(document: WebDocument): Digest {
    const linkIds: number[] = [];
    const followed = new Set<string>();
    const { analysis, anchors, targets } = readPage(document, this.links, this.config, (link, occurrence) => {
      linkIds.push(link.id);
      if (isFollowed(occurrence)) followed.add(link.url);
    });
    const { problems, unchecked, notices } = check(analysis, this.config, targets);
    const { bytes, ...about } = document;
    const notes: Notes = {
      ...about,
      linkIds,
      anchors: packAnchors(anchors),
      urls: analysis.occurrences.length,
      hasReport: problems.length > 0 || notices.length > 0,
      unchecked,
    };
    this.stored.set(normalFormOf(document.url), {
      notes: this.spool.add(Buffer.from(JSON.stringify(notes))),
      bytes: this.spool.add(bytes),
    });
    return { kind: document.kind, followed: [...followed] };
  }

  anchorsAt(url: string): string | undefined {
    return this.notesOf(url)?.anchors;
  }

  /** Call it once the links have been verified. */
  resultOf(url: string): PageResult {
    const notes = this.notesOf(url) as Notes;
    const { urls } = notes;
    const linked = notes.linkIds.map((id) => (this.links.all[id] as RemoteLink).target as Target);
    if (!notes.hasReport && !linked.some(isFaulty)) {
      const unchecked = [...notes.unchecked, ...linked.filter((target) => target.unchecked !== undefined)];
      return { url, urls, problems: [], unchecked, notices: [] };
    }
    const bytes = this.spool.read(this.stored.get(normalFormOf(url))?.bytes as Stored);
    const { analysis, targets } = readPage({ ...notes, bytes }, this.links, this.config);
    return { ...check(analysis, this.config, targets), url, urls, analysis };
  }

  close(): void {
    this.spool.close();
  }

  private notesOf(url: string): Notes | undefined {
    const stored = this.stored.get(normalFormOf(url));
    return stored && JSON.parse(this.spool.read(stored.notes).toString());
  }
}
