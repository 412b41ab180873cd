// "I" and "you", which point at whoever speaks and is spoken to.
import { wordSet } from '../../core/collections.js';
import type { Antecedent } from '../analysis.js';
import { hashOf } from '../names/words.js';
import { type Mention, ROLE } from './mention.js';
import { ANIMACY } from './nouns.js';
import { PERSON } from './pronouns.js';

const SPEECH_VERBS = wordSet(
  'say ask tell reply answer cry shout whisper exclaim call add continue think mutter murmur yell scream beg explain remark declare sigh laugh growl insist inquire respond repeat observe',
);
const TO = hashOf('to');
// How often each rule is right on LitBank.
const SPEAKER = 0.88;
const ADDRESSEE = 0.86;
const SAME_VOICE: Record<number, number> = { [PERSON.I]: 0.97, [PERSON.we]: 0.72, [PERSON.you]: 0.65 };

/** By `PERSON`: who the text says it is, and its last pronoun. */
interface Voice {
  named: (Antecedent | undefined)[];
  last: (Antecedent | undefined)[];
}

const pointAt = ({ sentence, token }: Mention, probability: number): Antecedent => ({ sentence, token, probability });

const isInSpeechTag = ({ quotation, tokens, governor, plural, animacy }: Mention): boolean =>
  quotation === 0 &&
  governor >= 0 &&
  animacy !== ANIMACY.time &&
  !(plural && animacy === ANIMACY.thing) &&
  SPEECH_VERBS.has(tokens[governor].lemma);

/** Finds who says each quotation, and to whom, from the speech tags and vocatives of a document. */
export class Speakers {
  /** For narration, and then for each quotation. */
  private readonly voices: Voice[] = [];
  private lastQuotation = 0;

  /** Reads the next sentence's mentions, and the quotation of each of its tokens. */
  read(mentions: readonly Mention[], quotations: readonly number[]): void {
    const spoken = quotations.filter((quotation, at) => quotation > 0 && quotation !== quotations[at - 1]);
    // The splitter may part a tag from its quotation: "Who is it?" / asked Tom.
    const tagged = spoken.length > 0 || this.lastQuotation === 0 ? spoken : [this.lastQuotation];
    this.lastQuotation = spoken.at(-1) ?? 0;
    if (tagged.length === 0) return;
    const tag = mentions.filter(isInSpeechTag);
    // In "said the fox" the parser may take the speaker for an object.
    const speaker = tag.find(({ isSubject }) => isSubject) ?? tag.find(({ role }) => role === ROLE.object);
    const addressee = tag.find(
      (mention) =>
        mention.token !== speaker?.token &&
        mention.governor === speaker?.governor &&
        (mention.preposition === TO ||
          mention.role === ROLE.indirect ||
          (mention.role === ROLE.object && mention.animacy !== ANIMACY.thing)),
    );
    for (const quotation of tagged) {
      if (speaker && !speaker.plural) this.voice(quotation).named[PERSON.I] ??= pointAt(speaker, SPEAKER);
      if (addressee && !(addressee.plural && addressee.pronoun))
        this.voice(quotation).named[PERSON.you] ??= pointAt(addressee, ADDRESSEE);
    }
    for (const mention of mentions) {
      if (mention.role === ROLE.vocative && mention.quotation > 0 && mention.noun)
        this.voice(mention.quotation).named[PERSON.you] ??= pointAt(mention, ADDRESSEE);
    }
  }

  /** Call it in order, once every sentence is read. Failing a known speaker, the voice's last such pronoun serves. */
  antecedent(mention: Mention, person: number): Antecedent | undefined {
    const { named, last } = this.voice(mention.quotation);
    const antecedent = named[person] ?? last[person];
    last[person] = pointAt(mention, SAME_VOICE[person]);
    return antecedent && { ...antecedent };
  }

  private voice(quotation: number): Voice {
    this.voices[quotation] ??= { named: [], last: [] };
    return this.voices[quotation];
  }
}
