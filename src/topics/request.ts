import { TacitError } from '../core/errors.js';
import { knownLanguage, type Language } from '../language/languages.js';
import { TOPIC_LIMITS, type TopicOptions } from './results.js';

const DEFAULT_SIZE = 20;

/** A query and its options, checked and complete. */
export interface Request {
  query: string;
  reading: string | null;
  expand: string[];
  more: string[];
  less: string[];
  exclude: string[];
  lang: Language | null;
  size: number;
}

function readPhrase(name: string, phrase: unknown): string {
  if (typeof phrase !== 'string' || phrase.trim() === '') throw new TacitError('USAGE', `${name} needs a word or more`);
  if (phrase.length > TOPIC_LIMITS.characters) {
    throw new TacitError('LIMIT', `${name} is longer than the limit of ${TOPIC_LIMITS.characters} characters`);
  }
  return phrase.trim().replace(/\s+/g, ' ');
}

function readPhrases(name: string, phrases: unknown, most = TOPIC_LIMITS.phrases): string[] {
  if (phrases === undefined || phrases === null) return [];
  if (!Array.isArray(phrases)) throw new TacitError('USAGE', `"${name}" must be a list of phrases`);
  if (phrases.length > most) throw new TacitError('LIMIT', `"${name}" has more than the limit of ${most} phrases`);
  return [...new Set(phrases.map((phrase) => readPhrase(`A phrase of "${name}"`, phrase)))];
}

export function readRequest(query: string, options: TopicOptions): Request {
  const lang = options.lang ? knownLanguage(options.lang) : null;
  const size = options.size ?? DEFAULT_SIZE;
  if (lang === undefined) throw new TacitError('USAGE', '"lang" must be "en" or "de"');
  if (!Number.isInteger(size) || size < 1 || size > TOPIC_LIMITS.size) {
    throw new TacitError('USAGE', `"size" must be a whole number from 1 to ${TOPIC_LIMITS.size}`);
  }
  return {
    query: readPhrase('The query', query),
    reading: options.reading ? readPhrase('The reading', options.reading) : null,
    expand: readPhrases('expand', options.expand, TOPIC_LIMITS.expansions),
    more: readPhrases('more', options.more),
    less: readPhrases('less', options.less),
    exclude: readPhrases('exclude', options.exclude),
    lang,
    size,
  };
}
