// Cuts a document into the passages that become episodes, and judges how much their order tells.
import type { Scene } from '../../../src/core/document.js';
import type { Analysis } from '../../../src/language/analysis.js';

export interface Passage {
  /** Sentence numbers; the end is exclusive. */
  first: number;
  end: number;
  /** How far it can be trusted to list the steps of one activity in order. 0 if it has no order. */
  weight: number;
  /** It is the whole document. */
  whole: boolean;
  scene?: Scene;
}

/** In sentences. A longer document is cut at the paragraph breaks that follow each `PART` sentences. */
const MAX_WHOLE = 40;
const MAX_HOWTO = 80;
const PART = 8;

const WEIGHTS = {
  /** "Yesterday I did my laundry. First I…": people who tell of a routine leave little out. */
  account: 2,
  howto: 1,
  story: 0.5,
  scene: 0.25,
  excerpt: 0.15,
};
const MIN_ACCOUNT = 6;

function wholeWeight({ document: { kind }, sentences }: Analysis): number {
  if (kind === 'howto') return WEIGHTS.howto;
  if (kind !== 'story' && kind !== 'prose') return 0;
  const personal = sentences.filter(({ tokens }) => tokens.some(({ lemma }) => lemma === 'I' || lemma === 'we')).length;
  if (sentences.length >= MIN_ACCOUNT && personal > sentences.length / 2) return WEIGHTS.account;
  const past = sentences.filter(({ clauses }) => clauses.some(({ tense }) => tense === 'past')).length;
  return kind === 'story' || past > sentences.length * 0.8 ? WEIGHTS.story : WEIGHTS.excerpt;
}

export function passagesOf(analysis: Analysis): Passage[] {
  const { document, sentences } = analysis;
  const { scenes = [], text, kind } = document;
  // A dictionary's paragraphs are different senses, and a word's examples have nothing to do with each other.
  const separate = kind === 'definition' || document.sense !== undefined;
  if (scenes.length === 0 && !separate && sentences.length <= (kind === 'howto' ? MAX_HOWTO : MAX_WHOLE)) {
    return [{ first: 0, end: sentences.length, weight: wholeWeight(analysis), whole: true }];
  }
  const weight =
    scenes.length > 0
      ? WEIGHTS.scene
      : kind === 'howto'
        ? WEIGHTS.story
        : kind === 'story' || kind === 'prose'
          ? WEIGHTS.excerpt
          : 0;
  const passages: Passage[] = [];
  let scene = -1;
  sentences.forEach(({ start }, number) => {
    const last = passages.at(-1);
    while (scenes[scene + 1]?.start <= start) scene++;
    const length = last ? number - last.first : 0;
    const paragraph = (): boolean => /\n\s*\n/.test(text.slice(sentences[number - 1].end, start));
    if (last && last.scene === scenes[scene] && length < MAX_WHOLE && !((separate || length >= PART) && paragraph()))
      last.end++;
    else passages.push({ first: number, end: number + 1, weight, whole: false, scene: scenes[scene] });
  });
  return passages;
}
