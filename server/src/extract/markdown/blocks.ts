// The block structure of a document. Lezer reads only that: its inline parser is quadratic on `[a](` repeated, misses
// `[arr[0]](url)`, and knows no holes.
import {
  type BlockContext,
  type BlockParser,
  type LeafBlockParser,
  type Line,
  type MarkdownConfig,
  parser,
  Table,
} from '@lezer/markdown';
import { anyOf, matchesAt } from '../../text/search';
import { type Span, whole } from '../../text/span';
import { LIMITS } from '../limits';

export interface Block extends Span {
  readonly kind: 'paragraph' | 'cell' | 'atx-heading' | 'setext-heading' | 'html' | 'code' | 'module' | 'too-deep';
  /** The `>` that starts each further line of a block in a quote. */
  quoteMarks?: Span[];
  /** Of a heading. */
  readonly level: number;
}

/** Lezer counts a list and its item as two levels, and reads each line once a level. */
const DEEPEST = 2 * LIMITS.markdownDepth + 1;

const KINDS: Record<string, Block['kind']> = {
  Paragraph: 'paragraph',
  TableCell: 'cell',
  ATXHeading: 'atx-heading',
  SetextHeading: 'setext-heading',
  HTMLBlock: 'html',
  CommentBlock: 'html',
  ProcessingInstructionBlock: 'html',
  CodeBlock: 'code',
  FencedCode: 'code',
  Module: 'module',
  TooDeep: 'too-deep',
};

const restOf = (line: Line): string => line.text.slice(line.pos);

/** A block that runs from a line that `opening` matches to one that the pattern made from that match does. */
function delimited(name: string, node: string, opening: RegExp, closing: (match: string[]) => RegExp): BlockParser {
  return {
    name,
    before: 'FencedCode',
    parse(context, line) {
      const match = opening.exec(restOf(line));
      if (!match) return false;
      const start = context.lineStart + line.pos;
      const closer = closing(match);
      const margin = line.baseIndent;
      let isClosed = closer.test(restOf(line).slice(match[0].length) || 'open');
      while (!isClosed && context.nextLine() && (line.next < 0 || line.baseIndent >= margin)) {
        isClosed = closer.test(restOf(line));
      }
      if (isClosed) context.nextLine();
      context.addElement(context.elt(node, start, context.prevLineEnd()));
      return true;
    },
  };
}

// The bodies that are indented and yet no code.
const INDENTED_BODY = anyOf([
  /^(?:!!!|\?\?\?\+?) *[\w"]/, // An admonition
  /^===[!+]{0,2} +"/, // A tab
  /^\[\^[^\]\s]{1,100}\]:/, // A footnote
  /^:(?= {1,3}\S)/, // The definition of a term
]);

function startIndentedBody(context: BlockContext, line: Line): boolean | null {
  const opening = INDENTED_BODY.exec(restOf(line))?.[0];
  if (!opening) return false;
  context.startComposite('IndentedBody', line.pos);
  line.moveBase(line.skipSpace(line.pos + opening.length));
  return null;
}

function continuesIndentedBody(_: BlockContext, line: Line): boolean {
  if (line.next >= 0 && line.indent < line.baseIndent + 4) return false;
  line.moveBaseColumn(line.baseIndent + 4);
  return true;
}

function skipTooDeep(context: BlockContext, line: Line): boolean {
  if (context.depth <= DEEPEST) return false;
  const start = context.lineStart + line.pos;
  context.nextLine();
  context.addElement(context.elt('TooDeep', start, context.prevLineEnd()));
  return true;
}

