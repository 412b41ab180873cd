/** Properties of things, after WebChild (Tandon et al. 2014): the range, then the domain, then the assertions. */

import type { Knowledge } from '../../src/core/knowledge.js';
import { PROPERTY_RELATIONS } from '../../src/core/relations.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import { oppositesOf } from '../../src/lexicon/clusters.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { usualMention } from '../mining/mentions.js';
import type { Counts } from '../mining/miner.js';
import { readCue } from '../mining/registers.js';
import type { Assertion, Experiment, Family } from '../mining/things/family.js';
import { ScoredList } from '../mining/things/list.js';
import { Census, Pairs } from '../mining/things/pairs.js';
import { publish } from '../mining/things/publish.js';
import { valueFeature } from '../mining/things/scoring.js';
import { readTopics } from '../mining/topics.js';
import { basicColorOf, isBasicColor, plainForm } from './colors.js';
import { admits, DOMAINS } from './domains.js';
import { PROPERTY } from './observe.js';
import { type RangeMember, rangesOf } from './ranges.js';

/** How much likelier a sense is when the sentence names its relation: "tastes hot". */
const NAMED_ATTRIBUTE = 200;
const FAVOURED = 4;
/** Hot soup is a temperature, but a hot pepper is a taste. */
const SEASONING = 40;
/** "Mangoes are orange" and "plums are round" tell of the fruit, and hardly ever of its tree. */
const CROP = 0.2;
const OF_PRODUCE: ReadonlySet<string> = new Set(['hasColor', 'hasShape', 'hasTexture', 'hasTemperature', 'hasWeight']);
const TRUST: Record<string, number> = {
  attributive: 1,
  nominal: 0.6,
  example: 0.8,
  simile: 0.45,
  shade: 0.45,
  predicative: 1,
  attribute: 1.5,
  surface: 0.7,
};
/** Of an animal's fur or a fruit's skin, only these say something of the whole. */
const SURFACE_RELATIONS = new Set(['hasColor', 'hasAppearance']);
const ANY_DOMAIN = Object.values(DOMAINS).reduce((mask, { allowed }) => mask | allowed, 0);

