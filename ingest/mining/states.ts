/** Names the states that a clause tells of: "the shirt is clean", "you have a ticket", "the wrinkles are gone". */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { isComplete } from '../../src/lexicon/activity-phrase.js';
import { rangesOf } from '../../src/lexicon/property-ranges.js';
import { type Mention, phraseMention, usualMention } from './mentions.js';
import type { StateWords } from './phrases.js';
import type { SentenceView } from './sentence-view.js';

const LINKING_VERBS = wordSet('be feel look smell taste become get grow turn stay remain seem end');
const RESTING_VERBS = wordSet('lie sit stand hang rest stay remain');
/** "The light is on", "the engine is running". */
const CONDITIONS = wordSet(
  'on off open shut up down out home awake asleep running working moving boiling burning level ready',
);
const VANISHING = wordSet('gone disappear vanish');
/** These say too little, or want more words than a state has. */
const EMPTY_ADJECTIVES = wordSet(
  'able likely such same other more less enough worth due possible necessary needed required used made done left ' +
    'called given taken kept put set willing sure certain about few many much little usual best good fine',
);
const LESSENING = wordSet('less little few fewer');
const PLACING = wordSet('in on at inside under');

export function stateMention(
  words: Partial<StateWords> & Pick<StateWords, 'aspect'>,
  ...senses: (Mention | undefined)[]
): Mention {
  return phraseMention({ kind: 'state', holder: '', preposition: '', value: '', negated: false, ...words }, ...senses);
}

/** The adjective or participle at a place, with its particle: "switched on". */
export function conditionAt(view: SentenceView, index: number): Mention | undefined {
  const { tokens, tree, lexicon } = view;
  const { form, lemma, upos, xpos } = tokens[index];
  const word = xpos === 'JJR' ? lemma : form.toLowerCase();
  if (
    EMPTY_ADJECTIVES.has(word) ||
    /^(emptier|fuller)$/.test(form) ||
    tree.dependents[index].some((other) => /^(too|as|how)$/.test(tokens[other].lemma))
  )
    return undefined;
  const particle = tokens[tree.child(index, 'compound:prt')]?.lemma;
  if (xpos === 'VBN' && (particle || !lexicon.has(word, 'a')))
    return lexicon.has(lemma, 'v')
      ? { word: particle ? `${word} ${particle}` : word, senses: tokens[index].senses }
      : undefined;
  if (upos !== 'ADJ' && xpos !== 'VBN' && !CONDITIONS.has(word)) return undefined;
  return (upos === 'ADJ' && tokens[index].entry === word && view.word(index)) || usualMention(lexicon, word, 'a');
}

/** Of whom a clause speaks: null for a person, who is taken for whoever does the activity. */
function bearersOf(view: SentenceView, heads: readonly number[]): (Mention | null)[] {
  return heads.flatMap((head) => {
    const noun = view.noun(head);
    const isObject = noun !== undefined && view.section.task?.parts.object === noun.word;
    return view.isPerson(head) && !isObject ? [null] : noun ? [noun] : [];
  });
}

const isLessened = ({ tree, tokens }: SentenceView, index: number): boolean =>
  tree.dependents[index].some((word) => tokens[word].lemma === 'less');

function propertiesOf(
  view: SentenceView,
  bearers: (Mention | null)[],
  adjectives: number[],
  denied: boolean,
): Mention[] {
  return adjectives.flatMap((index) => {
    const value = conditionAt(view, index);
    const negated = denied !== isLessened(view, index);
    // "Free of dust" and "full of water" are said of the thing, but "ready to go" and "proud of it" lose nothing.
    if (!value || (value.word === 'free' && view.tree.children(index, 'obl').length > 0)) return [];
    return bearers.map((bearer) =>
      stateMention(
        { aspect: 'property', holder: bearer?.word ?? '', value: value.word, negated },
        bearer ?? undefined,
        value,
      ),
    );
  });
}

/** What the adjectives of a noun say of its condition: "a charged battery", "dry wood". Its size or colour is no state. */
export function statesIn(view: SentenceView, head: number): Mention[] {
  const { tokens, tree, lexicon } = view;
  const isCondition = (word: number): boolean =>
    tokens[word].form.endsWith('ed') ||
    /^(hasState|hasTemperature)$/.test(rangesOf(lexicon).get(tokens[word].senses[0]?.synset)?.relation ?? '');
  const noun = view.noun(head);
  const adjectives = tree.children(head, 'amod').filter((word) => isCondition(word) && !view.isInName(word));
  return noun ? propertiesOf(view, [noun], adjectives, false) : [];
}