const COMMON: MarkdownConfig = {
  remove: ['LinkReference'],
  defineNodes: [
    { name: 'IndentedBody', block: true, composite: continuesIndentedBody },
    { name: 'TooDeep', block: true },
  ],
  parseInline: [{ name: 'Unread', before: 'Escape', parse: (context) => context.end }],
  parseBlock: [
    { name: 'TooDeep', before: 'Blockquote', parse: skipTooDeep },
    { name: 'IndentedBody', before: 'HorizontalRule', parse: startIndentedBody },
    delimited('Highlight', 'FencedCode', /^\{(?:%-?|\{[<%])\s*highlight\s/, () => /(?:end|\/ ?)highlight\b/),
    delimited('Math', 'FencedCode', /^\$\$\s*$/, () => /\$\$|^$/),
  ],
};

/** Code that ends the paragraph above it. Lezer's `endLeaf` is not asked about a line that is indented by four spaces. */
function atAnyDepth(name: string, opening: RegExp, closing: (match: string[]) => RegExp): BlockParser {
  const ending: LeafBlockParser = {
    nextLine(context, line, leaf) {
      if (!opening.test(restOf(line))) return false;
      context.addLeafElement(leaf, context.elt('Paragraph', leaf.start, leaf.start + leaf.content.length));
      return true;
    },
    finish: () => false,
  };
  return {
    ...delimited(name, 'FencedCode', opening, closing),
    leaf: () => ending,
    endLeaf: (_, line) => opening.test(restOf(line)),
  };
}

// MDX has no indented code, so a fence may stand at any depth, and Markdown goes on between tags.
const MDX_FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,}(?!~))(?!mdx-code-block)/;
/** A component such as Starlight's `<Code>` shows this text, which may have blank lines. */
const CODE_PROPERTY = /^(?:<[A-Z][^`]{0,300}\s)?code=\{`/;
const MDX: MarkdownConfig = {
  remove: ['IndentedCode', 'HTMLBlock'],
  defineNodes: [{ name: 'Module', block: true }],
  parseBlock: [
    delimited('Module', 'Module', /^(?:import|export) (?=[\w{*"'])/, () => /^$/),
    delimited('Comment', 'CommentBlock', /^<!--/, () => /-->/),
    delimited('Expression', 'Module', /^\{\/\*/, () => /\*\//),
    atAnyDepth('Fence', MDX_FENCE, ([fence = '']) => new RegExp(`^${fence[0]}{${fence.length},}\\s*$`)),
    atAnyDepth('CodeProperty', CODE_PROPERTY, () => /(?<!\\)`/),
  ],
};

const OPEN_TAG = anyOf([
  /^<\w+\s(?:[^<>]{0,300}\s)?markdown(?:=["']?(?:1|block|span)\b["']?)?(?:\s[^<>]{0,300})?>\s*$/, // It asks for Markdown,
  /^<(?:span|small|em|strong|b|i|sub|sup)(?:\s[^<>]{0,300})?>\s*$/, // or it only starts a paragraph.
]);
/** What is indented would become code, and more tags are read as they were. */
const STARTS_MARKDOWN = /^ {0,3}[^\s<]/;
// In CommonMark, all from a tag to the next blank line is HTML. A fence that starts there would seem to start at its end.
const WITHIN_TAGS: MarkdownConfig = {
  parseBlock: [
    {
      name: 'OpenTag',
      before: 'HTMLBlock',
      parse(context, line) {
        if (!OPEN_TAG.test(restOf(line)) || !STARTS_MARKDOWN.test(context.peekLine().slice(line.basePos))) return false;
        const start = context.lineStart + line.pos;
        context.nextLine();
        context.addElement(context.elt('HTMLBlock', start, context.prevLineEnd()));
        return true;
      },
    },
  ],
};

const PARSERS = {
  markdown: parser.configure([Table, COMMON]),
  withinTags: parser.configure([Table, COMMON, WITHIN_TAGS]),
  mdx: parser.configure([Table, COMMON, MDX]),
};

// Lezer's tree takes almost a kilobyte for each block, so a long document is parsed in pieces of about this length.
const PIECE_LENGTH = 32 * 1024;
// Between two blocks, a line that starts at the margin means the same whatever came before it.
const AT_MARGIN = /(?:[ \t]*\n){0,20}[^\s>]/y;

/** The blocks that hold text, in order. */
export function findBlocks(written: string, isMdx: boolean, readsWithinTags = false): Block[] {
  // Lezer ends a line only at a line feed.
  const text = written.replace(/\r\n?/g, (end) => (end === '\r' ? '\n' : ' \n'));
  const blocks: Block[] = [];
  for (let offset = 0; offset < text.length; ) {
    const rest = text.slice(offset);
    const parse = PARSERS[isMdx ? 'mdx' : readsWithinTags ? 'withinTags' : 'markdown'].startParse(rest);
    let length = rest.length;
    let tree = parse.advance();
    for (; !tree; tree = parse.advance()) {
      const { parsedPos } = parse;
      if (parsedPos < PIECE_LENGTH || rest[parsedPos - 1] !== '\n' || !matchesAt(AT_MARGIN, rest, parsedPos)) continue;
      length = parsedPos;
      parse.stopAt(length - 1);
    }
    for (const cursor = tree.cursor(); cursor.next(); ) {
      const { name } = cursor;
      const [start, end] = [whole(offset + cursor.from), whole(offset + cursor.to)];
      const level = name.includes('Heading') ? Number(name.at(-1)) : 0;
      const kind = KINDS[level ? name.slice(0, -1) : name];
      const last = blocks.at(-1);
      if (kind) blocks.push({ kind, start, end, level });
      else if (name === 'QuoteMark' && last && end <= last.end) {
        last.quoteMarks ??= [];
        last.quoteMarks.push({ start, end });
      }
    }
    offset += length;
  }
  return blocks;
}
