/**
 * Times raw text to lines of JSON on one core against spaCy's whole pipeline, on the same paragraphs in the same run.
 * Loading models is left out of both.
 * Usage: node dist/bench/relations-speed.js DATA [PYTHON], where PYTHON has spacy and en_core_web_sm.
 */
import { extract } from '../src/relations/extract.js';
import { formatSentence } from '../src/relations/formats.js';
import { cpuSecondsSince, sampleParagraphs, spacySeconds } from './speed.js';

const paragraphs = sampleParagraphs(500_000);

async function run(texts: string[]): Promise<{ sentences: number; tuples: number }> {
  let [sentences, tuples] = [0, 0];
  for await (const sentence of extract(texts, { lang: 'en', workers: 1, triples: false }))
    tuples += formatSentence(sentence, 'jsonl', ++sentences).length;
  return { sentences, tuples };
}

await run(paragraphs.slice(0, 16));
const before = process.cpuUsage();
const { sentences, tuples } = await run(paragraphs);
const seconds = cpuSecondsSince(before);
console.log(
  `${sentences} sentences, ${tuples} tuples. Tacit: ${Math.round(sentences / seconds)} sentences a CPU-second`,
);
if (process.argv[3]) {
  const spacy = spacySeconds(process.argv[3], paragraphs, 'whole');
  console.log(`spaCy: ${Math.round(sentences / spacy)}, ratio ${(spacy / seconds).toFixed(2)}`);
}
