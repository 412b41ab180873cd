/** The starter KB as a frozen layer under a user's facts. A KB keeps its own copy, so a new Tacit does not change it. */
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TacitError } from '../../src/core/errors.js';
import { type Claim, compareFacts, type Fact, factId } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { valueEnd } from '../../src/core/relations.js';
import { readChecksums, updateChecksums } from '../../src/store/checksums.js';
import { digest } from '../../src/store/digest.js';
import { makeFolderOnce } from '../../src/store/files.js';
import { writeLevel } from '../../src/store/generation.js';
import type { SourceSummary } from '../../src/store/manifest.js';
import { PACKED_FACTS, PACKED_MANIFEST, readPackedManifest, unpackGeneration } from '../../src/store/pack.js';
import { Store } from '../../src/store/store.js';
import { isOrdered, withoutCycles } from './acyclic.js';
import { unpackFormat1 } from './format1.js';

/** What the base is called among a KB's sources. */
export const BASE_NAME = 'starter';
export const BASE_REMEDY = 'Delete base, and run tacit build --from-starter on this KB';

/** The folder of a generation, with the manifest of its pack. */
export function basePath(kb: string, base = ''): string {
  return join(kb, 'base', base);
}

/** Unpacks a packed KB of either format into a KB, and gives its name there. */
export async function copyBase(kb: string, pack: string): Promise<string> {
  const { generation, inputs } = readPackedManifest(pack);
  const columns = join(pack, PACKED_FACTS);
  const base = existsSync(columns) ? digest([generation as string]) : (generation as string);
  await makeFolderOnce(basePath(kb, base), async (draft) => {
    if (existsSync(columns)) await writeLevel(draft, unpackFormat1(readFileSync(columns)), inputs);
    else await unpackGeneration(pack, draft);
    copyFileSync(join(pack, PACKED_MANIFEST), join(draft, PACKED_MANIFEST));
    updateChecksums(draft, [...Object.keys(readChecksums(draft) ?? {}), PACKED_MANIFEST]);
  });
  return base;
}

/** A KB of format 1 keeps its base packed. */
export async function upgradeBase(kb: string, base: string): Promise<string> {
  return existsSync(join(basePath(kb, base), PACKED_FACTS)) ? copyBase(kb, basePath(kb, base)) : base;
}

export function baseSources(kb: string, base: string): SourceSummary[] {
  return readPackedManifest(basePath(kb, base)).inputs;
}

/** Its number of facts. */
export function baseSize(kb: string, base: string): number {
  return Object.values(readPackedManifest(basePath(kb, base)).counts).reduce((sum, count) => sum + count, 0);
}

export function openBase(kb: string, base: string): Promise<Store> {
  return Store.openGeneration(basePath(kb, base), base).catch((error: Error) => {
    throw new TacitError('BAD_KB', `The base of ${kb} cannot be read (${error.message}). ${BASE_REMEDY}`, {
      cause: error,
    });
  });
}

/**
 * A claim with its value as a word. A few sentences often give "sour" or "wheel" another sense than a corpus does,
 * and a lemon should not be sour twice.
 */
function wordingOf(claim: Claim): string {
  const end = valueEnd(claim.relation);
  const { subject, relation, object, dimension, negated } = claim;
  return factId({ subject, relation, object, dimension, negated, [end]: { id: claim[end].name } });
}

function joinFacts(own: Fact, base: Fact): Fact {
  const [better, other] = compareFacts(own, base) < 0 ? [own, base] : [base, own];
  return {
    ...other,
    ...better,
    id: base.id,
    subject: base.subject,
    object: base.object,
    score: Math.max(own.score, base.score),
    support: own.support + base.support,
    origin: better.origin === 'inferred' ? other.origin : better.origin,
    sources: [...new Set([...own.sources, ...base.sources])].sort(),
    evidence: [...own.evidence, ...base.evidence],
  };
}

function joinTables(own: Knowledge['tables'], base: Knowledge['tables']): Knowledge['tables'] {
  const joined: Record<string, Map<string, unknown>> = {};
  for (const [name, table] of [...Object.entries(own), ...Object.entries(base)]) {
    joined[name] = new Map([...(joined[name] ?? []), ...table]);
  }
  const tables: Knowledge['tables'] = joined;
  for (const [key, row] of own.precedence ?? []) tables.precedence?.set(key, { ...row, ...base.precedence?.get(key) });
  for (const [id, { support, visuals }] of own.activities ?? []) {
    const known = base.activities?.get(id);
    if (!known) continue;
    tables.activities?.set(id, { ...known, support: support + known.support, visuals: [...visuals, ...known.visuals] });
  }
  return tables;
}

/**
 * The user's text adds to the base, and lowers nothing in it. A fact that both hold has the higher score, and the
 * support and evidence of both. In the tables, which hold estimates, the base's wins: it comes from more text.
 */
export function overBase(own: Knowledge, base: Knowledge): Knowledge {
  const added = new Map(own.facts.map((fact) => [fact.id, fact]));
  const known = new Set(base.facts.map(({ id }) => id));
  const byWords = new Map(own.facts.filter(({ id }) => !known.has(id)).map((fact) => [wordingOf(fact), fact.id]));
  const renamed = new Map<string, string>();
  const facts = base.facts.map((fact) => {
    const twin = added.get(fact.id) ?? added.get(byWords.get(wordingOf(fact)) ?? '');
    if (!twin) return fact;
    added.delete(twin.id);
    renamed.set(twin.id, fact.id);
    return joinFacts(twin, fact);
  });
  const ordered = [...added.values()].filter(isOrdered);
  // The base's facts are taken as surest, so that it is the user's fact that would close a cycle.
  const fixed = ordered.length > 0 ? facts.filter(isOrdered).map((fact) => ({ ...fact, score: 2 })) : [];
  const sound = new Set(withoutCycles([...fixed, ...ordered]));
  for (const fact of added.values()) {
    if (isOrdered(fact) && !sound.has(fact)) continue;
    facts.push({ ...fact, premises: fact.premises.map((id) => renamed.get(id) ?? id) });
  }
  return { facts, tables: joinTables(own.tables, base.tables) };
}
