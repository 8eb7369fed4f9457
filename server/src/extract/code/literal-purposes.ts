// Chooses the view of the code that a literal is judged in. Tokens go first, since a parse costs several times as much.
import type { Expression } from '../../syntax/expression';
import type { LiteralToken } from '../../syntax/lexer/token';
import type { ModuleSyntax } from '../../syntax/module';
import { hasMeanLineOver } from '../../text/line-index';
import type { CallTable } from '../calls/call-table';
import { calleeNameOf } from './access';
import type { LexedCode, PurposeReader } from './grammar';
import { looksLikeClientCall } from './own-clients';
import { mayLeadSomewhere } from './property-uses';
import { purposeOf, type Verdict } from './purpose';
import { namesHandedOnIn } from './variable-uses';

/** Code whose lines are longer than this on average is minified. Nobody edits it, and its names mean nothing. */
const MINIFIED_LINE = 2000;
const LONGEST_GAP = 120;
const LONGEST_ENTRY = 400;
const IN_LISTED_OBJECT = /(?:\[|\},)\s*(?:\/\/.*\s*)?\{(?:[^{}]|\{[^{}]*\})*$/;
const MAY_BE_PATH = /^(?:\$\{[^{}]*\})?\/\w/;

export function purposesInExpressions(lexed: LexedCode, calls: CallTable): PurposeReader {
  const { code, lexer, module, tokenSyntax, grammar } = lexed;
  const withoutTree = { ...lexed, module: undefined };
  let mayBeAlias: ReturnType<CallTable['aliasesIn']> | undefined;
  let handedOn: ReadonlySet<string | undefined> | undefined;
  let isMinified: boolean | undefined;

  /** Whether bindings, or the object or the element around the literal, could change what its tokens show. */
  function needsTree({ call, row, use, name, hasOpenStart }: Verdict, { start, body }: LiteralToken): boolean {
    if (lexer.hasJsx || (code.masked[body.start] === '/' && dependsOnSurroundings(name, start))) return true;
    // In a block, tokens take the comma in `load<Map<A, B>>(…)` for the end of a statement.
    if (!call && />\(\s*$/.test(code.masked.slice(Math.max(0, start - LONGEST_GAP), start))) return true;
    // A name that makes a request may be the file's own. What is in a menu shows in the keys beside it.
    if (use !== undefined && use !== 'parsed') return true;
    if (name !== undefined && MAY_BE_PATH.test(code.masked.slice(body.start, body.start + LONGEST_GAP))) {
      handedOn ??= namesHandedOnIn(code.masked, calls);
      if (handedOn.has(name)) return true;
    }
    const taker = use === 'parsed' ? call?.parent : call;
    if (taker?.kind !== 'call' || hasOpenStart || row?.takes === 'module') return false;
    if (grammar.language === 'javascript' && looksLikeClientCall(taker)) return true;
    mayBeAlias ??= calls.aliasesIn(code.masked);
    return mayBeAlias(calleeNameOf(taker.callee).written);
  }

  /** Many objects have a `path`, and only those in a list can be a menu's. */
  function dependsOnSurroundings(name: string | undefined, start: number): boolean {
    if (name !== 'path') return mayLeadSomewhere(name);
    return (
      grammar.language === 'javascript' &&
      IN_LISTED_OBJECT.test(code.masked.slice(Math.max(0, start - LONGEST_ENTRY), start))
    );
  }

  return (literal) => {
    const expression = tokenSyntax.expressionOf(literal);
    const isAlone = expression?.use === 'statement' && literal.quoting.isMultiline === true;
    if (isAlone && grammar.notation.isPython) return { isProse: true };
    const byTokens = expression ? purposeOf(expression, withoutTree, calls) : {};
    if (!module || (expression && !needsTree(byTokens, literal))) return byTokens;
    isMinified ??= hasMeanLineOver(MINIFIED_LINE, code.masked);
    const node = isMinified ? undefined : nodeOf(literal, module);
    if (!node) return byTokens;
    // A tag is a function, which may make anything of the text.
    if (node.kind === 'template' && node.tag && node.start < literal.start) return {};
    const byTree = purposeOf(node, lexed, calls);
    return byTree.call && module.hasErrorIn(byTree.call) ? byTokens : byTree;
  };
}

function nodeOf({ body }: LiteralToken, module: ModuleSyntax): Expression | undefined {
  const node = module.expressionAt(body.start - 1);
  return node?.kind === 'string' || node?.kind === 'template' ? node : undefined;
}
