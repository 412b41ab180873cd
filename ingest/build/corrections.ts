/** `corrections.txt` in a KB's folder adds and retracts facts. Every build applies it last. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addCount } from '../../src/core/collections.js';
import { TacitError } from '../../src/core/errors.js';
import { type Fact, factId, makeFact } from '../../src/core/fact.js';
import { RELATION_TABLE, RELATIONS, type Relation } from '../../src/core/relations.js';
import { idOfName, isActivityId, type Term } from '../../src/core/term.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import { dimensionNamed } from '../../src/lexicon/dimensions.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import { rangesOf } from '../../src/lexicon/property-ranges.js';
import { normalizeName } from '../../src/query/names.js';

const CORRECTIONS_FILE = 'corrections.txt';

/** One line: `+ lemon hasTaste sour`, `+ leg not physicalPartOf snake`, `- horse exceeds.speed train`. */
export interface Correction {
  adds: boolean;
  /** Every meaning of each name, likeliest first. */
  subjects: Term[];
  relation: Relation;
  objects: Term[];
  dimension: string | null;
  negated: boolean;
  line: number;
  text: string;
}

const LINE = new RegExp(`^([+-])\\s*(.+?)\\s+(not\\s+)?(${RELATIONS.join('|')})(?:\\.(\\w+))?\\s+(.+)$`);
/** What may stand at an end of a relation, in order of preference. */
function kindsAt(end: 'subject' | 'object', relation: Relation): (Pos | 'activity')[] {
  const kinds = { thing: 'n', adjective: 'a', activity: 'activity' } as const;
  return RELATION_TABLE[relation][end === 'subject' ? 'domain' : 'range'].flatMap(
    (kind) => kinds[kind as keyof typeof kinds] ?? [],
  );
}

const activityTerm = (name: string): Term => ({ id: idOfName('activity', name), name });

function meaningsOf(name: string, kinds: readonly (Pos | 'activity')[], lexicon: Lexicon): Term[] {
  if (isActivityId(name)) return [activityTerm(normalizeName(name.replace(/\.\w+$/, '')))];
  const exact = lexicon.byId(name);
  if (exact >= 0) return [{ id: lexicon.id(exact), name: lexicon.lemmas(exact)[0] }];
  const phrase = normalizeName(name);
  return kinds.flatMap((kind) => {
    if (kind === 'activity')
      return lexicon.has(phrase.split(' ')[0], 'v') && (phrase.includes(' ') || kinds[0] === 'activity')
        ? [activityTerm(phrase)]
        : [];
    return lexicon
      .baseForms(phrase, kind)
      .flatMap((lemma) => lexicon.senses(lemma, kind).map((synset) => ({ id: lexicon.id(synset), name: lemma })));
  });
}

function parseLine(text: string, line: number, path: string, lexicon: Lexicon): Correction {
  const refuse = (cause: string): never => {
    throw new TacitError('BAD_INPUT', `${path}, line ${line}: ${cause}`);
  };
  const [, sign, subject, not, name, dimension, object] =
    LINE.exec(text) ?? refuse('expected + or -, a subject, a relation and an object, as in "+ lemon hasTaste sour"');
  const relation = name as Relation;
  if ((relation === 'exceeds') !== (dimension !== undefined))
    refuse('only "exceeds" has a dimension, and it needs one: "exceeds.size"');
  const [subjects, objects] = (
    [
      ['subject', subject],
      ['object', object],
    ] as const
  ).map(([end, word]) => {
    const terms = meaningsOf(word, kindsAt(end, relation), lexicon);
    return terms.length > 0 ? terms : refuse(`"${word}" is no word or sense id that can be the ${end} of ${relation}`);
  });
  const scale = dimension === undefined ? null : dimensionNamed(lexicon, dimension.toLowerCase());
  return { adds: sign === '+', subjects, relation, objects, dimension: scale, negated: not !== undefined, line, text };
}

export function readCorrections(kb: string, lexicon: Lexicon): Correction[] {
  const path = join(kb, CORRECTIONS_FILE);
  if (!existsSync(path)) return [];
  const bytes = readFileSync(path);
  if (bytes.includes(0)) throw new TacitError('BAD_INPUT', `${path} is not UTF-8 text. Save it as UTF-8`);
  return new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const text = line.replace(/#.*/, '').trim();
      return text === '' ? [] : parseLine(text, index + 1, path, lexicon);
    });
}

/** Of a name's meanings, one that suits the relation and that the KB knows best. */
function likeliest(
  terms: readonly Term[],
  relation: Relation,
  uses: ReadonlyMap<string, number>,
  lexicon: Lexicon,
): Term {
  const weights = terms.map(({ id }) => {
    const synset = lexicon.byId(id);
    const suits =
      synset >= 0 &&
      (rangesOf(lexicon).get(synset)?.relation === relation || categoriesOf(lexicon).is(synset, 'concrete'));
    return (suits ? 1e6 : 0) + (uses.get(id) ?? 0);
  });
  return terms[weights.indexOf(Math.max(...weights))];
}

/** Later lines overrule earlier ones. A retraction by name takes away the fact in every sense of the name. */
export function applyCorrections(
  mined: Fact[],
  corrections: readonly Correction[],
  lexicon: Lexicon,
): { facts: Fact[]; retracted: Map<string, true> } {
  const retracted = new Map<string, true>();
  if (corrections.length === 0) return { facts: mined, retracted };
  const facts = new Map(mined.map((fact) => [fact.id, fact]));
  const uses = new Map<string, number>();
  for (const { subject, object, support } of mined) for (const { id } of [subject, object]) addCount(uses, id, support);
  for (const { adds, subjects, relation, objects, dimension, negated, line, text } of corrections) {
    const claims = subjects.flatMap((subject) =>
      objects.map((object) => ({ subject, relation, object, dimension, negated })),
    );
    if (!adds) {
      for (const id of claims.map(factId)) {
        facts.delete(id);
        retracted.set(id, true);
      }
      continue;
    }
    // What is added overrules its opposite, in every sense of its names.
    for (const claim of claims) {
      facts.delete(factId({ ...claim, negated: !negated }));
      if (dimension && !negated) facts.delete(factId({ ...claim, subject: claim.object, object: claim.subject }));
    }
    const [subject, object] = [subjects, objects].map((terms) => likeliest(terms, relation, uses, lexicon));
    const evidence = [{ source: CORRECTIONS_FILE, document: `line ${line}`, text }];
    const fact = makeFact({
      subject,
      relation,
      object,
      dimension,
      negated,
      score: 1,
      origin: 'user',
      support: 1,
      evidence,
    });
    facts.set(fact.id, fact);
    retracted.delete(fact.id);
  }
  return { facts: [...facts.values()], retracted };
}
