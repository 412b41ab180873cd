/**
 * Draws claims to be graded by `train/fact-rubric.md`, with no score or origin in view.
 * Usage: node dist/bench/blind-sample.js SEED [KB] [STRATA]
 */
import { packagePath } from '../src/core/paths.js';
import { PROPERTY_RELATIONS, RELATION_TABLE, type Relation, valueEnd } from '../src/core/relations.js';
import { readRows } from '../src/core/rows.js';
import { kindOf, type Term } from '../src/core/term.js';
import { open } from '../src/index.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import type { Entry } from '../src/query/entries.js';
import type { StoredFact } from '../src/store/store.js';
import { LABELS_PATH } from '../train/candidates.js';

const SIZE = 200;
const SUBJECTS = 60;
const FIRST = 8;
/** The subjects whose lists are asked for, to find what is inferred. */
const ASKED = 1500;

const [seed, folder, strata = 'things,activities,everything'] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const kb = await open(folder || undefined);
const fittedTo = new Set(readRows(LABELS_PATH).map((row) => row.slice(0, 3).join('\t')));
const holderOf = (fact: StoredFact): Term => fact[RELATION_TABLE[fact.relation].holder];

function claimOf(fact: StoredFact): string {
  const { relation, negated, dimension } = fact;
  const list = (PROPERTY_RELATIONS as readonly Relation[]).includes(relation) ? 'property' : relation;
  return `${holderOf(fact).name}\t${negated ? 'not ' : ''}${list}${dimension ? `.${dimension}` : ''}\t${fact[valueEnd(relation)].name}`;
}

function glossesOf({ subject, object }: StoredFact): string {
  const lexicon = loadLexicon();
  const senses = [subject, object].filter(({ id }) => lexicon.byId(id) >= 0);
  return senses.map(({ id, name }) => `${name}: ${lexicon.gloss(lexicon.byId(id)).slice(0, 60)}`).join('; ');
}

async function listedFor(kind: string, name: string): Promise<StoredFact[]> {
  const frame = await (kind === 'activity' ? kb.activity(name, { first: FIRST }) : kb.concept(name, { first: FIRST }));
  const values: Partial<Entry>[] = Object.values(frame ?? {}).flat();
  return values.flatMap((value) => value?.fact ?? []);
}

async function everyday(kind: string): Promise<StoredFact[]> {
  const names = readRows(packagePath('bench', 'blind', 'subjects.tsv')).filter((row) => row[0] === kind);
  const drawn = shuffle(names, random).slice(0, SUBJECTS);
  return (await Promise.all(drawn.map(([, name]) => listedFor(kind, name)))).flat();
}

async function stored(): Promise<StoredFact[]> {
  const facts: StoredFact[] = [];
  for (
    let page = await kb.facts({ first: 1000 });
    ;
    page = await kb.facts({ first: 1000, after: page.pageInfo.endCursor })
  ) {
    facts.push(...page.nodes);
    if (!page.pageInfo.hasNextPage) return facts;
  }
}

/** Stored and inferred facts, each in proportion to its number. */
async function everything(): Promise<StoredFact[]> {
  const facts = await stored();
  const holders = [...new Set(facts.map((fact) => holderOf(fact).id))];
  const asked = shuffle(holders, random).slice(0, ASKED);
  const listed = (await Promise.all(asked.map((id) => listedFor(kindOf(id) ?? '', id)))).flat();
  const inferred = listed.filter(({ origin }) => origin === 'inferred');
  return [...shuffle(facts, random).slice(0, (facts.length * asked.length) / holders.length), ...inferred];
}

const POOLS: Record<string, () => Promise<StoredFact[]>> = {
  things: () => everyday('thing'),
  activities: () => everyday('activity'),
  everything,
  stored,
};

for (const stratum of strata.split(',')) {
  const pool = new Map((await POOLS[stratum]()).map((fact) => [claimOf(fact), fact]));
  const unseen = [...pool].filter(([claim]) => !fittedTo.has(claim));
  console.error(`${stratum}: ${unseen.length} claims`);
  for (const [claim, fact] of shuffle(unseen, random).slice(0, SIZE))
    console.log([stratum, claim, glossesOf(fact)].join('\t'));
}
await kb.close();
