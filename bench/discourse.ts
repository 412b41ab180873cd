// Scores the discourse parser from raw text: node dist/bench/discourse.js DATA [--ablate]
import { type Ablation, WHOLE_METHOD } from '../src/language/discourse/arguments.js';
import { type DiscourseModel, loadDiscourseModel } from '../src/language/discourse/model.js';
import { DiscourseParser } from '../src/language/discourse/parser.js';
import { type AnnotatedText, readDiscourse } from '../train/discourse/corpus.js';
import { fitDiscourse } from '../train/discourse/fit.js';
import { lessonsOf } from '../train/discourse/lessons.js';
import { parseTexts } from '../train/mentions/parsing.js';
import { score } from './discourse/score.js';

function measure(corpus: AnnotatedText[], model: DiscourseModel, method: Partial<Ablation> = {}): object {
  const parser = new DiscourseParser(model, { ...WHOLE_METHOD, ...method });
  const parsed = parseTexts(corpus.map(({ text }) => text));
  return score(
    corpus,
    parsed.map((sentences) => parser.parse(sentences)),
  );
}

const [open, other, talks] = ['gdtb-dev-open', 'gdtb-dev-nc', 'tedmdb-en-dev'].map(readDiscourse);
const both = [...open, ...other];
const shipped = loadDiscourseModel();
const rows: Record<string, object> = {
  'GDTB dev': measure(both, shipped),
  'open genres': measure(open, shipped),
  'other genres': measure(other, shipped),
  'TED-MDB': measure(talks, shipped),
  'no re-ranking': measure(both, shipped, { reranking: false }),
};
if (process.argv.includes('--ablate')) {
  const blind = fitDiscourse(lessonsOf(readDiscourse('gdtb-train-open')), false);
  rows['no previous-sentence feature'] = measure(both, blind, { previousSentence: false });
  rows.neither = measure(both, blind, { previousSentence: false, reranking: false });
}
console.table(rows);
