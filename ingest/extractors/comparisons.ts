/** Comparisons between two things, turned round so that the holder is the greater. */
import { maxBy, wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import { type Pole, poleOf, seededPole } from '../../src/lexicon/dimensions.js';
import { admits, DOMAINS } from '../../src/lexicon/property-domains.js';
import { rangesOf } from '../../src/lexicon/property-ranges.js';
import type { Holder } from '../mining/claims.js';
import { type Mention, shareOf } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

/** How much likelier a sense of the adjective is when it is a seed, or when the verb names its attribute. */
const LIFT = { seeded: 4, named: 200 };
/** "Weighs more than" is "is heavier than". */
const MEASURE_VERBS = new Map([
  ['weigh', 'heavy'],
  ['cost', 'expensive'],
]);
/** "Runs faster than" compares the runners, but "hits harder than" does not make them hard. */
const ADVERBS = new Map([
  ['fast', 'fast'],
  ['faster', 'fast'],
  ['quickly', 'fast'],
  ['slow', 'slow'],
  ['slower', 'slow'],
  ['slowly', 'slow'],
]);
const LINKING_VERBS = wordSet('be taste feel look sound smell grow');
const DENIALS = wordSet('no not never');
const FILLERS = wordSet('and , much far even also');

/** A word that names a scale, and whether the first thing has more of it than the second. */
interface Degree {
  word: number;
  adjective: string;
  more: boolean;
}

/** The comparatives before a "than": "bigger and heavier", "less slow", "weighs more". */
function degreesBefore(view: SentenceView, than: number): Degree[] {
  const { tokens } = view;
  const degrees: Degree[] = [];
  for (let word = than - 1; word >= 0; word--) {
    const { lemma, form, upos, xpos } = tokens[word];
    const before = tokens[word - 1]?.form.toLowerCase();
    const isAmount = /^(more|less)$/i.test(form);
    const verb =
      isAmount && degrees.length === 0 && tokens.slice(0, word).findLastIndex((token) => token.upos === 'VERB');
    const measured = verb !== false && MEASURE_VERBS.get(tokens[verb]?.lemma);
    const adjective = ADVERBS.get(lemma) ?? (upos === 'ADJ' || xpos === 'RBR' ? lemma : undefined);
    if (measured) return [{ word: verb, adjective: measured, more: form.toLowerCase() === 'more' }];
    // "A whale is a bigger animal than a dog".
    const isGenus = word === than - 1 && view.isStandIn(word);
    if (isAmount || isGenus || FILLERS.has(lemma)) continue;
    if (adjective === undefined || !(/^(JJR|RBR)$/.test(xpos) || before === 'more' || before === 'less')) break;
    degrees.push({ word, adjective, more: before !== 'less' });
  }
  return degrees;
}

/** "Not as fast as" is "less fast than". */
function degreeOfEquative({ tokens }: SentenceView, as: number): Degree[] {
  const adjective = tokens[as - 1];
  if (!adjective || !/^(as|so)$/.test(tokens[as - 2]?.lemma)) return [];
  const lemma = ADVERBS.get(adjective.lemma) ?? (adjective.upos === 'ADJ' ? adjective.lemma : undefined);
  return lemma === undefined ? [] : [{ word: as - 1, adjective: lemma, more: false }];
}

/** The nouns after "than". "Than a hen's" and "than twenty apples" name no thing to compare with. */
function standardsAfter({ tokens, tree }: SentenceView, than: number): number[] {
  let noun = than + 1;
  const isModifier = (word: number): boolean =>
    /^(DET|ADJ)$/.test(tokens[word].upos) || (tokens[word].upos === 'NOUN' && tokens[word + 1]?.upos === 'NOUN');
  while (noun < tokens.length && isModifier(noun)) noun++;
  if (tokens[noun]?.upos !== 'NOUN' || tokens[noun + 1]?.xpos === 'POS') return [];
  const isListed = (word: number): boolean =>
    tokens[word].upos === 'NOUN' && !/^(AUX|VERB)$/.test(tokens[word + 1]?.upos);
  return [noun, ...tree.children(noun, 'conj').filter(isListed)];
}

function clauseOf(view: SentenceView, word: number): Clause | undefined {
  const { tokens } = view;
  return (
    view.clauseAt(word) ??
    (/^(advmod|xcomp|obj)$/.test(tokens[word].deprel) || view.isStandIn(tokens[word].head)
      ? view.clauseAt(tokens[word].head)
      : undefined)
  );
}

/** The things that a degree is said of, and the verb that says it. A plain "as big as" and a "no bigger" order nothing. */
function compared(
  view: SentenceView,
  { word, adjective }: Degree,
  equative: boolean,
): { things: Holder[]; verb: string } {
  const { tokens, tree } = view;
  const clause = clauseOf(view, word);
  const denied = (clause?.negated ?? false) || tree.hasWord(word, DENIALS) || DENIALS.has(tokens[word - 1]?.lemma);
  const none = { things: [], verb: '' };
  if (denied !== equative) return none;
  if (!clause) {
    // "A bird smaller than a crow".
    const { head } = tokens[word];
    const thing = view.headword ?? (head >= 0 && head < word && view.exists(head) ? view.described(head) : undefined);
    return thing && tokens[word].upos === 'ADJ' ? { things: [thing], verb: 'be' } : none;
  }
  const fits = LINKING_VERBS.has(clause.verb) || MEASURE_VERBS.has(clause.verb) || ADVERBS.has(adjective);
  return fits && !clause.context ? { things: view.holders(clause, 'subject'), verb: clause.verb } : none;
}

/** "Hotter" is temperature of lava, and spiciness of what "tastes hotter". Red is no quantity, and "better" does not say at what. */
function choosePole({ lexicon }: SentenceView, adjective: string, verb: string, things: Mention[]): Pole | undefined {
  const senses = lexicon.senses(adjective, 'a').filter((synset) => {
    const relation = rangesOf(lexicon).get(synset)?.relation;
    if (relation === undefined) return seededPole(lexicon, synset) !== undefined;
    return (
      relation !== 'hasColor' &&
      things.every(
        (thing) =>
          shareOf(
            thing,
            (sense) =>
              admits(categoriesOf(lexicon), relation, sense) ||
              (relation === 'hasSize' && categoriesOf(lexicon).is(sense, 'group')),
          ) > 0,
      )
    );
  });
  const sense = maxBy(senses, (synset) => {
    const relation = rangesOf(lexicon).get(synset)?.relation;
    const isNamed = relation !== undefined && DOMAINS[relation].attribute === verb;
    return (
      Math.sqrt(lexicon.prior(adjective, synset)) *
      (seededPole(lexicon, synset) ? LIFT.seeded : 1) *
      (isNamed ? LIFT.named : 1)
    );
  });
  const pole = sense === undefined ? undefined : poleOf(lexicon, sense);
  return pole?.dimension === 'goodness' ? undefined : pole;
}

export function readComparisons(view: SentenceView): void {
  view.tokens.forEach(({ lemma }, index) => {
    const degrees = lemma === 'than' ? degreesBefore(view, index) : lemma === 'as' ? degreeOfEquative(view, index) : [];
    for (const degree of degrees) {
      const { things, verb } = compared(view, degree, lemma === 'as');
      for (const standard of standardsAfter(view, index).flatMap((noun) => view.noun(noun) ?? [])) {
        for (const thing of things) {
          const pole = choosePole(view, degree.adjective, verb, [thing, standard]);
          if (!pole) continue;
          const [more, less] = pole.more === degree.more ? [thing, standard] : [standard, thing];
          view.say({ ...more, register: thing.register }, less, { list: 'exceeds', rule: lemma, note: pole.dimension });
        }
      }
    }
  });
}
