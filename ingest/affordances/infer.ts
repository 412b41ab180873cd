/** Where things are found, what they are for and what they can do. */
import type { Knowledge } from '../../src/core/knowledge.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Counts } from '../mining/miner.js';
import { readCue } from '../mining/registers.js';
import type { Assertion, Experiment, Family, Note } from '../mining/things/family.js';
import { ScoredList } from '../mining/things/list.js';
import { Census, Pairs } from '../mining/things/pairs.js';
import { publish } from '../mining/things/publish.js';
import { valueFeature } from '../mining/things/scoring.js';
import { isPhrase } from '../mining/things/senses.js';
import { ABILITY, PLACE, USE } from './observe.js';

/** How surely each construction means its relation. A verb whose object was left off ("… it") says less. */
const TRUST: Record<string, number> = {
  noun: 0.6,
  stay: 1,
  keep: 1,
  put: 0.7,
  take: 0.7,
  used: 1.2,
  'used it': 0.6,
  for: 1,
  'for it': 0.5,
  with: 0.5,
  'with it': 0.5,
  can: 1.2,
  'can it': 0.5,
  does: 0.7,
  'does it': 0.25,
};
/** A verb is the likelier in a sense that the thing's own name is derived from: a cutter cuts. */
const DERIVED = 10;
/** WordNet's first verb frames have no object. A verb that lacks them says little alone. */
const LAST_INTRANSITIVE_FRAME = 4;

function affordanceFamilies(lexicon: Lexicon): [kind: string, Family][] {
  const categories = categoriesOf(lexicon);
  const kindIn = (mask: number) => (synset: number) => categories.any(synset, mask) && !lexicon.isInstance(synset);
  const isDerived = (thing: number, verb: number): boolean => lexicon.related(thing, 'derivation').includes(verb);
  const describeThing = ({ thing }: Assertion, note: Note): void => {
    note('ofAnimal', categories.is(thing, 'animal'));
    note('ofPerson', categories.is(thing, 'person'));
    note('ofArtifact', categories.is(thing, 'artifact'));
    note('ofFood', categories.is(thing, 'food'));
    note('ofStructure', categories.is(thing, 'structure'));
  };
  const actions = {
    valuePos: 'v',
    limit: 10,
    heritability: 0.3,
    least: { score: 0.76, unstated: 0.8, strength: 0.25 },
    minValueProbability: 0,
    isValue: () => true,
    fit: (thing, verb) => (isDerived(thing, verb) ? DERIVED : 1),
    describe(assertion, note) {
      describeThing(assertion, note);
      note(`value ${assertion.valueName.split('+')[0]}`, 1);
      note(isPhrase(assertion.valueName) ? 'withObject' : lexicon.lexname(assertion.value), 1);
      note(
        'transitive',
        !isPhrase(assertion.valueName) &&
          lexicon.verbFrames(assertion.valueName, assertion.value).every((frame) => frame > LAST_INTRANSITIVE_FRAME),
      );
      note('derived', isDerived(assertion.thing, assertion.value));
    },
  } satisfies Partial<Family>;
  const isPlace = kindIn(maskOf('structure', 'landscape', 'container', 'vehicle'));
  const isConcrete = kindIn(maskOf('concrete'));
  const locations: Family = {
    list: 'locations',
    valuePos: 'n',
    limit: 10,
    heritability: 0.3,
    isThing: (synset) => isConcrete(synset) && !categories.any(synset, maskOf('bodyPart', 'location')),
    least: { score: 0.76, unstated: 0.8, strength: 0.15 },
    minValueProbability: 0.3,
    isValue: isPlace,
    fit: (thing, place) => Number(!lexicon.isA(thing, place) && !lexicon.isA(place, thing)),
    describe(assertion, note) {
      describeThing(assertion, note);
      note(valueFeature(lexicon, assertion.value), 1);
      note('inContainer', categories.is(assertion.value, 'container'));
      note('inLandscape', categories.is(assertion.value, 'landscape'));
    },
    claim: (subject, object) => ({ subject, relation: 'atLocation', object }),
  };
  const uses: Family = {
    ...actions,
    list: 'uses',
    isThing: (synset) => isConcrete(synset) && !categories.any(synset, maskOf('person', 'location')),
    claim: (subject, object) => ({ subject, relation: 'usedFor', object }),
  };
  const abilities: Family = {
    ...actions,
    list: 'abilities',
    isThing: (synset) => isConcrete(synset) && !categories.is(synset, 'location'),
    claim: (subject, object) => ({ subject, relation: 'capableOf', object }),
  };
  return [
    [PLACE, locations],
    [USE, uses],
    [ABILITY, abilities],
  ];
}

export async function infer(counts: Counts, lexicon: Lexicon, experiment: Experiment = {}): Promise<Knowledge> {
  const census = new Census(lexicon);
  const gathered: [Pairs, Family][] = [];
  for (const [kind, family] of affordanceFamilies(lexicon)) {
    const pairs = new Pairs();
    await counts.scan(kind, (tally) => {
      census.notice(tally.subject, tally.subjectSenses, tally.documents);
      census.notice(tally.object, isPhrase(tally.object) ? [] : tally.objectSenses, tally.documents);
      const cue = readCue(tally.detail);
      pairs.add(tally, { cue, name: cue.pattern, trust: TRUST[cue.pattern] });
    });
    gathered.push([pairs, family]);
  }
  const setting = { census, lexicon, topics: new Map(), ...experiment };
  return publish(
    gathered.map(([pairs, family]) => new ScoredList(pairs.all(), family, setting)),
    counts,
    lexicon,
  );
}
