import type { Failure } from '../ingest/build/analyze-batch.js';
import type { BuildOptions, BuildReport } from '../ingest/build/build.js';
import type { Ranking } from '../ingest/build/learnt.js';
import { withCommas } from '../ingest/readers/limits.js';
import { groupBy } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { collectGarbageSooner } from '../src/core/garbage.js';
import type { Input } from '../src/store/manifest.js';
import { counted, oneLine } from './output.js';
import { type StageCost, StageDisplay } from './stages.js';

/** A build's heaps are large, and slow to collect. */
const HEAP_GROWTH_PERCENT = 50;
const MAX_NAMED = 5;

type Report = BuildReport & { removed?: string[] };

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

function describeInput({ given, parsedWords, removed }: Report): string[] {
  if (removed) return removed.map((path) => `Removed ${oneLine(path)}.`);
  const isImport = ({ batches }: Input): boolean => batches.length > 0 && batches.every(({ imported }) => imported);
  const [imports, texts] = [given.filter(isImport), given.filter((input) => !isImport(input))];
  const sum = (field: 'documents' | 'words' | 'foreign' | 'searchOnlyDocuments', inputs = texts): number =>
    total(inputs.map((input) => input[field] ?? 0));
  const read = `${counted(sum('documents'), 'English document')} (${counted(sum('words'), 'word')})`;
  const [german, foreign] = [sum('searchOnlyDocuments'), sum('foreign')];
  return [
    texts.length > 0
      ? `Read ${read} from ${counted(texts.length, 'source')}, and parsed ${counted(parsedWords, 'new word')}.`
      : '',
    imports.length > 0
      ? `Imported ${counted(sum('documents', imports), 'row')} from ${counted(imports.length, 'source')}.`
      : '',
    german > 0 ? `Used ${counted(german, 'German document')} for search only: facts are mined from English.` : '',
    foreign > 0 ? `Left out ${counted(foreign, 'document')} in neither English nor German.` : '',
  ];
}

function describeFailures(failures: readonly Failure[]): string[] {
  const sorted = failures.toSorted(
    (a, b) => compareText(a.source, b.source) || compareText(`${a.document}`, `${b.document}`),
  );
  return [...new Set(sorted.map(({ stage }) => stage))].map((stage) => {
    const ofStage = sorted.filter((failure) => failure.stage === stage);
    const { source, document, sentences, message, stack } = ofStage[0];
    const part =
      sentences === undefined ? '' : `${counted(total(ofStage.map((item) => item.sentences ?? 0)), 'sentence')} of `;
    const cause = process.env.TACIT_DEBUG ? stack : oneLine(message);
    return `Passed over ${part}${counted(ofStage.length, 'document')} in ${stage}, first ${oneLine(`${source} ${document}`)}: ${cause}`;
  });
}

/** The causes that differ only in the relation that they name share a line. */
function describeDropped(dropped: Record<string, number>): string[] {
  const causes = Object.entries(dropped)
    .filter(([, count]) => count > 0)
    .sort(([a, x], [b, y]) => y - x || compareText(a, b))
    .map(([text, count]) => {
      const [, cause = text, name] = /^(.* no relation like) (.+)$/s.exec(text) ?? [];
      return { cause, name, count };
    });
  return Array.from(
    groupBy(causes, ({ cause }) => cause),
    ([cause, alike]) => {
      const names = alike.flatMap(({ name }) => name ?? []);
      const others = names.length > MAX_NAMED ? ` or ${counted(names.length - MAX_NAMED, 'other')}` : '';
      const named = names.length > 0 ? ` ${names.slice(0, MAX_NAMED).join(', ')}${others}` : '';
      return oneLine(`Dropped ${withCommas(total(alike.map(({ count }) => count)))} ${cause}${named}.`);
    },
  );
}

function describeMining({ generated, clauses, unasserted }: Report): string[] {
  const asides = `Set aside ${withCommas(unasserted)} of ${counted(clauses, 'new clause')} as no plain assertion, such as a question, a condition or a report.`;
  const miners = generated?.miners.filter(({ statements }) => statements > 0) ?? [];
  const weighed = miners.map(({ name, statements, facts }) => {
    const by = generated?.miners.length === 1 ? '' : ` with ${name}`;
    return `Made ${counted(facts, 'fact')} of ${counted(statements, 'distinct statement')}${by}.`;
  });
  return [unasserted > 0 ? asides : '', ...weighed, ...describeDropped(generated?.dropped ?? {})];
}

function describeLearnt({ generated, samples }: Report): string[] {
  if (!generated) return [];
  const { terms, tasks } = generated.learnt;
  const line = (opening: string, { count, best }: Ranking): string =>
    count === 0
      ? ''
      : oneLine(
          `${opening}${count > best.length ? ', best attested first' : ''}: ${best.join(', ')}${count > best.length ? ', …' : '.'}`,
        );
  return [
    line(`Coined ${counted(terms.count, 'term')} that WordNet lacks`, terms),
    line(`Learnt the steps of ${counted(tasks.count, 'task')}`, tasks),
    samples.length > 0 ? 'Some of the surest facts:' : '',
    ...samples.map((sentence) => `  ${oneLine(sentence)}`),
  ];
}

function describeKb(kb: string, { manifest, published }: Report): string[] {
  const counts = Object.entries(manifest.counts).sort(([, a], [, b]) => b - a);
  const facts = total(counts.map(([, count]) => count));
  const base = manifest.base === undefined ? '' : 'the starter KB and ';
  const holds = `${counted(facts, 'fact')} from ${base}${counted(manifest.inputs.length, 'source')}`;
  return [
    `${kb} ${published ? 'now holds' : 'was up to date, and holds'} ${holds}${facts > 0 ? ':' : '.'}`,
    counts.map(([relation, count]) => `${relation} ${count}`).join(', '),
  ];
}

/** Runs a build, with its progress and its closing summary on standard error. */
export async function withBuildReport(
  kb: string,
  work: (hooks: Pick<BuildOptions, 'onProgress'>) => Promise<Report>,
): Promise<{ report: BuildReport; costs: StageCost[] }> {
  collectGarbageSooner(HEAP_GROWTH_PERCENT);
  const display = new StageDisplay();
  try {
    const report = await work({ onProgress: (progress) => display.show(progress) });
    display.end();
    const lines = [
      describeInput(report),
      describeFailures(report.failures),
      describeMining(report),
      describeLearnt(report),
      describeKb(kb, report),
    ];
    console.error(lines.flat().filter(Boolean).join('\n'));
    return { report, costs: display.costs };
  } finally {
    display.abandon();
  }
}
