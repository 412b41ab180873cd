import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import { type DocumentId, readableText } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { knownLanguage } from '../../src/language/languages.js';
import { isTextList, type Setting } from '../../src/story/limits.js';
import type { PronounChoice, StoryAnswer, StoryReading, TimelineEntry } from '../../src/story/results.js';
import { readStory, storyProgram } from '../../src/story/story.js';
import { withKb } from '../kb.js';
import { oneLine, print, reportRefusal } from '../output.js';
import { readWhole } from '../whole-file.js';

interface Options extends ReaderFlags {
  lang?: string;
  kb?: string;
  corrections?: string;
  ask?: string[];
  pronoun?: string[];
  json?: boolean;
  program?: boolean;
  setting?: string;
  rules?: string;
  timeout?: number;
}

async function readSetting(path: string): Promise<Setting> {
  const json = await readWhole(path);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new TacitError('BAD_INPUT', `${path} is not JSON (${(error as Error).message})`);
  }
}

function showPronoun({ word, means, alternatives }: PronounChoice): string {
  return `“${word.toLowerCase()}” is ${means}${alternatives.length > 0 ? `, rather than ${alternatives.join(' or ')}` : ''}`;
}

const ORIGINS: Record<string, string> = { told: 'sentence', clashing: 'CLASH in' };

function showEntry({ step, status, sentence, text, effects, presumed, pronouns }: TimelineEntry): string[] {
  const origin = sentence === null ? status : `${ORIGINS[status] ?? status} ${sentence}`;
  const meanings = new Set(pronouns.map(showPronoun));
  const notes = [
    ...meanings,
    ...(sentence === null ? [] : effects),
    ...presumed.map((noun) => `presumably with: ${noun}`),
  ];
  return [
    `${String(step).padStart(4)}  ${origin.padEnd(13)} ${text}`,
    ...notes.map((note) => `${' '.repeat(22)}→ ${note}`),
  ];
}

function showAnswer({ question, logical, answer, because }: StoryAnswer): string[] {
  const words = answer === null ? 'not understood' : answer.join(', ') || '(none)';
  return [
    '',
    question,
    `  ${words}${logical ? ` (logically: ${logical})` : ''}`,
    ...because.map((reason) => `    ${reason}`),
  ];
}

function show(id: DocumentId, { conflict, timeline, notUnderstood, answers }: StoryReading): string {
  const lines = [`Timeline of ${oneLine(id)}`, ...timeline.flatMap(showEntry)];
  if (conflict.length > 0)
    lines.push('', `The story contradicts itself in sentence${conflict.length > 1 ? 's' : ''} ${conflict.join(', ')}.`);
  if (notUnderstood.length > 0)
    lines.push(
      '',
      'Not understood',
      ...notUnderstood.map(({ sentence, text, reason }) => `${String(sentence).padStart(4)}  ${text} (${reason})`),
    );
  return `${[...lines, ...answers.flatMap(showAnswer)].join('\n').replace(/[^\P{Cc}\n]/gu, ' ')}\n\n`;
}

export async function run(
  inputs: string[],
  { kb: folder, corrections, ask = [], pronoun = [], json, program, timeout, lang, ...flags }: Options,
): Promise<void> {
  const setting = flags.setting === undefined ? undefined : await readSetting(flags.setting);
  const rules = flags.rules === undefined ? undefined : await readWhole(flags.rules);
  /** Those of the JSON Lines record that was read last. */
  const own = { questions: [] as string[], pronouns: [] as string[] };
  const adapt = (record: Record<string, unknown>): Record<string, unknown> => {
    for (const field of ['questions', 'pronouns'] as const) {
      const list = record[field] ?? [];
      if (!isTextList(list)) throw new Error(`"${field}" must be a list of strings`);
      own[field] = list;
    }
    return record;
  };
  let warned = new Set<string>();
  await withKb({ kb: folder, corrections }, async (kb) => {
    for await (const document of readDocuments(inputs, { ...readerFlags(flags), lang, adapt })) {
      const { id } = document;
      const text = readableText(document);
      const [questions, pronouns] = [own.questions.splice(0).concat(ask), own.pronouns.splice(0).concat(pronoun)];
      const options = { questions, pronouns, setting, rules, timeout };
      try {
        if (knownLanguage(document.lang) !== 'en')
          throw new TacitError('BAD_INPUT', 'Stories must be in English. If this one is, give --lang en');
        if (program) await print(await storyProgram(text, options, kb));
        else {
          const reading = await readStory(text, options, kb);
          for (const warning of reading.warnings ?? []) if (!warned.has(warning)) console.error(`tacit: ${warning}`);
          warned = new Set(reading.warnings);
          await print(json ? `${JSON.stringify({ id, ...reading })}\n` : show(id, reading));
        }
      } catch (error) {
        if (!(error instanceof TacitError) || error.code === 'USAGE') throw error;
        // One story that is empty, foreign or too long does not cost the others their answers.
        reportRefusal({ message: `${id}: ${error.message}` });
      }
    }
  });
}
