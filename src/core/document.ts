/** Offsets into a document's unmodified text, as JavaScript strings index it. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export const DOCUMENT_KINDS = ['prose', 'generic', 'definition', 'caption', 'howto', 'story', 'screenplay'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** A stretch of a film, in seconds from its start. */
export interface TimeRange {
  from: number;
  to: number;
}

/** A scene of a screenplay. `EXT. FOREST - DAY` gives the place "forest" and the time "day". */
export interface Scene extends Span {
  place: string;
  time: string;
  /** When the scene plays, if the screenplay came with its subtitles. */
  plays?: TimeRange;
}

/** The id that the user gave, verbatim: a whole number in JSON stays a number. It need not be unique. */
export type DocumentId = string | number;

/** A row of another KB, in that KB's own words. */
export interface Row {
  format: 'conceptnet' | 'table';
  head: string;
  relation: string;
  tail: string;
  /** ConceptNet's: 1 for one person's word, and more where people agree. */
  weight?: number;
  /** The part of the head that the row is really about, and whether some lack that part. */
  part?: string;
  optional?: boolean;
  /** What the head is a variety of. */
  general?: string;
  licence?: string;
}

export interface Document {
  id: DocumentId;
  /** The short name of the file, never its path. */
  source: string;
  kind: DocumentKind;
  text: string;
  lang: string;
  title?: string;
  /** Where a person can read the document. */
  link?: string;
  image?: string;
  /** The sense that a WordNet gloss or example belongs to. */
  sense?: string;
  /** The stretches to analyse, in order: a screenplay's action lines, say. The whole text if absent. */
  passages?: Span[];
  steps?: Span[];
  scenes?: Scene[];
  /** Set if the document is imported knowledge, and no prose. A `fact` is a line of Tacit's own export. */
  row?: Row | { fact: unknown };
}

/** The text with all but its passages blanked out, so that offsets into it are the document's own. */
export function readableText({ text, passages }: Pick<Document, 'text' | 'passages'>): string {
  if (!passages) return text;
  let readable = '';
  for (const { start, end } of passages) readable += '\n'.repeat(start - readable.length) + text.slice(start, end);
  return readable + '\n'.repeat(text.length - readable.length);
}
