/** What the KB says to a question or a statement, and why. */
import type { ComponentChildren, VNode } from 'preact';
import { addressOf } from '../core/address.js';
import { capitalized, percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { FactList, Legend } from '../facts/chips.js';
import { EvidenceSheet } from '../facts/evidence.js';
import { FACT, type Fact, hasPage } from '../facts/model.js';
import { termLinks } from '../facts/terms.js';
import { Examples } from '../parts/page.js';
import { Loaded } from '../parts/states.js';

export const QUESTIONS = Object.fromEntries(
  ['What do you cut paper with?', 'Where do you keep milk?', 'A horse fits in a mug.'].map((q) => [
    q,
    addressOf('search', { q }),
  ]),
);

const ASK = `query ($text: String!) { ask(question: $text) { understood answers facts { ...fact } } } ${FACT}`;
const JUDGE = `query ($text: String!) { judge(statement: $text) { verdict score because { ...fact } } } ${FACT}`;

const VERDICTS = { LIKELY: 'Likely', UNLIKELY: 'Unlikely', UNKNOWN: 'The knowledge base cannot tell' };

interface Props {
  text: string;
  params: URLSearchParams;
}

interface ReplyProps extends Pick<Props, 'params'> {
  facts: readonly Fact[];
  isAnswered: boolean;
  children: ComponentChildren;
}

function Reply({ facts, isAnswered, params, children }: ReplyProps): VNode {
  const terms = facts.flatMap(({ subject, object }) => [subject, object]).filter(hasPage);
  return (
    <div class="stack">
      <section class="card stack" aria-label="Answer">
        {children}
        {facts.length > 0 && <h2 class="eyebrow">{isAnswered ? 'What it knows' : 'What it knows nearby'}</h2>}
        {facts.length > 0 && <FactList facts={facts} />}
      </section>
      {facts.length > 0 ? <Examples label="Look up" of={termLinks(terms)} /> : <Examples of={QUESTIONS} />}
      {facts.length > 0 && <Legend />}
      <EvidenceSheet params={params} facts={facts} />
    </div>
  );
}

export function Answer({ text, params }: Props): VNode {
  const request = useQuery<{ ask: { understood: boolean; answers: string[]; facts: Fact[] } }>(ASK, { text });
  return (
    <Loaded request={request} fresh>
      {({ ask: { understood, answers, facts } }) => (
        <Reply facts={facts} isAnswered={answers.length > 0} params={params}>
          {answers.length > 0 ? (
            <p class="verdict">
              <strong>{capitalized(answers[0])}</strong>
              <span class="muted">{answers.slice(1).map((answer) => `, ${answer}`)}</span>
            </p>
          ) : (
            <p class="verdict">{understood ? VERDICTS.UNKNOWN : 'Tacit did not understand the question'}</p>
          )}
        </Reply>
      )}
    </Loaded>
  );
}

export function Judgement({ text, params }: Props): VNode {
  const request = useQuery<{ judge: { verdict: keyof typeof VERDICTS; score: number; because: Fact[] } }>(JUDGE, {
    text,
  });
  return (
    <Loaded request={request} fresh>
      {({ judge: { verdict, score, because } }) => (
        <Reply facts={because} isAnswered={verdict !== 'UNKNOWN'} params={params}>
          <p class="verdict">
            <strong>{VERDICTS[verdict]}</strong>{' '}
            {verdict !== 'UNKNOWN' && <span class="tag strong">{percent(score)} chance that it is true</span>}
          </p>
        </Reply>
      )}
    </Loaded>
  );
}
