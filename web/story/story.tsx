import type { VNode } from 'preact';
import { type Address, addressOf, go, useDraft } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { Field, Form } from '../parts/form.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';
import { STORIES } from './examples.js';
import { type StoryEvent, Timeline } from './timeline.js';

interface Answer {
  question: string;
  logical: string | null;
  answer: string[] | null;
  because: string[];
}

interface Story {
  consistent: boolean;
  conflict: number[];
  timeline: StoryEvent[];
  notUnderstood: { sentence: number; text: string; reason: string }[];
  answers: Answer[];
}

const QUERY = `query ($text: String!, $questions: [String!], $pronouns: [String!]) {
  story(text: $text, questions: $questions, pronouns: $pronouns) {
    consistent conflict
    timeline { step status sentence text effects presumed pronouns { id word means alternatives } }
    notUnderstood { sentence text reason }
    answers { question logical answer because }
  }
}`;

function Answered({ question, logical, answer, because }: Answer): VNode {
  return (
    <div class="answer">
      <h3>{question}</h3>
      <p class="tags">
        <strong>{answer ? answer.join(', ') || 'Nothing, or the story does not say' : 'Not understood'}</strong>
        {logical && <span class="tag">by logic alone: {logical}</span>}
      </p>
      <ol class="reasons">
        {because.map((reason, place) => (
          <li key={place}>{reason}</li>
        ))}
      </ol>
    </div>
  );
}

function Account({ story, ruled }: { story: Story; ruled(id: string, name: string): string }): VNode {
  const { consistent, conflict, timeline, notUnderstood, answers } = story;
  return (
    <div class="stack">
      {!consistent && (
        <p class="notice failure">
          <strong>The story contradicts itself</strong>
          {conflict.length === 1 ? 'Sentence' : 'Sentences'} {new Intl.ListFormat('en').format(conflict.map(String))}{' '}
          {conflict.length === 1 ? 'cannot be true' : 'cannot hold together'}.
        </p>
      )}
      <div class="halves">
        <Card title="Timeline">
          {timeline.length > 0 ? (
            <Timeline events={timeline} ruled={ruled} />
          ) : (
            <Empty title="No event was understood" />
          )}
        </Card>
        <Card title="Answers">
          {answers.map((answer, place) => (
            <Answered key={place} {...answer} />
          ))}
          {answers.length === 0 && <p class="muted">Ask a question above, or give a statement to be judged.</p>}
        </Card>
      </div>
      {notUnderstood.length > 0 && (
        <Card title="Left out">
          {notUnderstood.map(({ sentence, text, reason }, place) => (
            <figure class="quote" key={place}>
              <blockquote>{text}</blockquote>
              <figcaption>
                Sentence {sentence}: {reason}
              </figcaption>
            </figure>
          ))}
        </Card>
      )}
    </div>
  );
}

export function StoryView({ params }: Address): VNode {
  const [text, questions, pronouns] = [params.get('text') ?? '', params.getAll('ask'), params.getAll('pronoun')];
  const drafts = { text: useDraft(text), questions: useDraft(questions.join('\n')) };
  const request = useQuery<{ story: Story }>(QUERY, text ? { text, questions, pronouns } : null);
  const ruled = (id: string, name: string): string =>
    addressOf('story', { text, ask: questions, pronoun: [...pronouns, `${id}=${name}`] });
  const submit = (): void =>
    go(
      addressOf('story', {
        text: drafts.text[0],
        ask: drafts.questions[0].split('\n').map((line) => line.trim()),
        // Another text has other pronouns.
        pronoun: drafts.text[0] === text ? pronouns : [],
      }),
    );
  return (
    <>
      <Heading title="Story pad">
        <p class="muted">
          Tell a short story in plain English. Tacit orders its events, fills in the untold ones, and answers with
          reasons.
        </p>
      </Heading>
      <div class="stack">
        <Form class="stack" onSubmit={submit}>
          <div class="halves">
            <Field label="Story" draft={drafts.text} rows={4} />
            <Field label="Questions or statements, one a line" draft={drafts.questions} rows={4} optional />
          </div>
          <div class="actions">
            <button type="submit">Read the story</button>
            <Examples of={STORIES} />
          </div>
        </Form>
        <Loaded request={request}>{({ story }) => <Account story={story} ruled={ruled} />}</Loaded>
      </div>
    </>
  );
}