function propertyFamily(lexicon: Lexicon): Family {
  const categories = categoriesOf(lexicon);
  const ranges = rangesOf(lexicon);
  const rangeOf = (value: number): RangeMember => ranges.get(value) as RangeMember;

  /** The share of the support that goes to the opposite adjective, or for a colour, to the other colours. */
  const rivalry = ({ value, support }: Assertion, siblings: ReadonlyMap<number, Assertion>): number => {
    const isColor = rangeOf(value).relation === 'hasColor';
    const opposites = oppositesOf(lexicon, value);
    let rival = 0;
    for (const other of siblings.values()) {
      const competes = isColor
        ? other.value !== value && rangeOf(other.value).relation === 'hasColor'
        : opposites.has(other.value);
      if (competes)
        rival = isColor ? Math.max(rival, other.support?.strength ?? 0) : rival + (other.support?.strength ?? 0);
    }
    return rival / (rival + (support?.strength ?? 0) + 0.5);
  };

  return {
    list: 'properties',
    valuePos: 'a',
    limit: 20,
    heritability: 0.3,
    least: { score: 0.6, strength: 0 },
    commonplaces: 30,
    minValueProbability: 0.3,
    essential: {
      count: 1,
      score: 0.15,
      includes: ({ value, valueName }) => rangeOf(value).relation === 'hasColor' && isBasicColor(valueName),
    },
    isThing: (synset) => categories.any(synset, ANY_DOMAIN),
    isValue: (synset) => ranges.has(synset),
    fit(thing, value, pair) {
      const { relation, confidence } = rangeOf(value);
      if (!admits(categories, relation, thing)) return 0;
      if (!pair) return 1;
      const { cues } = pair.support;
      if ((cues.surface ?? 0) + (cues.shade ?? 0) >= pair.support.documents && !SURFACE_RELATIONS.has(relation))
        return 0;
      const named = (cues[`names ${DOMAINS[relation].attribute}`] ?? 0) / pair.support.documents;
      const favoured = categories.any(thing, DOMAINS[relation].favoured ?? 0) ? FAVOURED : 1;
      const spiced = relation === 'hasTaste' && categories.is(thing, 'seasoning') ? SEASONING : 1;
      const isCrop =
        categories.is(thing, 'plant') &&
        OF_PRODUCE.has(relation) &&
        lexicon.senses(pair.thing.word, 'n').some((sense) => categories.is(sense, 'produce'));
      return confidence * spiced * favoured * (isCrop ? CROP : 1) * (1 + NAMED_ATTRIBUTE * Math.min(1, named));
    },
    broader: ({ value }) => (rangeOf(value).relation === 'hasColor' ? basicColorOf(value, lexicon) : undefined),
    domainOf: (value) => PROPERTY_RELATIONS.indexOf(rangeOf(value).relation),
    describe(assertion, note, siblings) {
      const { relation, confidence } = rangeOf(assertion.value);
      const { valueName, thing, value } = assertion;
      note(relation, 1);
      note(valueFeature(lexicon, value), 1);
      note(relation === 'hasColor' ? 'otherColor' : 'opposite', rivalry(assertion, siblings));
      // All food is edible and most is tasty, but a colour says little of the next thing of its kind.
      if (!assertion.support) note(`${valueFeature(lexicon, value)} in ${lexicon.lexname(thing)}`, 1);
      note('rangeDoubt', 1 - confidence);
      note('participle', /(ed|ing)$/.test(valueName) && valueName !== 'red');
      note('ofPerson', categories.is(thing, 'person'));
      note('ofFood', categories.is(thing, 'food'));
      note(
        relation === 'hasColor' ? 'colorOfArtifact' : relation === 'hasSize' ? 'sizeOfArtifact' : 'ofArtifact',
        categories.is(thing, 'artifact'),
      );
      note('ofAbstraction', !categories.is(thing, 'concrete'));
    },
    expectedAs: ({ value }) => lexicon.id(value),
    salience: ({ value }) => DOMAINS[rangeOf(value).relation].salience,
    claim: (subject, object, { value }) => ({ subject, relation: rangeOf(value).relation, object }),
  };
}

/** The adjectives of a range that a word stands for: two for "black-and-white", none for "former" or "wooden". */
function adjectivesIn(word: string, lexicon: Lexicon): string[] {
  const isMaterial = (noun: string): boolean => categoriesOf(lexicon).is(lexicon.senses(noun, 'n')[0] ?? 0, 'material');
  return word.split('-and-').flatMap((adjective) => {
    const relations = lexicon.senses(adjective, 'a').flatMap((synset) => rangesOf(lexicon).get(synset)?.relation ?? []);
    if (relations.length === 0 || (isMaterial(adjective.replace(/en$/, '')) && relations[0] !== 'hasColor')) return [];
    return plainForm(adjective, lexicon);
  });
}

export async function infer(counts: Counts, lexicon: Lexicon, experiment: Experiment = {}): Promise<Knowledge> {
  const census = new Census(lexicon);
  const pairs = new Pairs();
  const adjectives = new Map<string, string[]>();
  await counts.scan(PROPERTY, (tally) => {
    census.notice(tally.subject, tally.subjectSenses, tally.documents);
    if (!adjectives.has(tally.object)) adjectives.set(tally.object, adjectivesIn(tally.object, lexicon));
    const cue = readCue(tally.detail);
    for (const object of adjectives.get(tally.object) ?? []) {
      const objectSenses =
        object === tally.object ? tally.objectSenses : (usualMention(lexicon, object, 'a')?.senses ?? []);
      const { support } = pairs.add(
        { ...tally, object, objectSenses },
        { cue, name: cue.pattern, trust: TRUST[cue.pattern] },
      );
      if (cue.note) support.count(`names ${cue.note}`, tally.documents);
    }
  });
  const setting = { census, lexicon, topics: await readTopics(counts), ...experiment };
  return publish([new ScoredList(pairs.all(), propertyFamily(lexicon), setting)], counts, lexicon);
}
