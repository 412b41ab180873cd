// SubRip and WebVTT. Both are blocks of lines, one of which gives the times; what follows it is spoken.
import type { Scene, TimeRange } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import type { InputFile } from './inputs.js';
import { checkLines } from './limits.js';
import type { Draft, Reading } from './reader.js';
import type { Screenplay } from './screenplay.js';
import { joinChunks } from './text.js';

export interface Cue extends TimeRange {
  text: string;
}

const TIME = String.raw`((?:\d+:)?\d+:\d+(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^${TIME}\s*-->\s*${TIME}`);
/** A run of this many words that stands once in the script and once in the subtitles ties the two together. */
const ANCHOR_WORDS = 3;

/** Rolling captions follow one another within these seconds, keep at most these lines, and do so in this share of cues. */
const ROLLING_GAP = 0.25;
const ROLLING_LINES = 4;
const ROLLING_SHARE = 0.2;

/** The characters that WebVTT escapes. */
const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', nbsp: ' ', lrm: '', rlm: '' };

const withoutMarkup = (line: string): string =>
  line.replace(/<[^<>]*>|\{\\[^{}]*\}/g, '').replace(/&(amp|lt|gt|nbsp|lrm|rlm);/g, (_, name) => ESCAPES[name]);

const toSeconds = (time: string): number =>
  time.split(':').reduce((seconds, part) => seconds * 60 + Number(part.replace(',', '.')), 0);

/** How much of a cue's start was on the screen just before: its last lines, or the start of a line that grows. */
function shownAlready(before: Cue | undefined, { from, text }: Cue): number {
  if (!before || from - before.to > ROLLING_GAP) return 0;
  const lines = before.text.split('\n').slice(-ROLLING_LINES);
  const ends = lines.map((_, at) => lines.slice(at).join('\n'));
  return ends.find((end) => text.startsWith(end) && !/\S/.test(text[end.length] ?? ''))?.length ?? 0;
}

/** Captions that roll up show each line in several cues. In other subtitles, a line that comes twice is said twice. */
function withoutRepeats(cues: Cue[]): Cue[] {
  const shown = cues.map((cue, at) => shownAlready(cues[at - 1], cue));
  const rolls = cues.filter(
    ({ from, to, text }, at) => shown[at] > 0 && (shown[at] < text.length || to - from < ROLLING_GAP),
  );
  if (rolls.length < ROLLING_SHARE * cues.length) return cues;
  return cues.map((cue, at) => ({ ...cue, text: cue.text.slice(shown[at]) }));
}

export function readCues(text: string): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | undefined;
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  lines.forEach((line, index) => {
    const timing = TIMING.exec(line);
    if (timing) {
      open = { from: toSeconds(timing[1]), to: toSeconds(timing[2]), text: '' };
      cues.push(open);
    } else if (line === '') open = open?.text === '' ? open : undefined;
    else if (open && !(/^\d+$/.test(line) && TIMING.test(lines[index + 1] ?? ''))) {
      open.text = `${open.text}\n${withoutMarkup(line).replace(/\s+/g, ' ').trim()}`.trim();
    }
  });
  return withoutRepeats(cues.filter((cue) => cue.text !== ''))
    .map((cue) => ({ ...cue, text: cue.text.replace(/\s*\n/g, ' ').trim() }))
    .filter((cue) => cue.text !== '');
}

export async function cuesOf(chunks: AsyncIterable<string>, file: InputFile): Promise<Cue[]> {
  const text = await joinChunks(chunks, file);
  checkLines(text, file.label);
  const cues = readCues(text);
  if (cues.length > 0 || text.trim() === '') return cues;
  throw new TacitError('BAD_INPUT', `${file.label} has no subtitle with times such as 00:01:02,500 --> 00:01:04,000`);
}

/** What is said, a cue to a line. */
export async function* readSubtitles(chunks: AsyncIterable<string>, { file }: Reading): AsyncGenerator<Draft> {
  const text = (await cuesOf(chunks, file)).map((cue) => cue.text).join('\n');
  if (text !== '') yield { kind: 'prose', text };
}

/** The runs of words that only one of the texts has, with its index, in order. */
function uniqueRuns(texts: readonly string[]): Map<string, number> {
  const runs = new Map<string, number>();
  texts.forEach((text, index) => {
    const words =
      text
        .toLowerCase()
        .replace(/['’]/g, '')
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    for (let at = 0; at === 0 || at + ANCHOR_WORDS <= words.length; at++) {
      const run = words.slice(at, at + ANCHOR_WORDS).join(' ');
      runs.set(run, (runs.get(run) ?? index) === index ? index : -1);
    }
  });
  return new Map([...runs].filter(([, index]) => index >= 0));
}

interface Anchor {
  /** Where the line stands in the script. */
  offset: number;
  cue: Cue;
  before?: Anchor;
}

/** The longest chain of anchors that runs forward in both: films cut and move lines. */
function longestChain(anchors: readonly Anchor[]): Anchor[] {
  const tails: Anchor[] = [];
  for (const anchor of anchors) {
    const length = tails.findLastIndex(({ cue }) => cue.from <= anchor.cue.from) + 1;
    tails[length] = { ...anchor, before: tails[length - 1] };
  }
  const chain: Anchor[] = [];
  for (let anchor = tails.at(-1); anchor; anchor = anchor.before) chain.push(anchor);
  return chain.reverse();
}

/** Gives each scene the time at which it plays, by interpolating between the lines that the subtitles share. */
export function timeScenes(text: string, { scenes, dialogue }: Screenplay, cues: readonly Cue[]): Scene[] {
  const inCues = uniqueRuns(cues.map((cue) => cue.text));
  const anchors = longestChain(
    [...uniqueRuns(dialogue.map(({ start, end }) => text.slice(start, end)))].flatMap(([run, speech]) => {
      const cue = inCues.get(run);
      return cue === undefined ? [] : [{ offset: dialogue[speech].start, cue: cues[cue] }];
    }),
  );
  if (anchors.length === 0) return scenes;
  const timeAt = (offset: number): number => {
    const next = anchors.findIndex((anchor) => anchor.offset >= offset);
    if (next < 0) return Math.max(anchors[anchors.length - 1].cue.to, cues[cues.length - 1].to);
    const { offset: start, cue } = anchors[next - 1] ?? { offset: scenes[0].start, cue: { to: 0 } };
    const {
      offset: end,
      cue: { from },
    } = anchors[next];
    return Math.min(from, cue.to + ((from - cue.to) * (offset - start)) / Math.max(1, end - start));
  };
  const times = [...scenes.map(({ start }) => timeAt(start)), timeAt(text.length)].map(
    (time) => Math.round(time * 10) / 10,
  );
  return scenes.map((scene, index) => ({ ...scene, plays: { from: times[index], to: times[index + 1] } }));
}
