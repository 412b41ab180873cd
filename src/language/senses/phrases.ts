/** Finds the words that may together be one WordNet entry. Their form, or else a classifier, says whether they are. */
import { mix } from '../../learn/ranker.js';
import { POS_NUMBER, type Pos } from '../../lexicon/format.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { hashText } from '../../lexicon/strings.js';
import type { Token } from '../sentence.js';
import type { Context } from './context.js';
import { type Entry, type Inventory, posOf } from './inventory.js';

export interface Phrase {
  entry: Entry;
  head: number;
  /** In order, the head among them. */
  members: number[];
}

const VERB: readonly Pos[] = ['v'];
const NOUN_MODIFIERS = new Set(['NOUN', 'PROPN', 'VERB']);
const MADE_THINGS = new Set(['noun.food', 'noun.artifact']);
const PARTICLE_RELATIONS = new Set(['compound:prt', 'advmod']);

/** The members that depend on a word outside the phrase. A true constituent has one. */
function rootsOf(tokens: readonly Token[], members: number[]): number[] {
  return members.filter((member) => !members.includes(tokens[member].head));
}

/** What a phrase may be when it does not begin with an inflected verb, likeliest first. */
function nonVerbReadings(first: Token, head: Token): readonly Pos[] {
  // "She put on her hat" holds no adjective "put on".
  if (head.upos === 'VERB' && head.deprel !== 'amod') return [];
  // "Of course" is an adverb though a noun heads it.
  if (first.upos === 'ADP' || head.upos === 'ADV') return ['r', 'a'];
  return head.upos === 'ADJ' || head.upos === 'VERB' ? ['a', 'r', 'n'] : ['n', 'r', 'a'];
}

/** Adds the entries that `text`, the spelling of the word at `start`, makes with the words straight after it. */
function extend(
  context: Context,
  inventory: Inventory,
  start: number,
  text: string,
  found: Phrase[],
  asVerb: boolean,
): void {
  const { tokens, words } = context;
  let joined = text;
  for (let end = start + 1; end < tokens.length && inventory.lexicon.beginsPhrase(joined); end++) {
    const hyphenated = words[end] === '-' && end + 1 < tokens.length;
    if (hyphenated) end++;
    const stem = joined + (hyphenated ? '-' : words[end] === "'s" ? '' : ' ');
    joined = stem + words[end];
    const spellings = tokens[end].xpos === 'NNS' ? [stem + tokens[end].lemma, joined] : [joined];
    const lemma = spellings.find((spelling) => inventory.lexicon.words.indexOf(spelling) >= 0);
    if (lemma === undefined) continue;
    const members = Array.from({ length: end - start + 1 }, (_, offset) => start + offset);
    const head = asVerb ? start : (rootsOf(tokens, members).at(-1) ?? end);
    const options = asVerb ? VERB : nonVerbReadings(tokens[start], tokens[head]);
    const pos = options.find((option) => inventory.lexicon.has(lemma, option));
    const entry = pos && inventory.get(lemma, pos);
    if (entry) found.push({ entry, head, members });
  }
}

/** Longest first. They may overlap. */
export function findPhrases(context: Context, inventory: Inventory): Phrase[] {
  const { tokens, words } = context;
  const found: Phrase[] = [];
  tokens.forEach((token, index) => {
    extend(context, inventory, index, words[index], found, false);
    if (posOf(token) === 'v') extend(context, inventory, index, token.lemma, found, true);
    // "Turn the light off": the particle stands apart from its verb.
    if (token.head >= 0 && token.head < index - 1 && PARTICLE_RELATIONS.has(token.deprel)) {
      const entry =
        tokens[token.head].upos === 'VERB' && inventory.get(`${tokens[token.head].lemma} ${words[index]}`, 'v');
      if (entry) found.push({ entry, head: token.head, members: [token.head, index] });
    }
  });
  return found.sort((a, b) => b.members.length - a.members.length);
}

enum Kinship {
  None,
  SameField,
  Kind,
}

