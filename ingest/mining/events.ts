/** Names the activities that a clause tells of. */
import { wordSet } from '../../src/core/collections.js';
import { lazy } from '../../src/core/lazy.js';
import type { Clause } from '../../src/language/clause.js';
import { RoleLabeller } from '../../src/language/roles/labeller.js';
import {
  type ActivityParts,
  DIRECTIONS,
  isComplete,
  PLACING_PREPOSITIONS,
  PLACING_VERBS,
  PREVENTING_VERBS,
  readActivityPhrase,
} from '../../src/lexicon/activity-phrase.js';
import { PARTICLES } from '../../src/lexicon/word-classes.js';
import { type ActivityMention, activityMention, type Mention, usualMention } from './mentions.js';
import type { SentenceView } from './sentence-view.js';

export interface Event extends ActivityMention {
  clause: Clause;
  /** The tokens that stand in its name. */
  heads: number[];
}

/** A phrase that a preposition ties to a clause. */
export interface Oblique {
  head: number;
  preposition: string;
}

/** An object straight after one of these is a misparse. */
const INTRANSITIVE = wordSet('go come rise fall arrive sit lie stay look listen wait talk');
const LINKING_PREPOSITIONS = wordSet(
  'to into in on onto at for through up down off from over across with under around along',
);
/** "Keep the soup warm", "get dressed". */
const RESULTING_VERBS = wordSet('keep make get stay turn hold');
const PATH_ROLES = wordSet('Destination Goal Recipient Source Initial_Location');

const known = new WeakMap<Clause, Event[]>();
const labeller = lazy(() => RoleLabeller.load());

/** The parser often takes a particle for an adverb: "put it away", "sit down". */
function particleOf({ tree, tokens }: SentenceView, clause: Clause): string {
  if (clause.particle) return PARTICLES.has(clause.particle) ? clause.particle : '';
  const adverb = tree
    .children(clause.predicate, 'advmod')
    .find((word) => word > clause.predicate && (PARTICLES.has(tokens[word].lemma) || tokens[word].lemma === 'home'));
  return adverb === undefined ? '' : tokens[adverb].lemma;
}

/** A clause's obliques, and those that the parser may have hung on its object by mistake. */
export function obliquesOf(view: SentenceView, clause: Clause): Oblique[] {
  const { tree, tokens } = view;
  const hung = view
    .heads(clause, 'object')
    .flatMap((object) =>
      tree.dependents[object].filter((word) => tokens[word].deprel === 'nmod' && word > clause.predicate),
    )
    .flatMap((word) =>
      view
        .withConjuncts(word)
        .map((head) => ({ head, preposition: tree.marking(head, 'case') || tree.marking(word, 'case') })),
    );
  return [
    ...clause.arguments.filter(({ role }) => role === 'oblique'),
    ...hung.filter(({ preposition }) => preposition !== 'of'),
  ];
}

/** The activity of a "to" phrase whose verb the parser took for the modifier of a noun: "to roast marshmallows". */
export function misreadPurpose({ tokens, tree, lexicon }: SentenceView, head: number): ActivityMention | undefined {
  const to = tree.child(head, 'case');
  const verb = tokens[to + 1];
  if (tokens[to]?.lemma !== 'to' || to + 1 >= head || !/^(NN|JJ)$/.test(verb.xpos) || !lexicon.has(verb.form, 'v'))
    return undefined;
  const words = tokens.slice(to + 1, head + 1).map(({ form }) => form.toLowerCase());
  const isBare = tokens[head].xpos === 'NNS' || head > to + 2;
  const parts =
    isBare && !lexicon.has(`${words[0]} ${tokens[head].lemma}`, 'n')
      ? readActivityPhrase(lexicon, words.join(' ')).find((reading) => isComplete(lexicon, reading))
      : undefined;
  return parts && activityMention(parts, usualMention(lexicon, parts.verb, 'v'), tokens[head]);
}

