export const FORMATS = [
  'jsonl',
  'tsv',
  'conceptnet',
  'kgtk',
  'ntriples',
  'asp',
  'graphml',
  'neo4j',
  'parquet',
] as const;
export type Format = (typeof FORMATS)[number];