/** Olive oil is a kind of oil, so little is lost by joining its words. Hot water, meaning trouble, is no water. */
function kinshipWithHead(synset: number, head: Entry | undefined, lexicon: Lexicon): Kinship {
  const plain = head?.candidates ?? [];
  if (plain.some((other) => lexicon.isA(synset, other.synset))) return Kinship.Kind;
  return plain.some((other) => lexicon.lexname(other.synset) === lexicon.lexname(synset))
    ? Kinship.SameField
    : Kinship.None;
}

/**
 * Whether its form alone shows that a phrase is meant. SemCor cannot teach this: it is older than many of
 * WordNet's compounds, and so leaves "olive oil" in two.
 */
export function isSurePhrase({ entry, head, members }: Phrase, context: Context, lexicon: Lexicon): boolean {
  const { tokens, words, entries } = context;
  const [first, second] = members;
  if (entry.pos === 'v')
    return members.length === 2 && tokens[second].deprel === 'compound:prt' && tokens[second].head === head;
  if (words[second] === '-') return true;
  if (entry.candidates.every(({ capitalized }) => capitalized)) {
    const named = members.every((member) => tokens[member].upos === 'PROPN');
    if (named || tokens[first].form === words[first]) return named;
  }
  if (entry.pos !== 'n' || head !== members.at(-1) || rootsOf(tokens, members).length > 1) return false;
  if (tokens[first].upos !== 'ADJ') return NOUN_MODIFIERS.has(tokens[first].upos);
  // An adjective such as "spinal" does the work of a noun.
  if (entries[first]?.candidates.some(({ synset }) => lexicon.lexname(synset) === 'adj.pert')) return true;
  // Others keep their own meaning more often: a black cat is seldom the marten of that name, and a little girl is little.
  return entry.candidates.some(({ synset }) => {
    const kinship = kinshipWithHead(synset, entries[head], lexicon);
    const field = lexicon.lexname(synset);
    return kinship === Kinship.Kind ? field !== 'noun.person' : kinship === Kinship.SameField && MADE_THINGS.has(field);
  });
}

const magnitude = (count: number): number => Math.ceil(Math.log2(1 + count));

export function phraseFeatures({ entry, head, members }: Phrase, context: Context, { lexicon }: Inventory): number[] {
  const { tokens, tags, hashes, dependents } = context;
  const last = members[members.length - 1];
  const [{ synset, capitalized }] = entry.candidates;
  const plain = context.entries[head]?.candidates ?? [];
  const kind = mix(POS_NUMBER[entry.pos], Math.min(members.length, 3));
  const name = mix(hashText(entry.lemma), kind);
  const frequency = magnitude(entry.candidates.reduce((sum, { count }) => sum + count, 0));
  const pattern = members.reduce((hash, member) => mix(hash, hashText(tokens[member].upos)), kind);
  const attachment = mix(hashText(tokens[last].deprel), last - head < members.length ? 0 : 1);
  const hasObject = dependents[head].some((dependent) => tokens[dependent].deprel === 'obj') ? 1 : 0;
  const supersense = lexicon.tables.synsetLexname[synset];
  const kinship = kinshipWithHead(synset, context.entries[head], lexicon);
  return [
    kind,
    name,
    pattern,
    mix(kind, frequency),
    mix(kind, frequency - magnitude(plain[0]?.count ?? 0)),
    mix(kind, rootsOf(tokens, members).length),
    mix(pattern, kinship),
    mix(kind, kinship),
    mix(kind, supersense),
    mix(capitalized ? 1 : 0, hashText(tokens[head].upos)),
    mix(kind, attachment),
    mix(mix(kind, attachment), frequency === 0 ? 0 : 1),
    mix(kind, hashes[last]),
    mix(name, attachment),
    mix(name, hasObject),
    mix(name, hashes[last + 1] ?? 0),
    mix(name, tags[last + 1] ?? 0),
    mix(name, hashes[members[0] - 1] ?? 0),
    mix(name, context.kinds[tokens[last].head] ?? 0),
  ].map((feature, template) => mix(feature, template));
}
