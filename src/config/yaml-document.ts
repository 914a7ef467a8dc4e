// The one place where YAML is parsed, so that all of it has the same limits and the same tolerance.
import { Composer, CST, type Document, isAlias, isNode, Lexer, LineCounter, Parser, visit } from "yaml";
import { MEBIBYTE, normalised } from "./text-file.js";

/** A token is a key, a value, a sign, a comment or a line end. The library needs over 500 bytes for each. */
const MOST_TOKENS = 100_000;
const MOST_DEPTH = 100;

const OPTIONS = {
  // Every scalar stays text: `no`, `010` and `1e3` are host names and passwords as well as values.
  schema: "failsafe",
  // The library checks for repeated keys, also in `!!omap`, in quadratic time.
  uniqueKeys: false,
  resolveKnownTags: false,
} as const;

/** A line's indentation, its dashes and its first key. A value may be a password, and keeps its own spaces. */
const LINE_START = /^(?=.)[ \u00a0-]*(?:[\w.][\w.-]*:[ \u00a0]+)?/gm;

/** Why a text cannot be used. */
export interface YamlFlaw {
  line: number;
  /** Follows the text's name in a message, and never quotes the text. */
  what: string;
  /** The library's words, which may quote the text. */
  detail?: string;
  /** The text may be valid, but is past a limit and was not read. */
  isPastLimit: boolean;
}

export interface YamlDocument {
  /** The top node. With a mistake in the text, it holds what could be read. */
  contents: unknown;
  flaw?: YamlFlaw;
  lineOf(node: unknown): number;
  /** The node that an alias stands for, if it has an anchor. Any other node stands for itself. */
  resolve(node: unknown): unknown;
}

function pastLimit(what: string, text: string, offset: number): YamlFlaw {
  return { line: text.slice(0, offset).split("\n").length, what, isPastLimit: true };
}

/** Counting needs no memory, so a text that is too large costs little. */
function sizeFlaw(text: string): YamlFlaw | undefined {
  if (text.length > MEBIBYTE) return pastLimit("is larger than the limit of 1 MiB", text, 0);
  let [tokens, offset] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || lexeme === CST.DOCUMENT || lexeme === CST.FLOW_END) continue;
    if (lexeme !== "\n" && !/^ *$/.test(lexeme)) tokens += 1;
    for (let at = lexeme.indexOf("\n"); at >= 0; at = lexeme.indexOf("\n", at + 1)) tokens += 1;
    if (tokens > MOST_TOKENS)
      return pastLimit(`is over the limit of ${MOST_TOKENS.toLocaleString("en")} YAML tokens`, text, offset);
    offset += lexeme.length;
  }
  return undefined;
}

function tokensOf(text: string, lines: LineCounter): CST.Token[] | YamlFlaw {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MOST_DEPTH && parser.stack.filter(CST.isCollection).length > MOST_DEPTH)
      return pastLimit(`is nested deeper than the limit of ${MOST_DEPTH} levels`, text, parser.offset);
  }
  return [...tokens, ...parser.end()];
}

function firstDocuments(tokens: CST.Token[], end: number): (Document.Parsed | undefined)[] {
  // The library makes an Error for every mistake, and the stack traces of thousands take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [first, second] = new Composer(OPTIONS).compose(tokens, true, end);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The library's own `resolve` walks the whole document for each alias. */
function aliasTargets(document: Document | undefined): Map<unknown, unknown> {
  const [anchors, targets] = [new Map<string, unknown>(), new Map<unknown, unknown>()];
  visit(document ?? null, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function parsed(given: string): YamlDocument {
  let text = normalised(given);
  // Text copied from a web page has no-break spaces where YAML needs plain ones.
  if (text.includes("\u00a0")) text = text.replace(LINE_START, (start) => start.replaceAll("\u00a0", " "));
  const lines = new LineCounter();
  const tokens = sizeFlaw(text) ?? tokensOf(text, lines);
  if (!Array.isArray(tokens)) return { contents: null, flaw: tokens, lineOf: () => 1, resolve: (node) => node };

  const [document, second] = firstDocuments(tokens, text.length);
  const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
  const error = document?.errors[0] ?? (second && { pos: second.range, message: "It holds a second document" });
  const targets = aliasTargets(document);
  return {
    contents: document?.contents,
    flaw: error && { line: lineAt(error.pos[0]), what: "is not valid YAML", detail: error.message, isPastLimit: false },
    lineOf: (node) => lineAt(isNode(node) ? node.range?.[0] : 0),
    resolve: (node) => (isAlias(node) ? targets.get(node) : node),
  };
}

let last: { text: string; document: YamlDocument } | undefined;

/** A setting is read once for its secrets and again for its use, so the last result is kept. */
export function parseYaml(text: string): YamlDocument {
  if (last?.text !== text) last = { text, document: parsed(text) };
  return last.document;
}
