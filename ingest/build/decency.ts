/** Keeps slurs and stereotypes out of a KB. */
import { ensure } from '../../src/core/collections.js';
import type { Fact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { PROPERTY_RELATIONS, type Relation, relationsWhere } from '../../src/core/relations.js';
import type { Term } from '../../src/core/term.js';
import { synsetOf } from '../../src/lexicon/categories.js';
import { isAboutPeople, isIdentityGroup, isOffensive } from '../../src/lexicon/decency.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';

/** Said of any kind of person, these are judgements: lawyers are not dishonest, nor nurses pretty. */
const JUDGEMENTS: ReadonlySet<Relation> = new Set(
  PROPERTY_RELATIONS.filter((relation) => !/^has(Size|Length|Strength)$/.test(relation)),
);
/** Said of women or men as such, any of these is a stereotype. */
const TRAITS: ReadonlySet<Relation> = new Set(
  relationsWhere(({ family }) => family === 'property' || family === 'thing'),
);
const SEXES = ['female.n.02', 'male.n.02', 'oldster.n.01'];

/** What a term is, from worst to harmless. */
type Standing = 'barred' | 'sex' | 'people' | 'other';

export function withoutIndecency({ facts, tables }: Knowledge, lexicon: Lexicon): Knowledge {
  const sexes = SEXES.map((id) => synsetOf(lexicon, id));
  const isBarred = (synset: number): boolean => isOffensive(lexicon, synset) || isIdentityGroup(lexicon, synset);
  /** A slur is a slur even where it was given a harmless sense, if that is its commonest use. */
  const isBarredWord = (word: string): boolean => {
    const [first] = lexicon.senses(word, 'n');
    return first !== undefined && isOffensive(lexicon, first);
  };
  const isGroupWord = (word: string): boolean =>
    lexicon.senses(word, 'n').length > 0 && lexicon.senses(word, 'n').every(isBarred);
  const barredWords = new Map<string, boolean>();
  const barsActivity = (word: string): boolean =>
    ensure(barredWords, word, () => isBarredWord(word) || isGroupWord(word));
  const judge = ({ id, name, form }: Term): Standing => {
    if (lexicon.byId(id) < 0 && name.split(' ').some(barsActivity)) return 'barred';
    const synset = lexicon.byId(form?.kind === 'coined' ? (form.under ?? '') : id);
    if (synset < 0) return 'other';
    if (isBarred(synset) || isBarredWord(name)) return 'barred';
    if (!isAboutPeople(lexicon, synset)) return 'other';
    return sexes.some((sex) => lexicon.isA(synset, sex)) ? 'sex' : 'people';
  };
  /** By id, and then by name. */
  const known = new Map<string, Map<string, Standing>>();
  const standingOf = (term: Term): Standing =>
    ensure(
      ensure(known, term.id, () => new Map()),
      term.name,
      () => judge(term),
    );
  const isDecent = ({ subject, relation, object }: Fact): boolean => {
    const [first, second] = [standingOf(subject), standingOf(object)];
    if (first === 'barred' || second === 'barred') return false;
    if (relation === 'exceeds') return !(first === 'sex' && second === 'sex');
    return first === 'other' || !(first === 'sex' ? TRAITS : JUDGEMENTS).has(relation);
  };
  const isDecentName = (name: string): boolean => !name.split(' ').some(barsActivity);
  const activities = [...(tables.activities ?? [])]
    .filter(([, { name }]) => isDecentName(name))
    .map(([id, record]) => [id, { ...record, synonyms: record.synonyms.filter(isDecentName) }] as const);
  return { facts: facts.filter(isDecent), tables: { ...tables, activities: new Map(activities) } };
}