/** The destination, source or recipient of a clause's object. A place or an instrument is no part of a name. */
function pathOf(view: SentenceView, clause: Clause): Oblique | undefined {
  return obliquesOf(view, clause).find(({ head, preposition }) => {
    // In "fry it to flavor soups" the parser has taken a verb for a noun.
    if (head < clause.predicate || misreadPurpose(view, head) || !view.is(view.noun(head), 'concrete')) return false;
    if (DIRECTIONS.has(preposition)) return true;
    if (!PLACING_PREPOSITIONS.has(preposition)) return false;
    const roles = PLACING_VERBS.has(clause.verb) ? undefined : labeller().read(view.sentence, clause)[0]?.roles;
    return !roles || roles.some(({ head: filler, role }) => filler === head && PATH_ROLES.has(role));
  });
}

/** The adjective that a clause gives its object, or its subject if it has none. */
function resultOf({ tokens, lexicon, tree }: SentenceView, clause: Clause): Mention | undefined {
  if (!RESULTING_VERBS.has(clause.verb)) return undefined;
  const object = tree.child(clause.predicate, 'obj');
  const candidates = [
    ...tree.children(clause.predicate, 'xcomp'),
    ...(object < 0 ? [] : tree.dependents[object].filter((word) => word > object)),
  ];
  const result = candidates.find((word) => /^(JJ|VBN)$/.test(tokens[word].xpos) && tree.child(word, 'cop') < 0);
  return result === undefined ? undefined : usualMention(lexicon, tokens[result].form.toLowerCase(), 'a');
}

function withoutObject(view: SentenceView, clause: Clause, event: Maker): Event[] {
  const { verb, predicate } = clause;
  const particle = particleOf(view, clause);
  const [complement] = [...view.heads(clause, 'clause'), ...view.heads(clause, 'complement')];
  if (complement > predicate) {
    const { form, xpos } = view.tokens[complement];
    // "Go fishing".
    if (verb === 'go' && xpos === 'VBG') return event({ link: '', object: form.toLowerCase() }, [complement]);
    // To measure how hot something is is to measure.
    const isQuestion = /^W/.test(view.tokens[predicate + 1]?.xpos) || view.tokens[predicate + 1]?.lemma === 'whether';
    if (!isQuestion && (view.tree.marking(complement, 'mark') !== 'to' || !particle)) return [];
  }
  const phrase = clause.arguments.find(({ role, head }) => role === 'oblique' && head > predicate);
  const noun =
    phrase &&
    (LINKING_PREPOSITIONS.has(phrase.preposition) || phrase.preposition === 'out of') &&
    view.noun(phrase.head);
  const bare = event({ link: particle, object: '' }, []);
  if (!noun || view.is(noun, 'period', 0.5) || clause.passive) return bare;
  const link = [particle === 'home' ? '' : particle, phrase.preposition].filter(Boolean).join(' ');
  return [...event({ link, object: noun.word }, [phrase.head], noun), ...bare];
}

type Maker = (parts: Omit<ActivityParts, 'verb'>, heads: number[], ...words: (Mention | undefined)[]) => Event[];

/**
 * One event for each object. Without one, "she swam in the lake" is both "swim in lake" and, second, "swim".
 * An object that `skips` is left out, as a tool is from what it is used for.
 */
export function eventsOf(view: SentenceView, clause: Clause, skips?: (head: number) => boolean): Event[] {
  if (skips && clause.arguments.some(({ head }) => skips(head))) return readEvents(view, clause, skips);
  if (!known.has(clause)) known.set(clause, readEvents(view, clause));
  return known.get(clause) as Event[];
}

