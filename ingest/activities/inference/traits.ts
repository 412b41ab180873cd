// Proposes the properties of activities. Text seldom states one, so what is said of like activities, and of others with
// the same verb or object, is proposed too.
import { ensure, groupBy } from '../../../src/core/collections.js';
import type { Term } from '../../../src/core/fact.js';
import type { Relation } from '../../../src/core/relations.js';
import { splitActivityName } from '../../../src/lexicon/activity-phrase.js';
import type { Tally } from '../../mining/miner.js';
import { rangesOf } from '../../properties/ranges.js';
import { type Candidate, type Consider, flag, type Likes } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';

/** An activity has no colour, taste or weight. */
const OF_ACTIVITIES = /^(evokesEmotion|hasFeeling|hasQuality|hasState|hasMotion|hasAbility|hasSound|hasStrength)$/;
/** "It is best to…" and "it is impossible to…" give advice on one occasion, and describe no activity. */
const ADVICE =
  /^(good|best|better|bad|possible|impossible|necessary|important|able|likely|common|usual|proper|right|wrong|well|sufficient|advisable|essential|desirable|ready|enough|customary|useless|natural|other|same|such|only|first)$/;
/** An adjective is lent only if it is said of this many activities. */
const MIN_USES = 5;

/** What the text says of one activity, under the relation that the adjective's sense expresses. */
interface Trait {
  tally: Tally;
  verb: string;
  noun: string;
  relation: Relation;
  object: Term;
}

async function readTraits({ counts, catalogue, lexicon }: Corpus): Promise<Trait[]> {
  const traits: Trait[] = [];
  const terms = new Map<string, Term>();
  await counts.scan('trait', (tally) => {
    const { subject, object: name, objectSenses, negated } = tally;
    // "Fun" is an adjective to most writers, but not to WordNet.
    const synset = objectSenses[0]?.synset ?? lexicon.senses(name, 'n')[0];
    if (synset === undefined || ADVICE.test(name) || (negated && !catalogue.complete)) return;
    const found = rangesOf(lexicon).get(synset)?.relation;
    const { verb, object: noun } = splitActivityName(subject);
    const object = ensure(terms, `${synset} ${name}`, () => ({ id: lexicon.id(synset), name }));
    traits.push({ tally, verb, noun, relation: found && OF_ACTIVITIES.test(found) ? found : 'hasQuality', object });
  });
  return traits;
}

export async function proposeTraits(corpus: Corpus, likes: Likes, consider: Consider): Promise<void> {
  const { catalogue, topics } = corpus;
  const traits = await readTraits(corpus);
  const byWord = groupBy(traits, ({ object }) => object.name);
  const usesOf = (word: string): number => byWord.get(word)?.length ?? 0;
  const lendable = traits.filter(({ tally }) => !tally.negated && usesOf(tally.object) >= MIN_USES);
  const byName = groupBy(traits, ({ tally }) => tally.subject);
  const byVerb = groupBy(lendable, ({ verb }) => verb);
  const byNoun = groupBy(lendable, ({ noun }) => noun);
  byNoun.delete('');

  const propose = (subject: Activity): Candidate[] => {
    const own = byName.get(subject.term.name) ?? [];
    const alike = likes(subject).flatMap(
      ({ term }) => byName.get(term.name)?.filter(({ tally }) => !tally.negated) ?? [],
    );
    const [ofVerb, ofNoun] = [byVerb.get(subject.verb) ?? [], byNoun.get(subject.object) ?? []];
    const asked = corpus.asked(subject, 'hasQuality').flatMap((word) => byWord.get(word)?.[0] ?? []);
    const lent = catalogue.isWorthGuessing(subject) ? [...alike, ...ofNoun, ...ofVerb, ...asked] : [];
    return Array.from(
      groupBy([...own, ...lent], ({ object }) => object.name),
      ([word, [trait]]): Candidate => {
        const { tally, relation, object } = trait;
        const stated = own.includes(trait);
        const others = (list: readonly Trait[]): number =>
          list.reduce((sum, other) => sum + flag(other.object.name === word && !own.includes(other)), 0);
        const row = topics.row(word);
        const features = {
          stated: flag(stated),
          documents: stated ? Math.log(tally.documents) : 0,
          likes: Math.log1p(others(alike)),
          verbShare: Math.sqrt(others(ofVerb) / (ofVerb.length + 2)),
          nounShare: Math.sqrt(others(ofNoun) / (ofNoun.length + 2)),
          uses: Math.log(usesOf(word)),
          topic: topics.withWord(subject, row),
          likeVerb: topics.ofWords(row, topics.verbs[subject.number]),
          likeObject: topics.ofWords(row, topics.objects[subject.number]),
          objectless: flag(subject.object === ''),
        };
        const support = stated ? tally.documents : 0;
        return {
          subject,
          relation,
          object,
          negated: stated && tally.negated,
          features: [features],
          support,
          basis: tally,
        };
      },
    );
  };
  for (const subject of corpus.subjects) consider(propose(subject));
}
