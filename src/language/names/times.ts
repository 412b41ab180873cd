// Expressions of time, with the extents of TimeML (Pustejovsky et al. 2003): "at [dawn]", "[two days ago]".
import { wordSet } from '../../core/collections.js';
import type { Span } from '../../core/document.js';
import type { Token } from '../sentence.js';
import { CASING, type Spelling } from './words.js';

type Kind = 'point' | 'month' | 'unit' | 'ambiguous' | 'number';

const withPlurals = (words: string): string => `${words} ${words.replaceAll(' ', 's ')}s`;

const WORDS: Record<Kind, string> = {
  point: `${withPlurals('monday tuesday wednesday thursday friday saturday sunday morning afternoon evening night weekend weekday summer autumn winter')} today tomorrow yesterday tonight to-day to-morrow to-night now nowadays overnight dawn daybreak sunrise sunup noon noontime midday dusk twilight sunset sundown nightfall midnight daytime nighttime bedtime lunchtime dinnertime springtime summertime wintertime midsummer midwinter christmas easter halloween thanksgiving o'clock a.m. p.m. a.m p.m`,
  month:
    'january february march april may june july august september october november december jan. feb. mar. apr. aug. sep. sept. oct. nov. dec. jan feb apr aug sept oct nov dec',
  unit: `${withPlurals('second sec minute min hour hr day week fortnight month year decade')} century centuries millennium`,
  ambiguous: 'spring fall quarter',
  // Every digit is 0 in a normalised word.
  number:
    '0000 0000s 00s 0:00 00:00 0:00:00 00:00:00 0000-00-00 0am 00am 0pm 00pm 0:00am 00:00am 0:00pm 00:00pm am pm 0/0/00 0/00/00 00/0/00 00/00/00 0/0/0000 0/00/0000 00/0/0000 00/00/0000',
};
const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind as Kind] as const)),
);

