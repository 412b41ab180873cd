/** Turns the sorted lines of observations into tallies. */
import { createReadStream } from 'node:fs';
import type { WeightedSense } from '../../src/language/sentence.js';
import type { Tally } from '../mining/miner.js';
import { fromKey, PLACES, parseSenses } from './rows.js';

const MAX_SIGHTINGS = 5;
const MAX_SENSES = 12;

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
  private sources: string[] = [];
  private sightings: { handle: number; weight: number }[] = [];
  private readonly subjectSenses = new SenseMean();
  private readonly objectSenses = new SenseMean();

  constructor(
    private readonly sourceOfBatch: readonly string[],
    private readonly visit: (tally: Tally) => void,
  ) {}

  add(line: string): void {
    const [key, document, weightText, place, subjectSenses, objectSenses, batchText] = line.split('\t');
    if (key !== this.key) this.endTally();
    this.key = key;
    const batch = Number(batchText);
    if (!this.sources.includes(this.sourceOfBatch[batch])) this.sources.push(this.sourceOfBatch[batch]);
    if (document === this.document) return;
    this.document = document;
    const weight = Number(weightText);
    this.documents++;
    this.weight += weight;
    this.subjectSenses.add(subjectSenses, Math.abs(weight));
    this.objectSenses.add(objectSenses, Math.abs(weight));
    const rank = this.sightings.findLastIndex((other) => other.weight >= weight) + 1;
    if (rank === MAX_SIGHTINGS) return;
    this.sightings.splice(rank, 0, { handle: batch * PLACES + Number(place), weight });
    if (this.sightings.length > MAX_SIGHTINGS) this.sightings.pop();
  }

  endTally(): void {
    if (this.documents === 0) return;
    const { kind, subject, object, detail, negated } = fromKey(this.key);
    this.visit({
      kind,
      subject,
      object,
      detail,
      negated,
      documents: this.documents,
      weight: this.weight,
      subjectSenses: this.subjectSenses.take(),
      objectSenses: this.objectSenses.take(),
      sources: this.sources.sort(),
      sightings: this.sightings.map(({ handle }) => handle),
    });
    this.document = '';
    this.documents = this.weight = 0;
    this.sources = [];
    this.sightings = [];
  }
}

/** `sorted` is a file that `sortRows` wrote. */
export async function foldRows(
  sorted: string,
  sourceOfBatch: readonly string[],
  visit: (tally: Tally) => void,
): Promise<void> {
  const folder = new Folder(sourceOfBatch, visit);
  let rest = '';
  for await (const chunk of createReadStream(sorted, { encoding: 'utf8', highWaterMark: 1 << 18 })) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() as string;
    for (const line of lines) folder.add(line);
  }
  folder.endTally();
}
