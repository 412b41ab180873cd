/** Judges statements about stories. Usage: node dist/bench/stories.js DATA [--kb DIR | --no-kb] [--only cases|named] [--errors] */
import { packagePath } from '../src/core/paths.js';
import { readStory } from '../src/story/story.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { flags, kb, percent } from './stories/options.js';

interface Case {
  text: string;
  statements: { text: string; logical: string; commonsense: string }[];
}

const SETS = { cases: dataPath('cases', 'stories.jsonl'), named: packagePath('bench', 'stories', 'named.jsonl') };

for (const [name, path] of Object.entries(SETS)) {
  if (flags.only && flags.only !== name) continue;
  const counts = { total: 0, commonsense: 0, logical: 0, unread: 0 };
  for (const { text, statements } of readJsonLines<Case>(path)) {
    const { answers } = await readStory(text, { questions: statements.map((statement) => statement.text) }, kb);
    statements.forEach((expected, at) => {
      const { commonsense, logical, because } = answers[at];
      const right = [String(commonsense) === expected.commonsense, logical === expected.logical];
      counts.total++;
      counts.commonsense += Number(right[0]);
      counts.logical += Number(right[1]);
      counts.unread += Number(logical === null);
      if (flags.errors && right.includes(false))
        console.log(
          `${text}\n  ${expected.text} ${logical}/${commonsense}, not ${expected.logical}/${expected.commonsense}\n    ${because.join(' ')}`,
        );
    });
  }
  const { total, commonsense, logical, unread } = counts;
  console.log(
    `${name}: commonsense ${percent(commonsense, total)}, logical ${percent(logical, total)}, not understood ${unread}`,
  );
}
await kb?.store.close();
