import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import type { DocumentId } from '../../src/core/document.js';
import { discourseOfEach } from '../../src/language/discourse/discourse.js';
import type { DiscourseRelation } from '../../src/language/discourse/results.js';
import { meaningOf } from '../../src/language/discourse/senses.js';
import { counted, oneLine, print, reportRefusal } from '../output.js';

interface Options extends ReaderFlags {
  json?: boolean;
  lang?: string;
  workers?: number;
}

/** More characters than this between two marked stretches are left out. */
const LONGEST_GAP = 30;

/** "[1 I sent it back] *because* [2 the lid cracked]". */
function markUp(text: string, { conn, arg1, arg2 }: DiscourseRelation): string {
  const stretches = [
    ...conn.map((span) => ({ span, open: '*', close: '*' })),
    ...arg1.map((span) => ({ span, open: '[1 ', close: ']' })),
    ...arg2.map((span) => ({ span, open: '[2 ', close: ']' })),
  ].sort((a, b) => a.span[0] - b.span[0]);
  const pieces = stretches.map(({ span: [start, end], open, close }, at) => {
    const gap = at === 0 ? '' : text.slice(stretches[at - 1].span[1], start);
    return `${gap.length > LONGEST_GAP ? ' … ' : gap}${open}${text.slice(start, end)}${close}`;
  });
  return oneLine(pieces.join(''));
}

function show(id: DocumentId, text: string, relations: DiscourseRelation[]): string {
  const entries = relations.map((relation) => {
    const [sense] = relation.senses;
    return `\n  ${markUp(text, relation)}\n    ${sense}: ${meaningOf(sense)}\n`;
  });
  return `${oneLine(id)}: ${counted(relations.length, 'relation')}\n${entries.join('')}\n`;
}

export async function run(inputs: string[], options: Options): Promise<void> {
  const { json, lang, workers } = options;
  const documents = readDocuments(inputs, { ...readerFlags(options), lang });
  for await (const { id, text, relations } of discourseOfEach(documents, { workers, onRefusal: reportRefusal }))
    await print(json ? `${JSON.stringify({ id, relations })}\n` : show(id, text, relations));
}
