/** What the benchmarks of speed share. */
import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/core/paths.js';
import { dataPath, readJsonLines } from '../train/data.js';

/** No weights but word vectors were learnt from these. */
const CORPORA = ['open/wikipedia-things', 'open/fairy-tales', 'research/recipes', 'research/reuters-train'];

/** The first paragraphs of four kinds of text, up to this many characters of each. */
export function sampleParagraphs(charactersEach: number): string[] {
  return CORPORA.flatMap((name) => {
    let length = 0;
    return readJsonLines<{ text: string }>(dataPath('corpus', `${name}.jsonl.gz`))
      .flatMap(({ text }) => text.split('\n\n'))
      .filter((paragraph) => {
        length += paragraph.length;
        return length <= charactersEach;
      });
  });
}

/** Of all threads of this process. */
export function cpuSecondsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The CPU seconds that spaCy takes on one thread. `python` must have spacy and en_core_web_sm. */
export function spacySeconds(python: string, texts: readonly string[], pipeline: 'parser' | 'whole'): number {
  const script = [packagePath('bench', 'spacy_speed.py'), ...(pipeline === 'whole' ? ['--whole'] : [])];
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return Number(execFileSync(python, script, { input: JSON.stringify(texts), env }));
}
