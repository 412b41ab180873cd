import type { Reference } from '../../src/language/analysis.js';
import { makeToken, type Sentence, type Token, type WeightedSense } from '../../src/language/sentence.js';
import type { PacketReader, PacketWriter } from '../../src/store/packet.js';

/** Probabilities are kept to four decimals. */
export const PROBABILITY_STEPS = 10_000;

export function toSteps(probability: number): number {
  return Math.round(probability * PROBABILITY_STEPS);
}

export function writeSenses(packet: PacketWriter, senses: readonly WeightedSense[]): void {
  packet.uint(senses.length);
  for (const { synset, probability } of senses) {
    packet.int(synset);
    packet.uint(toSteps(probability));
  }
}

const NO_SENSES: readonly WeightedSense[] = Object.freeze([]);

export function readSenses(packet: PacketReader): readonly WeightedSense[] {
  const length = packet.uint();
  if (length === 0) return NO_SENSES;
  const senses: WeightedSense[] = [];
  while (senses.length < length) senses.push({ synset: packet.int(), probability: packet.uint() / PROBABILITY_STEPS });
  return senses;
}

/** One document's tokens, tags, lemmas and trees. Offsets and heads are stored as differences, which are small. */
export function writeSyntax(packet: PacketWriter, sentences: readonly Sentence[]): void {
  packet.list(sentences, ({ start, end, tokens }) => {
    packet.uint(start);
    packet.uint(end - start);
    let offset = start;
    packet.list(tokens, (token, index) => {
      packet.string(token.form);
      packet.int(token.start - offset);
      packet.uint(token.end - token.start);
      packet.string(token.lemma);
      packet.string(token.upos);
      packet.string(token.xpos);
      packet.int(token.head - index);
      packet.string(token.deprel);
      offset = token.end;
    });
  });
}

function readToken(packet: PacketReader, offset: number, index: number): Token {
  const form = packet.string();
  const start = offset + packet.int();
  const token = makeToken(form, start, start + packet.uint());
  token.lemma = packet.string();
  token.upos = packet.string();
  token.xpos = packet.string();
  token.head = index + packet.int();
  token.deprel = packet.string();
  return token;
}

export function readSyntax(packet: PacketReader): Sentence[] {
  return packet.list(() => {
    const start = packet.uint();
    const end = start + packet.uint();
    const tokens: Token[] = [];
    for (let index = 0, length = packet.uint(), offset = start; index < length; offset = tokens[index++].end) {
      tokens.push(readToken(packet, offset, index));
    }
    return { start, end, tokens };
  });
}

/** One document's names, senses and references. */
export function writeMeaning(
  packet: PacketWriter,
  sentences: readonly (Sentence & { references: Reference[] })[],
): void {
  packet.list(sentences, ({ tokens, references }) => {
    for (const token of tokens) {
      packet.string(token.ner);
      packet.string(token.entry);
      writeSenses(packet, token.senses);
    }
    packet.list(references, ({ token, antecedents }) => {
      packet.uint(token);
      packet.list(antecedents, (antecedent) => {
        packet.int(antecedent.sentence);
        packet.int(antecedent.token);
        packet.uint(toSteps(antecedent.probability));
      });
    });
  });
}

/** Fills the tokens in place, and returns each sentence's references: none at all if the document was not understood. */
export function readMeaning(packet: PacketReader, sentences: readonly Sentence[]): Reference[][] {
  return packet.list((index) => {
    for (const token of sentences[index].tokens) {
      token.ner = packet.string();
      token.entry = packet.string();
      token.senses = readSenses(packet);
    }
    return packet.list(() => ({
      token: packet.uint(),
      antecedents: packet.list(() => ({
        sentence: packet.int(),
        token: packet.int(),
        probability: packet.uint() / PROBABILITY_STEPS,
      })),
    }));
  });
}