/** What a thing does by itself: "the bell rings", "the car stops". */
export function changesOf(view: SentenceView, clause: Clause): Mention[] {
  const { verb, particle, predicate, negated } = clause;
  const isBare = clause.arguments.every(({ role }) => role === 'subject' || role === 'oblique');
  if (clause.copular || clause.passive || !isBare || !isComplete(view.lexicon, { verb, link: particle, object: '' }))
    return [];
  if (!view.lexicon.has(verb, 'v') || RESTING_VERBS.has(verb) || LINKING_VERBS.has(verb) || VANISHING.has(verb))
    return [];
  return bearersOf(view, view.heads(clause, 'subject')).flatMap((thing) =>
    thing
      ? stateMention({ aspect: 'change', holder: thing.word, preposition: particle, value: verb, negated }, thing, {
          word: verb,
          senses: view.tokens[predicate].senses,
        })
      : [],
  );
}

export function statesOf(view: SentenceView, clause: Clause): Mention[] {
  const { tokens, tree } = view;
  const { predicate, verb, negated, passive, copular } = clause;
  const bearers = bearersOf(view, view.surfaceSubjects(clause));
  const things = bearers.filter((bearer) => bearer !== null);
  const word = tokens[predicate].form.toLowerCase();
  // In "sanding a plank makes it smooth" the parser takes "it" for an empty word.
  const doing = tokens[predicate + 1]?.deprel === 'expl' ? view.clauseAt(tree.child(predicate, 'csubj')) : undefined;
  if (doing && !negated)
    return propertiesOf(view, bearersOf(view, view.heads(doing, 'object')), view.heads(clause, 'complement'), false);
  if (VANISHING.has(word) || VANISHING.has(verb) || tokens[tree.child(predicate, 'expl')]?.lemma === 'there') {
    const gone = (VANISHING.has(word) || VANISHING.has(verb)) !== negated;
    if (view.surfaceSubjects(clause).some((head) => statesIn(view, head).length > 0) && !gone)
      return view.surfaceSubjects(clause).flatMap((head) => statesIn(view, head));
    return things.map((thing) => stateMention({ aspect: 'existence', holder: thing.word, negated: gone }, thing));
  }
  if (/^(have|own|hold|know)$/.test(verb) && !passive) {
    const owners = verb === 'know' ? [] : verb === 'have' ? bearers : bearers.filter((bearer) => bearer === null);
    return view.heads(clause, 'object').flatMap((head) => {
      const thing = view.noun(head);
      if (tree.hasWord(head, LESSENING)) return [];
      // Everyone has arms, so "has tired arms" says how they are.
      if (
        thing &&
        verb === 'have' &&
        (view.is(thing, 'worn') || !bearers.includes(null)) &&
        tree.child(head, 'amod') >= 0
      )
        return view.is(thing, 'worn') && !negated
          ? propertiesOf(view, [thing], tree.children(head, 'amod'), false)
          : [];
      return owners.flatMap((owner) =>
        thing
          ? stateMention(
              { aspect: 'possession', holder: owner?.word ?? '', value: thing.word, negated },
              owner ?? undefined,
              thing,
            )
          : [],
      );
    });
  }
  const participles = view
    .heads(clause, 'clause')
    .filter((head) => tokens[head].xpos === 'VBN' && head === predicate + 1);
  const complements = [...view.heads(clause, 'complement'), ...(LINKING_VERBS.has(verb) ? participles : [])];
  // "You come down hot and dusty", "the bag is left limp".
  const isDepictive =
    complements.every((head) => tokens[head].upos !== 'PROPN') &&
    (passive || view.heads(clause, 'object').length === 0);
  if ((LINKING_VERBS.has(verb) || isDepictive) && complements.length > 0)
    return propertiesOf(view, bearers, complements, negated);
  const place = clause.arguments.find(
    ({ preposition, head }) => PLACING.has(preposition) && view.is(view.noun(head), 'site'),
  );
  if (place && (copular || RESTING_VERBS.has(verb))) {
    const site = view.noun(place.head) as Mention;
    const words = { aspect: 'place', preposition: place.preposition, value: site.word, negated } as const;
    return bearers.map((bearer) => stateMention({ ...words, holder: bearer?.word ?? '' }, bearer ?? undefined, site));
  }
  // "The bulb has burned out."
  const isResult =
    tokens[predicate].xpos === 'VBN' && clause.particle !== '' && view.heads(clause, 'object').length === 0;
  if (isResult && !passive) return propertiesOf(view, things, [predicate], negated);
  if (passive || CONDITIONS.has(word)) return propertiesOf(view, bearers, [predicate], negated);
  // "It leaves the floor wet", "exercise makes you tired".
  const causes = /^(make|leave|keep|get|turn)$/.test(verb) && !negated;
  return causes ? propertiesOf(view, bearersOf(view, view.heads(clause, 'object')), complements, false) : [];
}
