/** The PropBank label of each argument, judged by itself. */
import { mix } from '../../learn/ranker.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { hashText } from '../../lexicon/strings.js';
import type { Argument, Clause } from '../clause.js';
import type { Token } from '../sentence.js';

/** The first few are the core labels, each of which a clause may give out once. The empty one is for no role. */
export const LABELS = [
  ...['ARG0', 'ARG1', 'ARG2', 'ARG3', 'ARG4'],
  ...['LOC', 'TMP', 'MNR', 'DIR', 'GOL', 'PRP', 'CAU', 'COM', 'EXT', 'PRD', 'PRR', 'ADV'].map((kind) => `ARGM-${kind}`),
  'C-ARG1',
  '',
];
export const CORE_LABELS = 5;
export const NO_LABEL = LABELS.length - 1;

/** An argument with the others that "and" or "or" joins to it. They share one role. */
export interface Slot {
  argument: Argument;
  conjuncts: number[];
}

export function slotsOf(tokens: readonly Token[], clause: Clause): Slot[] {
  const slots: Slot[] = [];
  for (const argument of clause.arguments) {
    const { deprel, head } = tokens[argument.head];
    const first =
      deprel === 'conj' &&
      slots.find(
        (slot) =>
          slot.argument.head === head &&
          slot.argument.role === argument.role &&
          slot.argument.preposition === argument.preposition,
      );
    if (first) first.conjuncts.push(argument.head);
    else slots.push({ argument, conjuncts: [] });
  }
  return slots;
}

/** How far from its predicate an adverbial or a copula is looked for. */
export const REACH = 40;

/** A clause's arguments, and its adverbs and adverbial clauses too: "here", "soon", "when it rains". */
export function allSlotsOf(tokens: readonly Token[], clause: Clause): Slot[] {
  const slots = slotsOf(tokens, clause);
  const end = Math.min(tokens.length, clause.predicate + REACH);
  const start = Math.max(0, clause.predicate - REACH);
  for (let word = start; word < end; word++) {
    const { head, deprel, upos } = tokens[word];
    if (head !== clause.predicate || !(deprel === 'advcl' || (deprel === 'advmod' && upos === 'ADV'))) continue;
    const marker =
      deprel === 'advcl' &&
      tokens
        .slice(start, word)
        .find((token) => token.head === word && (token.deprel === 'mark' || token.xpos === 'WRB'));
    slots.push({
      argument: { role: 'oblique', head: word, preposition: marker ? marker.lemma : '', understood: false },
      conjuncts: [],
    });
  }
  return slots;
}

const POSITION_BITS = { subject: 1, object: 2, indirect: 4, complement: 8, clause: 16, oblique: 0 };

/** Which of subject, object, indirect object, complement and clause are present, a bit for each. */
export function positionsOf(positions: readonly Argument['role'][]): number {
  return positions.reduce((bits, position) => bits | POSITION_BITS[position], 0);
}

/** The features of each slot. `verbClasses` has a number for each VerbNet class that the verb may be in. */
export function labelFeatures(
  tokens: readonly Token[],
  clause: Clause,
  slots: readonly Slot[],
  verbClasses: readonly number[],
  lexicon: Lexicon,
): number[][] {
  const supersenseOf = ({ senses, upos }: Token): number =>
    senses.length > 0 && upos !== 'PROPN' ? lexicon.tables.synsetLexname[senses[0].synset] : hashText(upos);
  const predicate = tokens[clause.predicate];
  const lemma = hashText(clause.verb);
  const verb = mix(lemma, hashText(clause.particle));
  const verbSense = clause.copular ? -1 : (predicate.senses[0]?.synset ?? -1);
  const verbField = clause.copular ? -1 : supersenseOf(predicate);
  const frame = mix(
    positionsOf(slots.map(({ argument }) => argument.role)),
    (clause.passive ? 1 : 0) + (clause.copular ? 2 : 0),
  );
  const attachment = mix(hashText(predicate.deprel), hashText(predicate.xpos));
  return slots.map(({ argument }) => {
    const filler = tokens[argument.head];
    const position = hashText(filler.deprel === 'advcl' || filler.deprel === 'advmod' ? filler.deprel : argument.role);
    const link = mix(position, hashText(argument.preposition));
    const framed = mix(link, frame);
    const word = hashText(filler.lemma);
    const field = supersenseOf(filler);
    const relation = mix(hashText(filler.deprel), argument.understood ? 1 : 0);
    const distance =
      Math.sign(argument.head - clause.predicate) *
      Math.min(4, Math.round(Math.log2(1 + Math.abs(argument.head - clause.predicate))));
    const features = [
      link,
      framed,
      mix(link, relation),
      mix(mix(link, relation), attachment),
      mix(link, distance),
      mix(link, word),
      mix(link, field),
      mix(link, hashText(filler.xpos)),
      mix(position, word),
      mix(position, field),
      mix(link, lemma),
      mix(position, lemma),
      mix(mix(link, verb), argument.head === clause.predicate ? 1 : 0),
      mix(framed, verb),
      mix(mix(framed, lemma), field),
      mix(mix(link, lemma), word),
      mix(link, verbSense),
      mix(link, filler.senses[0]?.synset ?? -1),
      mix(framed, verbField),
      mix(mix(framed, verbField), field),
    ].map((feature, template) => mix(feature, template));
    for (const verbClass of verbClasses) features.push(mix(verbClass, link), mix(verbClass, framed));
    return features;
  });
}
