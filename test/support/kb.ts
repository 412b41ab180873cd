/** A small invented KB, so that tests of reading depend on no model and no miner. */
import { type FactDraft, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { idOfName, type Term } from '../../src/core/term.js';
import { writeGeneration } from '../../src/store/generation.js';
import { emptyManifest, type Input, writeManifest } from '../../src/store/manifest.js';
import { folderWith } from './folders.js';

export const AWKWARD = `=SUM(A1) "quoted", it's a\ttab|bar \\ \\u0022 <b>&amp; naïve 山 😀\nsecond line\u0001`;
export const AWKWARD_NAME = `@fill "café"|o'clock\\<jug>`;

/** A term, a sense id such as `lemon.n.01`, or the name of an activity without a form, as format 1 has them. */
export function term(name: string | Term): Term {
  if (typeof name !== 'string') return name;
  return /\.[nav]\.\d\d$/.test(name)
    ? { id: name, name: name.slice(0, -5).replaceAll('_', ' ') }
    : { id: idOfName('activity', name), name };
}

export function fact(
  subject: string | Term,
  relation,
  object: string | Term,
  score: number,
  rest: Partial<FactDraft> = {},
) {
  const evidence = [{ source: 'notes', document: 'd1', text: `Of ${term(subject).name} and ${term(object).name}.` }];
  return makeFact({
    subject: term(subject),
    relation,
    object: term(object),
    score,
    support: 1,
    origin: 'mined',
    evidence,
    ...rest,
  });
}

function activity(name: string, verb: string, object: string, support: number) {
  return [term(name).id, { name, verb: term(verb), object: term(object), support, synonyms: [], visuals: [] }] as const;
}

const diary = (text: string) => ({
  evidence: [{ source: 'diary', document: '+1', text, link: 'https://example.org/1' }],
});

export const KNOWLEDGE: Knowledge = {
  facts: [
    fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.93, { support: 14 }),
    fact('lemon.n.01', 'hasColor', 'yellow.a.01', 0.9, {
      evidence: [{ source: 'wordnet', document: 'lemon.n.01', text: null }],
    }),
    fact('lemon.n.01', 'hasColor', 'green.a.01', 0.95, { typicality: 0.2 }),
    fact('lemon.n.01', 'hasTaste', 'sweet.a.01', 0.8, { negated: true }),
    fact('lime.n.06', 'hasTaste', 'sour.a.02', 0.6, {
      origin: 'inferred',
      support: 0,
      evidence: [],
      sources: ['notes'],
      premises: ['lemon.n.01:hasTaste:sour.a.02'],
    }),
    fact('lime.n.06', 'hasColor', 'green.a.01', 0.9),
    fact('banana.n.02', 'hasColor', 'yellow.a.01', 0.85, diary(AWKWARD)),
    fact('wheel.n.01', 'physicalPartOf', 'bicycle.n.01', 0.97, { cardinality: '2', visible: true }),
    fact('steel.n.01', 'substanceOf', 'bicycle.n.01', 0.7),
    fact('train.n.01', 'exceeds', 'bicycle.n.01', 0.9, { dimension: 'speed' }),
    fact('climb mountain', 'hasAgent', 'climber.n.02', 0.9),
    fact('climb mountain', 'hasInstrument', 'rope.n.01', 0.8, diary('We took a rope.')),
    fact('climb mountain', 'next', 'reach top', 0.75),
    fact('pack bag', 'next', 'climb mountain', 0.55),
    fact(AWKWARD_NAME, 'next', 'pack bag', 0.3, diary(AWKWARD)),
  ],
  tables: {
    activities: new Map([
      activity('climb mountain', 'climb.v.01', 'mountain.n.01', 12),
      activity('reach top', 'reach.v.01', 'peak.n.04', 5),
      activity('pack bag', 'pack.v.01', 'bag.n.01', 3),
    ]),
  },
};

const input = (name: string, licence): Input => ({
  name,
  licence,
  path: `/private/${name}`,
  version: null,
  documents: 1,
  words: 10,
  foreign: 0,
  batches: [],
});

export async function writeKb(knowledge = KNOWLEDGE, folder = folderWith(), generation = 'first'): Promise<string> {
  const inputs = [input('notes', 'open'), input('diary', 'unclear')];
  await writeGeneration(folder, generation, knowledge, inputs);
  writeManifest(folder, { ...emptyManifest(), generation, inputs });
  return folder;
}
