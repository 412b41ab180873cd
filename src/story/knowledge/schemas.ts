// The tables of what verbs need and cause: a small core, and the rest compiled from VerbNet.
import { packagePath } from '../../core/paths.js';
import { readRows, splitList } from '../../core/rows.js';
import { VERBNET_EFFECTS_PATH } from '../../lexicon/verb-effects.js';

/** Such as `-is(object,open)`. Its terms are `subject`, `object`, `source`, `goal` and the names of states. */
export interface Condition {
  relation: string;
  terms: [string, string];
  positive: boolean;
}

export interface Schema {
  /** A verb of the core, or a VerbNet class. */
  name: string;
  /** `-` for no object, `object` for any, `placed` for one whose place is named, or the sorts that it may have, between bars. */
  takes: string;
  needs: Condition[];
  causes: Condition[];
}

export type Schemas = ReadonlyMap<string, readonly Schema[]>;

function parseCondition(text: string): Condition {
  const [relation, first, second] = text.match(/\w+/g) as string[];
  return { relation, terms: [first, second], positive: !text.startsWith('-') };
}

function readSchemas(path: string): Schemas {
  const schemas = new Map<string, Schema[]>();
  for (const [names, takes, needs, causes] of readRows(path).filter(([first]) => !first.startsWith('#'))) {
    const conditions = { needs: splitList(needs).map(parseCondition), causes: splitList(causes).map(parseCondition) };
    for (const name of names.split(', '))
      schemas.set(name, [...(schemas.get(name) ?? []), { name, takes, ...conditions }]);
  }
  return schemas;
}

export const readCoreSchemas = (): Schemas => readSchemas(packagePath('kb', 'theory', 'core-verbs.tsv'));
export const readVerbNetSchemas = (): Schemas => readSchemas(VERBNET_EFFECTS_PATH);
