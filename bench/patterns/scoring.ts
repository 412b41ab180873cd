import type { EventRecord } from '../../src/patterns/results.js';
import { percent, precisionAndRecall } from '../measures.js';

/** MUC-4's answer keys: the lines of each slot. */
export type Template = Record<string, string[] | undefined>;

/** Documents with equal scores are taken together, so that no order among them can help. */
export function rankingMeasures(ranked: readonly { score: number; relevant: boolean }[]): {
  bestF1: number;
  averagePrecision: number;
} {
  const order = ranked.toSorted((a, b) => b.score - a.score);
  const gold = order.filter(({ relevant }) => relevant).length;
  let [right, counted, bestF1, area] = [0, 0, 0, 0];
  order.forEach(({ score, relevant }, at) => {
    right += Number(relevant);
    if (order[at + 1]?.score === score) return;
    bestF1 = Math.max(bestF1, (2 * right) / (gold + at + 1));
    area += ((right - counted) * right) / (at + 1);
    counted = right;
  });
  return { bestF1: percent(bestF1), averagePrecision: percent(area / gold) };
}

const SLOTS = {
  perpetrator: { field: 'who', keys: ['PERP: INDIVIDUAL ID', 'PERP: ORGANIZATION ID'] },
  target: { field: 'what', keys: ['PHYS TGT: ID'] },
  victim: { field: 'whom', keys: ['HUM TGT: NAME', 'HUM TGT: DESCRIPTION'] },
  weapon: { field: 'instrument', keys: ['INCIDENT: INSTRUMENT ID'] },
} as const;

/** The last word, or the last before "of". */
function headOf(phrase: string): string {
  return (
    phrase
      .toUpperCase()
      .split(' OF ')[0]
      .match(/[\p{L}\p{N}]+/gu)
      ?.at(-1) ?? ''
  );
}

interface Entity {
  heads: Set<string>;
  optional: boolean;
}

/** The lines of a document's templates that share a head word are one entity. */
function entitiesOf(templates: readonly Template[], keys: readonly string[]): Entity[] {
  let entities: Entity[] = [];
  for (const template of templates) {
    for (const line of keys.flatMap((key) => template[key] ?? [])) {
      const heads = [...line.matchAll(/"((?:\\.|[^"\\])+)"/g)].map(([, phrase]) => headOf(phrase));
      if (heads.length === 0) continue;
      const optional = line.startsWith('?') || /OPTIONAL/.test(template['MESSAGE: TEMPLATE']?.[0] ?? '');
      const same = entities.filter((entity) => heads.some((head) => entity.heads.has(head)));
      entities = entities.filter((entity) => !same.includes(entity));
      entities.push({
        heads: new Set([...heads, ...same.flatMap((entity) => [...entity.heads])]),
        optional: optional && same.every((entity) => entity.optional),
      });
    }
  }
  return entities;
}

/**
 * Scores each document's fillers by head word, with its templates merged (as Chambers and Jurafsky 2011 do). An entity
 * counts once however often it is found, and an optional one counts only if it is found.
 */
export function slotMeasures(
  documents: readonly { id: string; templates?: Template[] }[],
  events: readonly EventRecord[],
): Record<string, Record<string, number>> {
  const all = { right: 0, found: 0, gold: 0 };
  const bySlot = Object.entries(SLOTS).map(([slot, { field, keys }]) => {
    const counts = { right: 0, found: 0, gold: 0 };
    for (const { id, templates = [] } of documents) {
      const heads = new Set(events.flatMap((event) => (event.document === id ? event[field].map(headOf) : [])));
      const entities = entitiesOf(templates, keys);
      const hit = entities.filter((entity) => [...heads].some((head) => entity.heads.has(head)));
      const wrong = [...heads].filter((head) => !entities.some((entity) => entity.heads.has(head)));
      for (const tally of [counts, all]) {
        tally.right += hit.length;
        tally.found += hit.length + wrong.length;
        tally.gold += entities.filter((entity) => !entity.optional || hit.includes(entity)).length;
      }
    }
    return [slot, precisionAndRecall(counts.right, counts.found, counts.gold)];
  });
  return { ...Object.fromEntries(bySlot), all: precisionAndRecall(all.right, all.found, all.gold) };
}
