/** Cuts a document at its headings, and finds the thing or the task that each part is about. */
import type { Document } from '../../src/core/document.js';
import type { Analysis, AnalyzedSentence } from '../../src/language/analysis.js';
import { Tree } from '../../src/language/clauses/tree.js';
import { type ActivityParts, DETERMINERS, isComplete, readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { headOf, isNameable, namesOfNoun, nounForms, VAGUE_NOUNS } from '../../src/lexicon/noun-phrase.js';
import { isEveryday } from '../../src/lexicon/usual-senses.js';
import { genusChain } from './definitions.js';
import {
  type ActivityMention,
  activityMention,
  commonNoun,
  type Mention,
  namedThing,
  usualMention,
} from './mentions.js';
import { isOfType } from './noun-types.js';
import { sensesOfTopic } from './topic-sense.js';

export interface Section {
  /** Sentence numbers, without the heading. The end is exclusive. */
  first: number;
  end: number;
  /** The thing that it is about, and what its first sentence calls that. */
  thing?: Mention;
  genus?: Mention;
  task?: ActivityMention;
}

const MAX_HEADING_WORDS = 10;
const MAX_NAME_WORDS = 3;
const UNTITLED_KINDS: ReadonlySet<Document['kind']> = new Set(['definition', 'caption', 'story', 'screenplay']);
const NOMINALISING = /(ment|ion|al|ance)$/;

const plain = (title: string): string =>
  title
    .toLowerCase()
    .replace(/ \(.*\)$|[:?]$/, '')
    .replaceAll('’', "'")
    .trim();

/** A short line that stands alone, and ends as no sentence does. */
function isHeading({ text, steps }: Document, { start, end, tokens }: AnalyzedSentence): boolean {
  return (
    tokens.length <= MAX_HEADING_WORDS &&
    /[\p{L}):]$/u.test(text.slice(start, end)) &&
    /(^|\n)[# \t]*$/.test(text.slice(Math.max(0, start - 8), start)) &&
    /^[ \t]*\r?\n/.test(text.slice(end, end + 8)) &&
    !steps?.some((step) => step.start < end && start < step.end)
  );
}

/** "Battery Replacement" and "Fan Repair" name replacing a battery and repairing a fan. */
function nominalTask(lexicon: Lexicon, words: readonly string[]): ActivityParts | undefined {
  const noun = words.at(-1) ?? '';
  const isDeed = (synset: number): boolean => /^noun\.(act|process)$/.test(lexicon.lexname(synset));
  const verbs = lexicon
    .senses(noun, 'n')
    .filter((synset, rank) => isDeed(synset) && (rank === 0 || NOMINALISING.test(noun)))
    .flatMap((synset) => lexicon.relatedLemmas(noun, synset, 'derivation'));
  const verb = verbs.find(({ synset }) => lexicon.pos(synset) === 'v')?.lemma;
  const [object = words.at(-2)] = namesOfNoun(lexicon, words.slice(0, -1));
  return verb && object && isNameable(lexicon, object) ? { verb, link: '', object } : undefined;
}

/** "How to Plant a Tree" and "Planting a tree" name a task. A recipe's title names only what it makes. */
function taskNamed(lexicon: Lexicon, title: string, isHowTo: boolean): ActivityParts | undefined {
  const words = title.split(' ');
  const [first] = words;
  const isThing = namesOfNoun(lexicon, words).some(
    (name) =>
      name.split(' ').length === words.length &&
      !name.endsWith('ing') &&
      (lexicon.has(name, 'n') || isEveryday(lexicon, name)),
  );
  const isGerund = [first, words.length === 2 ? words[1] : ''].some(
    (word) => word.endsWith('ing') && lexicon.baseForms(word, 'v').some((verb) => verb !== word),
  );
  const isOrder =
    isHowTo &&
    words.length > 1 &&
    (DETERMINERS.has(words[1]) || lexicon.frequency(first, 'v') > lexicon.frequency(first, 'n'));
  const nominal = isHowTo && !isGerund && !title.startsWith('how ') ? nominalTask(lexicon, words) : undefined;
  if (nominal) return nominal;
  const isPhrase = /^how (to|do) /.test(title) || (isGerund && (isHowTo || !isThing)) || isOrder;
  if (isPhrase) return readActivityPhrase(lexicon, title).find((parts) => isComplete(lexicon, parts));
  if (!isHowTo || /^\w+ing\b|ing (an?|the|your) /.test(title)) return undefined;
  return readActivityPhrase(lexicon, `make ${title}`).find((parts) => {
    const made = namedThing(lexicon, parts.object);
    const isShort = words.length <= MAX_NAME_WORDS && isOfType(made, 'concrete', lexicon);
    return isComplete(lexicon, parts) && (isShort || isOfType(made, 'food', lexicon, 0.1));
  });
}

/** What the first sentence that defines a noun calls it: "bowl", in "a colander is a kitchen bowl". */
function genusIn(lexicon: Lexicon, word: string, sentences: readonly AnalyzedSentence[]): Mention | undefined {
  const [{ tokens, clauses }] = sentences;
  const head = headOf(word);
  const clause = clauses.find(
    ({ copular, negated, predicate }) =>
      copular &&
      !negated &&
      tokens.slice(0, predicate).some(({ form }) => form.toLowerCase().includes(head.slice(0, -1))),
  );
  if (!clause?.arguments.some(({ role }) => role === 'complement')) return undefined;
  return genusChain(new Tree(tokens), clause.predicate)
    .map((index) => commonNoun(tokens, index, lexicon))
    .find((noun) => noun && noun.word !== word);
}

/** A heading names a thing if the text under it speaks of that thing: "History" and "Ingredients" do not. */
function thingNamed(lexicon: Lexicon, title: string, sentences: readonly AnalyzedSentence[]): Partial<Section> {
  const words = title.split(' ').filter((word) => !DETERMINERS.has(word));
  const name = words.join(' ');
  const forms = nounForms(lexicon, name);
  const word = forms.includes(name) ? name : (forms[0] ?? name);
  if (words.length === 0 || words.length > MAX_NAME_WORDS || VAGUE_NOUNS.has(word) || !isNameable(lexicon, word))
    return {};
  const genus = genusIn(lexicon, word, sentences);
  if (lexicon.has(word, 'n')) {
    const thing = { word, senses: sensesOfTopic(lexicon, word, sentences, genus) };
    return !lexicon.isCapitalized(word, thing.senses[0].synset) && (genus || isOfType(thing, 'concrete', lexicon))
      ? { thing, genus }
      : {};
  }
  const isName = sentences.some(({ tokens }) =>
    tokens.slice(2).some(({ form }) => form.toLowerCase() === headOf(word) && /^\p{Lu}\p{Ll}/u.test(form)),
  );
  if (!genus || isName) return {};
  const kind = [genus.word, headOf(genus.word), headOf(word)].find((noun) => lexicon.has(noun, 'n'));
  return {
    thing: kind ? { word, senses: sensesOfTopic(lexicon, kind, sentences, undefined) } : namedThing(lexicon, word),
    genus,
  };
}

function topicOf(
  lexicon: Lexicon,
  title: string,
  sentences: readonly AnalyzedSentence[],
  isHowTo: boolean,
): Partial<Section> {
  if (sentences.length === 0) return {};
  const about = isHowTo ? {} : thingNamed(lexicon, plain(title), sentences);
  // "Frying pan" and "building" are things, if the text says so.
  if (about.thing && about.genus && isOfType(about.thing, 'concrete', lexicon)) return about;
  const parts = taskNamed(lexicon, plain(title), isHowTo);
  if (!parts) return about;
  const object = lexicon.has(parts.object, 'n')
    ? { senses: sensesOfTopic(lexicon, parts.object, sentences, undefined) }
    : undefined;
  return { task: activityMention(parts, usualMention(lexicon, parts.verb, 'v'), object) };
}

/** A heading that names nothing leaves the document's title as the topic. */
export function sectionsOf({ document, sentences }: Analysis, lexicon: Lexicon): Section[] {
  if (UNTITLED_KINDS.has(document.kind) || document.sense !== undefined) return [{ first: 0, end: sentences.length }];
  const headings = [...sentences.keys()].filter((number) => isHeading(document, sentences[number]));
  const textOf = (number: number): string =>
    document.text.slice(sentences[number].start, sentences[number].end).replace(/^#+ */, '');
  const body = sentences.filter((_, number) => !headings.includes(number));
  const whole = document.title === undefined ? {} : topicOf(lexicon, document.title, body, document.kind === 'howto');
  const sections: Section[] = [];
  for (const [at, heading] of [-1, ...headings].entries()) {
    const [first, end] = [heading + 1, headings[at] ?? sentences.length];
    const isOwn = heading >= 0 && textOf(heading) !== document.title;
    const own = isOwn ? topicOf(lexicon, textOf(heading), sentences.slice(first, end), false) : {};
    // The tools and ingredients that a how-to lists are no topics.
    const topic = own.task || (own.thing && (own.genus || !whole.task)) ? own : whole;
    const last = sections.at(-1);
    if (last && topic.task && last.task === topic.task) last.end = end;
    else if (end > first) sections.push({ first, end, ...topic });
  }
  return sections;
}
