import { wordSet } from '../../core/collections.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import { isConditionalPhrase } from './english-conditions.js';
import { negativePhraseStart, pendingMark } from './english-denials.js';
import { isOneName } from './english-names.js';
import { substanceOf } from './english-portions.js';
import type { Grammar } from './grammar.js';

const RELATIVE_PRONOUNS = wordSet('who whom which that');
const UNREAL_MODALS = wordSet('would might');

/** WordNet's "Somebody ----s something", and its likes with "somebody" and "something" changed. */
const TRANSITIVE_FRAMES = [8, 9, 10, 11];

function isTransitive(verb: string): boolean {
  const lexicon = loadLexicon();
  const [commonest] = lexicon.senses(verb, 'v');
  return (
    commonest !== undefined && lexicon.verbFrames(verb, commonest).some((frame) => TRANSITIVE_FRAMES.includes(frame))
  );
}

/** A word is no likely verb if WordNet counts it this many times as often as a noun: "sports", "arms". */
const MOSTLY_NOUN = 8;
const PLAIN_PRESENT = 'contains';

function plainVerb(word: string): string | undefined {
  const lexicon = loadLexicon();
  const [verb] = lexicon.baseForms(word, 'v');
  const [noun = word] = lexicon.baseForms(word, 'n');
  if (verb === undefined || word.endsWith('ing')) return undefined;
  if (lexicon.frequency(noun, 'n') > MOSTLY_NOUN * (1 + lexicon.frequency(verb, 'v'))) return undefined;
  if (verb === word) return 'contain';
  return word.endsWith('s') ? PLAIN_PRESENT : 'took';
}

export const ENGLISH_GRAMMAR: Grammar = {
  be: 'be',
  have: 'have',
  tag: ({ xpos }) => xpos,
  commands: ({ xpos }) => xpos === 'VB' || xpos === 'VBP',
  isRelativePronoun: ({ lemma }) => RELATIVE_PRONOUNS.has(lemma),
  isRelativePossessive: ({ lemma }) => lemma === 'whose',
  bareRelatives: true,
  agentMarkers: wordSet('by'),
  joinParticle: (verb, particle) => `${verb} ${particle}`,
  and: 'and',
  also: 'also',
  neither: 'neither',
  nor: 'nor',
  to: 'to',
  that: 'that',
  future: wordSet('will shall'),
  not: wordSet('not'),
  negativeAdverbs: wordSet('not never hardly scarcely rarely seldom nowhere neither nor'),
  negativePronouns: wordSet('nobody nothing none neither no-one'),
  negativeDeterminers: wordSet('no neither'),
  without: /^without$/,
  only: wordSet('only just merely simply solely'),
  but: wordSet('but yet'),
  rather: wordSet('rather instead'),
  subordinatingAdverbs: wordSet('when whenever once where while'),
  conditions: /^(even |only )?(if|unless|provided|providing|assuming|supposing|in case|whether|as long as)\b/,
  isConditionalPhrase,
  invertedConditions: /^(had|were|should)$/,
  whether: wordSet('whether if'),
  unrealMarkers: /^(as if|as though|so that|so|lest|in order)\b|(^| )to$/,
  isUnreal: ({ lemma }) => UNREAL_MODALS.has(lemma),
  accordingTo: new Set(['according to']),
  speech: wordSet(
    'say tell ask reply answer cry shout whisper think believe claim suppose guess add exclaim explain insist declare report',
  ),
  factive: wordSet('know realize realise notice discover learn remember see find understand'),
  entailing: wordSet(
    'begin start continue keep resume finish stop manage proceed go come get help make let see watch hear find tend use happen remember enjoy love like spend show',
  ),
  denying: wordSet('fail refuse forget neglect decline avoid'),
  subjectControl: wordSet('promise use'),
  isTransitive,
  hearsay: wordSet('allegedly reportedly supposedly purportedly reputedly apparently'),
  hedges: wordSet('perhaps maybe possibly probably presumably almost nearly'),
  plainVerb,
  plainPresent: PLAIN_PRESENT,
  disowning: wordSet('deny dispute refute disprove'),
  falsehoods: wordSet('false untrue incorrect impossible myth lie falsehood fallacy misconception nonsense fiction'),
  truths: wordSet('true correct accurate case'),
  doubting: wordSet(
    'doubt pretend wish imagine dream reject unlikely improbable implausible inconceivable doubtful dubious questionable debatable ' +
      'uncertain unclear unproven possible conceivable likely probable wrong rumor rumour hoax',
  ),
  wrongly: wordSet('falsely wrongly wrongfully mistakenly incorrectly erroneously'),
  negativePhraseStart,
  pendingMark,
  respectively: wordSet('respectively'),
  isOneName,
  substanceOf,
  isQuotative: () => false,
};
