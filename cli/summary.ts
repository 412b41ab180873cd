import type { Failure } from '../ingest/build/analyze-batch.js';
import type { BuildOptions, BuildReport } from '../ingest/build/build.js';
import { withCommas } from '../ingest/readers/limits.js';
import { compareText } from '../src/core/fact.js';
import { collectGarbageSooner } from '../src/core/garbage.js';
import { counted, oneLine } from './output.js';
import { type StageCost, StageDisplay } from './stages.js';

/** A build's heaps are large, and slow to collect. */
const HEAP_GROWTH_PERCENT = 50;

type Report = BuildReport & { removed?: string[] };

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

function describeInput({ given, parsedWords, removed }: Report): string[] {
  if (removed) return removed.map((path) => `Removed ${oneLine(path)}.`);
  if (given.length === 0) return [];
  const sum = (field: 'documents' | 'words' | 'foreign' | 'searchOnlyDocuments'): number =>
    total(given.map((input) => input[field] ?? 0));
  const read = `${counted(sum('documents'), 'English document')} (${counted(sum('words'), 'word')})`;
  const [german, foreign] = [sum('searchOnlyDocuments'), sum('foreign')];
  return [
    `Read ${read} from ${counted(given.length, 'source')}, and parsed ${counted(parsedWords, 'new word')}.`,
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

function describeMining({ generated, clauses, unasserted }: Report): string[] {
  const asides = `Set aside ${withCommas(unasserted)} of ${counted(clauses, 'new clause')} as no plain assertion, such as a question, a condition or a report.`;
  const lines = unasserted > 0 ? [asides] : [];
  const miners = generated?.miners.filter(({ statements, facts }) => statements + facts > 0) ?? [];
  if (miners.length > 0)
    lines.push(
      'Distinct statements, and the facts made of them. The rest were too rare, too unsure, or only background:',
    );
  for (const { name, statements, facts } of miners)
    lines.push(`  ${name}: ${counted(statements, 'statement')}, ${counted(facts, 'fact')}`);
  for (const [cause, count] of Object.entries(generated?.dropped ?? {})) {
    if (count > 0) lines.push(`Dropped ${withCommas(count)} ${oneLine(cause)}.`);
  }
  return lines;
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
      describeKb(kb, report),
    ];
    console.error(lines.flat().filter(Boolean).join('\n'));
    return { report, costs: display.costs };
  } finally {
    display.abandon();
  }
}
