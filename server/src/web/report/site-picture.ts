// A site as a radial tree: the start page in the middle, and one ring for each link that it takes to get further.
import { escapeUTF8 } from 'entities/escape';
import { isAtLeast, type Severity } from '../../rules/rule';
import { printable, shorten } from '../../text/printable';
import { maskPassword } from '../../uri/password';
import { originOf } from '../by-origin';
import type { Page } from '../crawl/frontier';

interface Dot {
  readonly id: number;
  readonly page: Page;
  readonly parent: Dot | undefined;
  /** How many pages beyond it are not drawn. */
  hidden: number;
  leaves: number;
  /** Its sector starts here, counted in leaves. */
  start: number;
  /** How much of the sector its children have taken. */
  taken: number;
  worst?: Severity;
}

const MOST_DOTS = 1500;
const MOST_LABELS = 80;
const RADIUS = 300;
const LABEL_ROOM = 130;

export class SitePicture {
  private readonly dots: Dot[] = [];
  private readonly dotByUrl = new Map<string, Dot>();

  /** `pages` are in breadth-first order. Past the first ones, a page counts towards the dot that leads to it. */
  constructor(pages: readonly Page[]) {
    for (const page of pages) {
      const parent = page.parent && (this.dotByUrl.get(page.parent.url) ?? this.dots[0]);
      const isDrawn = !parent || this.dots.length < MOST_DOTS;
      const dot = isDrawn ? { id: this.dots.length, page, parent, hidden: 0, leaves: 0, start: 0, taken: 0 } : parent;
      if (isDrawn) this.dots.push(dot);
      else dot.hidden++;
      this.dotByUrl.set(page.url, dot);
    }
    for (const dot of this.dots.toReversed()) {
      dot.leaves ||= 1;
      if (dot.parent) dot.parent.leaves += dot.leaves;
    }
    for (const dot of this.dots) {
      if (!dot.parent) continue;
      dot.start = dot.parent.start + dot.parent.taken;
      dot.parent.taken += dot.leaves;
    }
  }

  /** Colours the dot of a page by a finding in it, and gives the dot's number. A style sheet has none. */
  mark(url: string, severity: Severity): number | undefined {
    const dot = this.dotByUrl.get(url);
    if (dot && !(dot.worst && isAtLeast(dot.worst, severity))) dot.worst = severity;
    return dot?.id;
  }

  toSvg(): string {
    const hasLabels = this.dots.length <= MOST_LABELS;
    const edge = RADIUS + (hasLabels ? LABEL_ROOM : 20);
    const lines = this.dots.map((dot) => (dot.parent ? `M${this.placeOf(dot.parent)}L${this.placeOf(dot)}` : ''));
    // Those with findings come last, and so lie on top.
    const inOrder = [...this.dots.filter(({ worst }) => !worst), ...this.dots.filter(({ worst }) => worst)];
    return [
      `<svg viewBox="${-edge} ${-edge} ${2 * edge} ${2 * edge}" role="group" aria-label="The pages of the site">`,
      `<path d="${lines.join('')}"/>`,
      ...(hasLabels ? this.dots.map((dot) => this.labelOf(dot)) : []),
      ...inOrder.map((dot) => this.circleOf(dot, hasLabels ? 7 : 3)),
      '</svg>',
    ].join('\n');
  }

  private circleOf(dot: Dot, size: number): string {
    const [x, y] = this.placeOf(dot);
    const radius = (size + Math.log10(1 + dot.hidden) + (dot.worst || !dot.parent ? 2 : 0)).toFixed(1);
    const title = toHtml(dot.page.url) + (dot.hidden > 0 ? ` and ${dot.hidden} more beyond it` : '');
    const state = dot.worst ? `class="${dot.worst}" tabindex="0" role="button"` : 'class="clean"';
    return `<circle data-dot="${dot.id}" cx="${x}" cy="${y}" r="${radius}" ${state}><title>${title}</title></circle>`;
  }

  private labelOf(dot: Dot): string {
    const { url } = dot.page;
    const name = toHtml(shorten(/[^/]*\/?$/.exec(maskPassword(url).slice(originOf(url).length))?.[0] ?? '', 18));
    const degrees = dot.parent ? this.turnOf(dot) * 360 - 90 : 0;
    const isLeft = degrees > 90;
    const transform = `translate(${this.placeOf(dot)}) rotate(${(isLeft ? degrees - 180 : degrees).toFixed(1)})`;
    return `<text transform="${transform}" ${isLeft ? 'x="-13" text-anchor="end"' : 'x="13"'} y="4">${name}</text>`;
  }

  private turnOf({ start, leaves }: Dot): number {
    return (start + leaves / 2) / (this.dots[0] as Dot).leaves;
  }

  private placeOf(dot: Dot): [x: string, y: string] {
    const distance = (RADIUS * dot.page.depth) / Math.max(1, (this.dots.at(-1) as Dot).page.depth);
    const angle = 2 * Math.PI * this.turnOf(dot);
    return [(distance * Math.sin(angle)).toFixed(1), (-distance * Math.cos(angle)).toFixed(1)];
  }
}

/** A site's text as the content of an element or an attribute. */
export function toHtml(text: string): string {
  return escapeUTF8(printable(maskPassword(text)));
}
