/** Turns the sorted lines of observations into tallies. */
import type { WeightedSense } from '../../src/language/sentence.js';
import type { Tally } from '../mining/miner.js';
import { fromKey, parseSenses, unescapeField } from './rows.js';
import type { Sightings } from './sightings.js';

const MAX_SIGHTINGS = 5;
const MAX_SENSES = 12;
const WEIGHT_STEPS = 1_000_000;

/** The mean of the senses of a statement's documents, by their weights. */
class SenseMean {
  private readonly mass = new Map<number, number>();
  private total = 0;
  /** Most statements are made by one document, or with one list of senses, and need no arithmetic. */
  private text = '';
  private weight = 0;

  add(text: string, weight: number): void {
    if (text !== this.text) this.settle();
    this.text = text;
    this.weight += weight;
  }

  /** Gives the mean, and starts afresh. */
  take(): WeightedSense[] {
    let senses: WeightedSense[];
    if (this.total === 0) senses = parseSenses(this.text);
    else {
      this.settle();
      senses = Array.from(this.mass, ([synset, mass]) => ({ synset, probability: mass / this.total }));
      this.mass.clear();
    }
    this.total = this.weight = 0;
    if (senses.length < 2) return senses;
    return senses.sort((a, b) => b.probability - a.probability || a.synset - b.synset).slice(0, MAX_SENSES);
  }

  private settle(): void {
    if (this.weight === 0) return;
    for (const { synset, probability } of parseSenses(this.text)) {
      this.mass.set(synset, (this.mass.get(synset) ?? 0) + probability * this.weight);
    }
    this.total += this.weight;
    this.weight = 0;
  }
}

class Folder {
  private key = '';
  private document = '';
  private documents = 0;
  private weight = 0;
  private readonly sources = new Set<string>();
  private sightings: { handle: number; weight: number }[] = [];
  private readonly subjectSenses = new SenseMean();
  private readonly objectSenses = new SenseMean();

  readonly tallies: Tally[] = [];

  constructor(private readonly numbers: Sightings) {}

  add(line: string): void {
    const [key, document, source, , batch, place, weightText, subjectSenses, objectSenses] = line.split('\t');
    if (key !== this.key) this.endTally();
    this.key = key;
    this.sources.add(source);
    if (document === this.document) return;
    this.document = document;
    const weight = Number(weightText);
    this.documents++;
    this.weight += weight;
    this.subjectSenses.add(subjectSenses, Math.abs(weight));
    this.objectSenses.add(objectSenses, Math.abs(weight));
    const rank = this.sightings.findLastIndex((other) => other.weight >= weight) + 1;
    if (rank === MAX_SIGHTINGS) return;
    this.sightings.splice(rank, 0, { handle: this.numbers.number(batch, Number(place)), weight });
    if (this.sightings.length > MAX_SIGHTINGS) this.sightings.pop();
  }

  endTally(): void {
    if (this.documents === 0) return;
    const { kind, subject, object, detail, negated } = fromKey(this.key);
    this.tallies.push({
      kind,
      subject,
      object,
      detail,
      negated,
      documents: this.documents,
      weight: Math.round(this.weight * WEIGHT_STEPS) / WEIGHT_STEPS,
      subjectSenses: this.subjectSenses.take(),
      objectSenses: this.objectSenses.take(),
      sources: Array.from(this.sources, unescapeField).sort(),
      sightings: this.sightings.map(({ handle }) => handle),
    });
    this.document = '';
    this.documents = this.weight = 0;
    this.sources.clear();
    this.sightings = [];
  }
}

/** `rows` are sorted, and in bytes. */
export function foldRows(rows: string, sightings: Sightings): Tally[] {
  const folder = new Folder(sightings);
  // Decoding also copies, so that a word which the engine remembers does not keep its whole shard in memory.
  for (const line of Buffer.from(rows, 'latin1').toString().split('\n')) if (line !== '') folder.add(line);
  folder.endTally();
  return folder.tallies;
}
