// The verbs' preconditions and effects, as facts for an outside solver.
import { readFileSync } from 'node:fs';
import { VERBNET_PATH, type VerbNetTable } from '../../lexicon/verbnet.js';
import { quoted } from '../reasoner/terms.js';
import { type Condition, readCoreSchemas, readVerbNetSchemas } from './schemas.js';

const HEADER = `% verb_schema(Name, Row, Takes): a way to use a core verb or a VerbNet class. Takes is "-" if it has no object.
% verb_needs(Name, Row, Literal), verb_causes(Name, Row, Literal): its preconditions and effects.
% verb_class(Verb, Class): the verb is in the class.`;

function termOf({ relation, terms, positive }: Condition): string {
  const fluent = `${relation}(${terms.filter(Boolean)})`;
  return positive ? fluent : `neg(${fluent})`;
}

export function schemaFacts(): string {
  const compiled = readVerbNetSchemas();
  const schemas = [...readCoreSchemas(), ...compiled].flatMap(([name, rows]) =>
    rows.flatMap(({ takes, needs, causes }, row) => [
      `verb_schema(${quoted(name)},${row},${quoted(takes)}).`,
      ...needs.map((need) => `verb_needs(${quoted(name)},${row},${termOf(need)}).`),
      ...causes.map((cause) => `verb_causes(${quoted(name)},${row},${termOf(cause)}).`),
    ]),
  );
  const { notice, classes }: VerbNetTable = JSON.parse(readFileSync(VERBNET_PATH, 'utf8'));
  const members = classes
    .filter(({ id }) => compiled.has(id))
    .flatMap(({ id, members: verbs }) =>
      Object.keys(verbs).map((verb) => `verb_class(${quoted(verb)},${quoted(id)}).`),
    );
  return [HEADER, ...notice.split(/\r?\n/).map((line) => `% ${line}`.trimEnd()), ...schemas, ...members, ''].join('\n');
}
