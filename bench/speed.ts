/** What the benchmarks of speed share. */
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { packagePath } from '../src/core/paths.js';
import { dataPath, readJsonLines } from '../train/data.js';
import type { Usage } from './meter.js';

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

export interface Run extends Usage {
  /** In seconds. */
  wall: number;
}

/** Each makes a process write its `Usage` to its fourth stream as it ends. */
const METERS = {
  node: `data:text/javascript,
    import { writeSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    import { usage } from ${encodeURIComponent(JSON.stringify(new URL('meter.js', import.meta.url)))};
    if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(usage())));`,
  python: `
import json, os, re, runpy, sys, time
runpy.run_path(sys.argv[1])
status = open('/proc/self/status').read() if sys.platform == 'linux' else 'VmHWM: 0'
peak = int(re.search('VmHWM:[^0-9]*([0-9]+)', status)[1]) * 1024 / 1e6
os.write(3, json.dumps({'cpu': time.process_time(), 'megabytes': peak}).encode())`,
};

function runMetered(
  command: string,
  args: string[],
  options: SpawnSyncOptions,
): Run & Record<'stdout' | 'stderr', string> {
  const began = performance.now();
  const { status, error, output, stdout, stderr } = spawnSync(command, args, { ...options, encoding: 'utf8' });
  const wall = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(stderr || error?.message);
  return { wall, ...JSON.parse(output[3] as string), stdout, stderr };
}

/** Times a script from its start to its exit. What it prints is thrown away, but for its messages. */
export function runNode(args: readonly string[]): Run & { stderr: string } {
  return runMetered(process.execPath, ['--import', METERS.node, ...args], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
}

/** Times spaCy on one thread, from its start to its exit. `python` must have spacy and en_core_web_sm. */
export function runSpacy(
  python: string,
  texts: readonly string[],
  pipeline: 'parser' | 'whole',
): Run & { stdout: string } {
  const script = [packagePath('bench', 'spacy_speed.py'), ...(pipeline === 'whole' ? ['--whole'] : [])];
  return runMetered(python, ['-c', METERS.python, ...script], {
    input: JSON.stringify(texts),
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

/** The CPU seconds that spaCy takes once its models are loaded. */
export function spacySeconds(...job: Parameters<typeof runSpacy>): number {
  return Number(runSpacy(...job).stdout);
}
