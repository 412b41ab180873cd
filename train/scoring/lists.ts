/** Fits the scores of several lists of claims together, and tabulates their precision. */
import type { Features } from '../../ingest/mining/calibration.js';
import { type Example, regress, tidy } from './regression.js';

export interface Labelled extends Example {
  list: string;
  id: string;
}

/** The lists share one model, from which each may depart at a price. One value's own bias is dearer still. */
const PENALTY = { shared: 1, own: 3, value: 1.2 };
/** More evidence never lowers a score, whatever a small sample suggests. */
const EVIDENCE =
  /(^|\/)(belief|strength|documents|sources|share|association|relatedness|definition|generic|qualified|topic|caption|passing|wordnet|linked|glossed|(expected|mentioned|ancestor|ancestorGeneral|neighbours|kinds|peers|namesake)(Only)?)$/;
const BANDS = [0, 0.4, 0.6, 0.7, 0.8, 0.9, 1.01];

/** The weights of each list. */
export function fitScores(examples: readonly Labelled[]): Record<string, Features> {
  const split = examples.map(({ list, features, target }) => {
    const own = Object.entries({ ...features, bias: 1 }).map(([name, value]) => [`${list}/${name}`, value]);
    const shared = Object.entries(features).filter(([name]) => !name.startsWith('value '));
    return { features: Object.fromEntries([...shared, ...own]), target };
  });
  const penalty = (name: string): number =>
    name.includes('/value ') ? PENALTY.value : name.includes('/') ? PENALTY.own : PENALTY.shared;
  const weights = Object.entries(regress(split, penalty, true, (name) => EVIDENCE.test(name)));
  const lists = [...new Set(examples.map(({ list }) => list))].sort();
  return Object.fromEntries(
    lists.map((list) => {
      const model: Features = {};
      const own = examples.filter((example) => example.list === list);
      const seen = new Set(['bias', ...own.flatMap(({ features }) => Object.keys(features))]);
      for (const [name, weight] of weights) {
        const feature = name.replace(`${list}/`, '');
        if (seen.has(feature)) model[feature] = (model[feature] ?? 0) + weight;
      }
      return [list, tidy(model)];
    }),
  );
}

/** A Markdown table: the share of right claims, and their number, in each band of scores. */
export function precisionByBand(examples: readonly Omit<Labelled, 'features'>[], scores: readonly number[]): string {
  const relationOf = ({ id }: Pick<Labelled, 'id'>): string => id.split(':')[1];
  const groups = [
    ...new Set([
      ...examples.map(({ list }) => list),
      ...examples
        .filter(({ list }) => list === 'properties')
        .map(relationOf)
        .sort(),
    ]),
  ];
  const bands = BANDS.slice(1).map((to, at) => [BANDS[at], to]);
  const rows = [...groups, 'all'].map((group) => [
    group,
    ...bands.map(([from, to]) => {
      const inBand = examples.filter(
        (example, at) =>
          [example.list, relationOf(example), 'all'].includes(group) && scores[at] >= from && scores[at] < to,
      );
      const right = inBand.reduce((sum, { target }) => sum + target, 0);
      return inBand.length === 0 ? '' : `${Math.round((100 * right) / inBand.length)}% of ${inBand.length}`;
    }),
  ]);
  const header = ['', ...bands.map(([from, to]) => `${from} to ${Math.min(1, to)}`)];
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
