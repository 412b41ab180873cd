/** Gathers what one document claims, as observations for the engine. */
import { addCount } from '../../src/core/collections.js';
import type { Span } from '../../src/core/document.js';
import { writePrecedents } from '../../src/core/precedence.js';
import type { ActivityParts } from '../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { usualSenses } from '../../src/lexicon/usual-senses.js';
import { CLAIM, type Cue, isGeneral, REGISTERS, type Register, writeCue } from './cues.js';
import type { Mention } from './mentions.js';
import type { Observation } from './miner.js';

/** A thing or an activity that something is said of. */
export interface Holder extends Mention {
  register: Register;
}

/** What one construction says of a holder. */
export interface Saying extends Pick<Cue, 'list' | 'rule'> {
  negated?: boolean;
  note?: string;
  /** What the sighting counts for beside others of its register. */
  weight?: number;
}

/** Writers say the most typical first, so each value of a list counts this much less than the one before. */
const LATER = 0.15;
const UNORDERED: ReadonlySet<Cue['list']> = new Set(['hasStep', 'mention', 'visual', 'order', 'next']);

/** The synonyms of a thing share a group, which the engine weighs together and apart from all others. */
function groupOf(lexicon: Lexicon, word: string): string {
  const certain = lexicon.byId(word);
  const words = certain < 0 ? [word] : lexicon.lemmas(certain);
  const usual = words.map((lemma) => usualSenses(lexicon, lemma)[0]?.synset);
  const synset = usual.includes(certain) ? certain : usual[0];
  return synset === undefined ? word.replaceAll(' ', '_') : lexicon.id(synset);
}

/** The group and the phrase of an observation's subject. */
export function readSubject(subject: string): [group: string, phrase: string] {
  const gap = subject.indexOf(' ');
  return [subject.slice(0, gap), subject.slice(gap + 1)];
}

export class Claims {
  private readonly heaviest = new Map<string, Observation>();
  private readonly lengths = new Map<string, number>();

  /** In a document that `isBrief`, nothing is said in passing. */
  constructor(
    private readonly lexicon: Lexicon,
    readonly isBrief = false,
  ) {}

  /** A document makes each claim once, in its weightiest way. A denial is kept only if it is said of the whole kind. */
  add(holder: Holder, value: Mention, saying: Saying, { start, end }: Span): void {
    const { list, rule, negated = false, note = '', weight = 1 } = saying;
    const { word } = holder;
    const register = this.isBrief && !isGeneral(holder.register) ? 'remark' : holder.register;
    if (word === value.word || (negated && !isGeneral(register))) return;
    const listKey = `${word}\t${list}`;
    const key = `${listKey}\t${value.word}\t${negated}\t${list === 'exceeds' || list === 'hasMeasure' ? note : ''}`;
    const known = this.heaviest.get(key);
    const earlier = UNORDERED.has(list) || !isGeneral(register) ? 0 : (this.lengths.get(listKey) ?? 0);
    const total = Math.round((1000 * weight * REGISTERS[register]) / (1 + LATER * earlier)) / 1000;
    if (known && known.weight >= total) return;
    if (!known && isGeneral(register)) addCount(this.lengths, listKey);
    this.heaviest.set(key, {
      kind: CLAIM,
      subject: `${groupOf(this.lexicon, word)} ${word}`,
      object: value.word,
      detail: writeCue({ list, rule, register, note }),
      negated,
      subjectSenses: holder.senses,
      objectSenses: value.senses,
      weight: total,
      span: { start, end },
    });
  }

  /** Notes the order of an account's steps, under each of their verbs and objects. */
  addOrder(steps: readonly ActivityParts[], weight: number, span: Span): void {
    for (const [word, precedents] of writePrecedents(steps))
      this.add(
        { word, senses: [], register: 'imported' },
        { word: precedents, senses: [] },
        { list: 'order', rule: '', weight },
        span,
      );
  }

  get observations(): Observation[] {
    return [...this.heaviest.values()];
  }
}