const MODIFIERS = wordSet(
  'the a an this that these those each every all some last next past previous following coming same other early late earlier later mid few several many more half whole entire recent first second third fourth final about nearly almost around approximately couple',
);
const LINKS = wordSet('- to or and of');
const PARTS = wordSet('end beginning start middle rest');
const POSTMODIFIERS = wordSet('ago later earlier am pm a.m. p.m. utc gmt est edt cst pst pdt bc ad b.c. a.d. bce');
const DATING = wordSet(
  'in since until till by from during before after of on between to and through early late last next this mid year circa',
);
const SEASONAL = wordSet('in during last next early late every until');
const YEAR = /^(1\d|20)\d\d$/;
const DAY = /^([0-2]?\d|3[01])(st|nd|rd|th)?$/i;
const MILITARY_TIME = /^([01]\d|2[0-3])[0-5]\d$/;
const CLOCK_PREPOSITIONS = wordSet('at until till');
const HOUR = /^([1-9]|1[0-2]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/i;

/** Reads one sentence. Positions outside it hold the empty word. */
class TimeReader {
  constructor(
    private readonly tokens: readonly Token[],
    private readonly spellings: readonly Spelling[],
  ) {}

  /** The word that makes its phrase a time. */
  isTrigger(at: number): boolean {
    const { upos, ner, deprel, form } = this.tokens[at];
    const word = this.word(at);
    const kind = KINDS.get(word);
    if (!kind) return upos === 'NUM' && this.isBareHour(at);
    // "Sunday Times", "April Smith"
    if (ner !== 'O' && (ner[0] === 'I' || this.tokens[at + 1]?.ner[0] === 'I')) return false;
    const before = this.word(at - 1);
    switch (kind) {
      case 'point':
        // "Now, where was I?" and "good morning" date nothing.
        return upos !== 'VERB' && before !== 'good' && !(word === 'now' && /^(,|that)$/.test(this.word(at + 1)));
      case 'month':
        if (upos === 'AUX' || upos === 'VERB' || upos === 'ADJ') return false;
        if (this.isDay(at - 1) || this.isDay(at + 1) || this.isYear(at + 1)) return true;
        if (word === 'march' && this.spellings[at].casing === CASING.lower) return SEASONAL.has(before);
        return DATING.has(before) || (ner === 'O' && word !== 'may');
      case 'unit':
        // "Two years old" is an age.
        return (upos === 'NOUN' || upos === 'PROPN') && this.word(at + 1) !== 'old' && this.word(at + 2) !== 'old';
      case 'ambiguous':
        if (upos === 'VERB' || deprel === 'compound') return false;
        if (word === 'quarter') return /^(first|second|third|fourth|last|next|this)$/.test(before);
        return SEASONAL.has(before) || (before === 'the' && SEASONAL.has(this.word(at - 2)));
      case 'number':
        if (word === 'am' || word === 'pm') return upos !== 'AUX' && this.isNumber(at - 1);
        if (word === '0000' && before === 'at' && deprel !== 'nummod') return MILITARY_TIME.test(form);
        return word !== '0000' || (YEAR.test(form) && (deprel !== 'nummod' || this.word(at - 1) === 'the'));
    }
  }

  /** Where the expression around a trigger begins, not before `limit`. */
  start(trigger: number, limit: number): number {
    let at = trigger;
    const kind = KINDS.get(this.word(at));
    if (kind === 'month' && at - 2 >= limit && this.word(at - 1) === 'of' && this.isDay(at - 2)) at -= 2;
    // In "the 1998 election" and "the morning paper" the article belongs to another noun.
    const attributive = /^(compound|nummod)$/.test(this.tokens[trigger].deprel);
    while (at > limit) {
      const word = this.word(at - 1);
      const { upos, head } = this.tokens[at - 1];
      if (this.isNumber(at - 1) && (kind !== 'point' || head >= at || this.word(trigger).endsWith('m.'))) at--;
      else if (
        upos === 'DET'
          ? !attributive && head >= at
          : MODIFIERS.has(word) && head >= at - 1 && upos !== 'ADP' && upos !== 'SCONJ'
      )
        at--;
      else if (upos === 'ADJ' && head === trigger) at--;
      else if (at - 2 >= limit && LINKS.has(word) && this.joins(at - 2, at)) at -= 2;
      else break;
      if (upos === 'DET' && this.word(at - 1) !== 'of' && !/^(half|about|all|almost|nearly)$/.test(this.word(at - 1)))
        break;
    }
    return at;
  }

  /** Where it ends. */
  end(trigger: number): number {
    let at = trigger + 1;
    for (;;) {
      const afterMonth = KINDS.get(this.word(at - 1)) === 'month';
      const dated = afterMonth || (this.isDay(at - 1) && KINDS.get(this.word(at - 2)) === 'month');
      if ((afterMonth && this.isDay(at)) || (dated && this.isYear(at))) at++;
      else if (dated && /^(,|of)$/.test(this.word(at)) && this.isYear(at + 1)) at += 2;
      else if (POSTMODIFIERS.has(this.word(at)) && this.tokens[at].upos !== 'AUX') at++;
      else if (this.word(at) === ',' && this.word(at - 1).endsWith('day') && KINDS.get(this.word(at + 1)) === 'month')
        at += 2;
      // "Friday morning", "tomorrow night"
      else if (
        KINDS.has(this.word(at)) &&
        KINDS.get(this.word(at)) !== 'number' &&
        this.word(at) !== 'now' &&
        this.word(at - 1) !== 'now' &&
        this.isTrigger(at)
      )
        at++;
      else return at;
    }
  }

  /** "10 to 15 minutes", "a couple of days", "the end of May", "mid-June" */
  private joins(left: number, right: number): boolean {
    const word = this.word(left);
    switch (this.word(left + 1)) {
      case 'of':
        return PARTS.has(word) || word === 'couple';
      case '-':
        return this.isNumber(left) || MODIFIERS.has(word);
      default:
        return this.isNumber(left) && this.isNumber(right) && !this.isYear(right);
    }
  }

  /** "We left at five", but not "at five dollars". */
  private isBareHour(at: number): boolean {
    const { form, deprel } = this.tokens[at];
    return deprel === 'obl' && CLOCK_PREPOSITIONS.has(this.word(at - 1)) && HOUR.test(form);
  }

  private word(at: number): string {
    return at >= 0 && at < this.spellings.length ? this.spellings[at].word.text : '';
  }

  private isNumber(at: number): boolean {
    return this.tokens[at]?.upos === 'NUM';
  }

  private isDay(at: number): boolean {
    return DAY.test(this.tokens[at]?.form ?? '');
  }

  private isYear(at: number): boolean {
    return YEAR.test(this.tokens[at]?.form ?? '');
  }
}

/** The token spans of a sentence's times, from left to right. They overlap no name but one that is a time word alone. */
export function findTimes(tokens: readonly Token[], spellings: readonly Spelling[]): Span[] {
  const reader = new TimeReader(tokens, spellings);
  const times: Span[] = [];
  for (let at = 0, limit = 0; at < tokens.length; at++) {
    if (reader.isTrigger(at)) {
      const start = reader.start(at, limit);
      limit = reader.end(at);
      while (limit > at + 1 && tokens[limit]?.ner[0] === 'I') limit--;
      times.push({ start, end: limit });
      at = limit - 1;
    } else if (tokens[at].ner !== 'O') limit = at + 1;
  }
  return times;
}