function readEvents(view: SentenceView, clause: Clause, skips?: (head: number) => boolean): Event[] {
  const { verb, predicate } = clause;
  const { lexicon, tokens } = view;
  if (clause.copular || !lexicon.has(verb, 'v')) return [];
  const event: Maker = (rest, heads, ...words) => {
    const parts = { verb, ...rest };
    return isComplete(lexicon, parts)
      ? [{ ...activityMention(parts, tokens[predicate], ...words), clause, heads }]
      : [];
  };
  const particle = particleOf(view, clause);
  const result = resultOf(view, clause);
  const objects = view
    .heads(clause, 'object')
    .filter((head) => !skips?.(head) && !/sel(f|ves)$/.test(tokens[head].form));
  if (objects.length === 0) {
    if (result) return event({ link: '', object: '', preposition: '', oblique: result.word }, [], result);
    return verb === 'have'
      ? []
      : withoutObject(view, { ...clause, arguments: clause.arguments.filter(({ head }) => !skips?.(head)) }, event);
  }
  // "Stops spray from wetting the floor" and "makes bread rise" say more than verb and object can.
  const completion = [...view.heads(clause, 'clause'), ...view.heads(clause, 'complement')];
  const isPurpose = (head: number): boolean =>
    view.tree.marking(head, 'mark') === 'to' && !/^(get|tell|ask|help|force|teach)$/.test(verb);
  const isResult = (head: number): boolean =>
    /^(JJ|VBN)$/.test(tokens[head].xpos) && !/^(make|have|find|call|leave|get|keep)$/.test(verb);
  // The tagger may take the "closing" of "keep it from closing" for a noun.
  const from = tokens.findIndex(
    ({ lemma }, at) => at > predicate && lemma === 'from' && tokens[at + 1]?.form.endsWith('ing'),
  );
  const isPrevented = from >= 0 && (view.clauseAt(from + 1) !== undefined || PREVENTING_VERBS.has(verb));
  const isBare = isPrevented && view.tree.child(from + 1, 'obj') < 0 && tokens[from + 1].deprel !== 'compound';
  const gerund = isBare && PREVENTING_VERBS.has(verb) ? tokens[from + 1] : undefined;
  if (
    (!result && !completion.every((head) => isPurpose(head) || isResult(head) || head === from + 1)) ||
    (isPrevented && !gerund) ||
    (particle === '' && INTRANSITIVE.has(verb))
  )
    return [];
  const path = result || gerund ? undefined : pathOf(view, clause);
  const end =
    result ??
    (gerund && { word: gerund.form.toLowerCase(), senses: gerund.senses }) ??
    (path && !skips?.(path.head) ? view.noun(path.head) : undefined);
  return objects.flatMap((head) => {
    const noun = view.noun(head);
    if (!noun || (verb === 'have' && !view.is(noun, 'had', 0.5))) return [];
    const ending =
      end && end.word !== noun.word
        ? { preposition: gerund ? 'from' : (path?.preposition ?? ''), oblique: end.word }
        : {};
    // "Put the cup back on the shelf" is putting it there.
    const link = path && end ? '' : particle;
    return event({ link, object: noun.word, ...ending }, [head, ...(path ? [path.head] : [])], noun, end);
  });
}

/** The activity of a phrase in -ing that the parser took for a noun's: "rock climbing", "cutting bread". */
export function gerundAt(view: SentenceView, head: number): ActivityMention | undefined {
  const { tokens, tree, lexicon } = view;
  const modifiers = tree.dependents[head].filter(
    (word) => word < head && /^(compound|amod)$/.test(tokens[word].deprel),
  );
  const [first] = modifiers.filter((word) => tokens[word].upos !== 'ADJ' || tokens[word].form.endsWith('ing'));
  const words = [...(first === undefined ? [] : [first]), head].map((word) => tokens[word].form.toLowerCase());
  const isGerund = (word: string): boolean =>
    word.endsWith('ing') && lexicon.baseForms(word, 'v').some((verb) => verb !== word);
  // "The working parts are steel" has a plural verb.
  const isPlural =
    tokens[head].deprel.startsWith('nsubj') &&
    [tokens[head].head, ...tree.dependents[tokens[head].head]].some((word) => tokens[word].xpos === 'VBP');
  if (tokens[head].upos !== 'NOUN' || isPlural || !words.some(isGerund)) return undefined;
  // A frying pan and a ceiling are things.
  const noun = view.noun(head);
  if (
    (words.length === 1 || noun?.word === words.join(' ')) &&
    view.is(noun, 'concrete', 0.6) &&
    lexicon.has(noun?.word ?? '', 'n')
  )
    return undefined;
  const parts = readActivityPhrase(lexicon, words.join(' ')).find((reading) => isComplete(lexicon, reading));
  return (
    parts && activityMention(parts, usualMention(lexicon, parts.verb, 'v'), usualMention(lexicon, parts.object, 'n'))
  );
}
