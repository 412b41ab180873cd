import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runSql, sqlColumns, sqlSource, sqlString } from '../store/duckdb.js';
import { makeScratch, removeScratch } from '../store/scratch.js';
import { jsonl } from './jsonl.js';
import type { Writer } from './writer.js';

const TERM = 'STRUCT(id VARCHAR, name VARCHAR, form JSON)';

const COLUMNS = {
  id: 'VARCHAR',
  subject: TERM,
  relation: 'VARCHAR',
  object: TERM,
  dimension: 'VARCHAR',
  negated: 'BOOLEAN',
  score: 'DOUBLE',
  typicality: 'DOUBLE',
  support: 'INTEGER',
  origin: 'VARCHAR',
  sources: 'VARCHAR[]',
  evidence: 'STRUCT(source VARCHAR, document VARCHAR, text VARCHAR, link VARCHAR, licence VARCHAR)[]',
  premises: 'VARCHAR[]',
  cardinality: 'VARCHAR',
  visible: 'BOOLEAN',
  position: 'DOUBLE',
  rule: 'VARCHAR',
};

/** Parquet ends with an index of itself, so it is made in a temporary folder and then streamed. */
async function* convert(lines: AsyncIterable<Uint8Array>, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const folder = makeScratch();
  const [input, output] = [join(folder, 'facts.jsonl'), join(folder, 'facts.parquet')];
  try {
    await writeFile(input, lines);
    const sql = `
      COPY (
        SELECT id, subject.id AS subject_id, subject.name AS subject, relation, object.id AS object_id, object.name AS object,
               * EXCLUDE (id, subject, relation, object),
               (object.form->>'low')::DOUBLE AS low, (object.form->>'high')::DOUBLE AS high, object.form->>'unit' AS unit,
               subject.form AS subject_form, object.form AS object_form
        FROM read_json(${sqlSource(input)}, format = 'newline_delimited', columns = ${sqlColumns(COLUMNS)})
      ) TO ${sqlString(output)} (FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 50000)`;
    await runSql(sql, { threads: 1, memory: '300MB', spill: join(folder, 'spill'), signal });
    yield* createReadStream(output);
  } finally {
    removeScratch(folder);
  }
}

/** JSON escapes a surrogate only if it has no partner. UTF-8, and so Parquet, has no such character. */
const wellFormed = (json: string): string =>
  json.includes('\\ud') ? json.replace(/\\(?:(ud[89a-f]..)|.)/g, (all, half) => (half ? '\ufffd' : all)) : json;

export const parquet: Writer = {
  extension: 'parquet',
  mediaType: 'application/vnd.apache.parquet',
  start(kb) {
    const { print } = jsonl.start(kb);
    return { print: (fact) => wellFormed(print(fact)) };
  },
  convert,
};
