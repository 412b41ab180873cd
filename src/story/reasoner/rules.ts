// A user's own rules: what is refused in them, what looks misspelt, and which of them led to a conclusion.
import distance from 'natural/lib/natural/distance/jaro-winkler_distance.js';
import { maxBy } from '../../core/collections.js';
import { TacitError } from '../../core/errors.js';

export interface Rule {
  /** From 1. */
  line: number;
  /** On one line, without comments or its full stop. */
  text: string;
}

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|%\*[\s\S]*?(?:\*%|$)|%.*/g;
const STATEMENT = /(?:"(?:[^"\\\n]|\\.)*"|\.\.|[^.])+\.(?:\s*\[[^\]]*\])?/gy;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|:-|#?\w+'*|\S/g;
const COMPARISON = /^[<>=!+\-*/\\.]$/;
const MIN_LIKENESS = 0.85;
/** The predicates by which a rule makes something true of a story. */
const CONCLUDING = /^(causes|initiates|terminates|holds|initially|usually|observed)\(/;

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** With blanks in the place of comments, so that every line keeps its number. */
export const withoutComments = (program: string): string =>
  program.replace(STRING_OR_COMMENT, (text) => (text.startsWith('"') ? text : text.replace(/[^\n]/g, ' ')));

/** Clingo can run Lua and read files, which a theory has no need of. The result can stand ahead of any program. */
export function checkRules(rules: string): string {
  const [directive] = /#(script|include)\b/.exec(rules) ?? [];
  if (directive) throw new TacitError('BAD_INPUT', `${directive} is not allowed in rules`);
  if (rules.includes('\0')) throw new TacitError('BAD_INPUT', 'The rules hold a null character. Save them as UTF-8');
  const open = [...rules.matchAll(STRING_OR_COMMENT)].find(
    ([text]) => text.startsWith('%*') && !text.slice(2).endsWith('*%'),
  );
  if (open)
    throw new TacitError('BAD_INPUT', `Rules, line ${lineAt(rules, open.index)}: the comment is never closed with *%`);
  // A last rule that is not finished must not run on into what follows.
  return rules.trim() === '' ? '' : `${rules}\n#program base.`;
}

export function rulesOf(program: string): Rule[] {
  const code = withoutComments(program);
  let [line, counted] = [1, 0];
  return [...code.matchAll(STATEMENT)].map(({ 0: text, index }) => {
    const start = index + text.search(/\S/);
    line += lineAt(code.slice(counted), start - counted) - 1;
    counted = start;
    return {
      line,
      text: text
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/\.(\s*\[[^\]]*\])?$/, ''),
    };
  });
}

/** The predicates of a rule, each as "name/arity", and whether it stands in the head. */
function predicatesOf({ text }: Rule): { predicate: string; isHead: boolean }[] {
  const tokens = text.match(TOKEN) ?? ([] as string[]);
  const found: ReturnType<typeof predicatesOf> = [];
  let [depth, isHead] = [0, !text.startsWith(':~')];
  let open: { name: string; arity: number; isPooled: boolean; start: number } | undefined;
  const close = (end: number): void => {
    const isTerm = open && [tokens[open.start - 1], tokens[end + 1]].some((token) => COMPARISON.test(token ?? ''));
    if (open && !isTerm) found.push({ predicate: `${open.name}/${open.arity}`, isHead });
    open = undefined;
  };
  tokens.forEach((token, at) => {
    if (token === ':-' || (token === ':' && depth === 0)) isHead = false;
    else if (token === '(') depth++;
    else if (token === ')' && --depth === 0) close(at);
    else if (open && depth === 1 && token === ';') open.isPooled = true;
    else if (open && depth === 1 && token === ',' && !open.isPooled) open.arity++;
    else if (depth === 0 && /^[a-z]/.test(token) && token !== 'not') {
      open = { name: token, arity: Number(tokens[at + 1] === '('), isPooled: false, start: at };
      if (open.arity === 0) close(at);
    }
  });
  return text.startsWith('#') ? [] : found;
}

/** Names each predicate that only one side has: it is read and never made true, or made true and never read. */
export function ruleWarnings(rules: string, theory: string): string[] {
  const known = new Set(rulesOf(theory).flatMap((rule) => predicatesOf(rule).map(({ predicate }) => predicate)));
  const uses = rulesOf(rules).flatMap((rule) => predicatesOf(rule).map((use) => ({ ...use, line: rule.line })));
  const [heads, bodies] = [true, false].map(
    (side) => new Set(uses.filter(({ isHead }) => isHead === side).map(({ predicate }) => predicate)),
  );
  const warnings = new Map<string, string>();
  for (const { predicate, isHead, line } of uses) {
    if (known.has(predicate) || (isHead ? bodies : heads).has(predicate) || warnings.has(predicate)) continue;
    const likeness = (other: string): number => (other === predicate ? 0 : distance(predicate, other));
    const nearest = maxBy([...known, ...heads, ...bodies], likeness);
    const hint = nearest && likeness(nearest) >= MIN_LIKENESS ? ` Did you mean ${nearest}?` : '';
    warnings.set(
      predicate,
      `Rules, line ${line}: ${isHead ? 'nothing reads' : 'nothing defines'} ${predicate}.${hint}`,
    );
  }
  return [...warnings.values()];
}

/** Shows `ruled(Rule,Head)` wherever one of the rules concludes something. `Rule` counts from 0. */
export function tracing(rules: readonly Rule[]): string {
  return rules
    .flatMap(({ text }, at) => {
      const [head, body] = text.split(/\s*:-\s*(.*)/);
      const isPlain = CONCLUDING.test(head) && predicatesOf({ line: 0, text: head }).length === 1;
      return isPlain ? `#show ruled(${at},${head}) : ${body ? `commonsense, ${body}` : 'commonsense'}.\n` : [];
    })
    .join('');
}
