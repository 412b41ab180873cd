import type { RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Address, addressOf, go } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { useDraft } from '../core/history.js';
import { Field, Form, LanguageChoice } from '../parts/form.js';
import { Card, Examples, Heading } from '../parts/page.js';
import { Empty, Loaded } from '../parts/states.js';
import { STORIES } from './examples.js';
import { type Rulings, type StoryEvent, Timeline } from './timeline.js';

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

const QUERY = `query ($text: String!, $questions: [String!], $pronouns: [String!], $lang: String) {
  story(text: $text, questions: $questions, pronouns: $pronouns, lang: $lang) {
    consistent conflict
    timeline { step status sentence text effects presumed pronouns { id word means alternatives } }
    notUnderstood { sentence text reason }
    answers { question logical answer because }
  }
}`;

const SENTENCES = 'query ($text: String!) { extract(text: $text, lang: "en") { text } }';

const LOW_ON_SCREEN = 0.65;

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

function Answers({ answers }: Pick<Story, 'answers'>): VNode {
  return (
    <Card title="Answers">
      {answers.map((answer, place) => (
        <Answered key={place} {...answer} />
      ))}
      {answers.length === 0 && <p class="muted">Ask a question above, or give a statement to be judged.</p>}
    </Card>
  );
}

/** Scrolls to the account of each new story, if it begins low on the screen. */
function useReveal(story: string, isReady: boolean): RefObject<HTMLDivElement | null> {
  const account = useRef<HTMLDivElement>(null);
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (!isReady || !account.current || revealed.current === story) return;
    revealed.current = story;
    if (account.current.getBoundingClientRect().top > LOW_ON_SCREEN * innerHeight) account.current.scrollIntoView();
  });
  return account;
}

function Account({ story, sentences, rulings }: { story: Story; sentences: string[]; rulings: Rulings }): VNode {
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
        <Answers answers={answers} />
        <Card title="Timeline">
          {timeline.length > 0 ? (
            <Timeline events={timeline} sentences={sentences} rulings={rulings} />
          ) : (
            <Empty title="No event was understood" />
          )}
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
  const lang = params.get('lang');
  const drafts = {
    lang: useDraft('lang', lang ?? ''),
    text: useDraft('text', text),
    questions: useDraft('questions', questions.join('\n')),
  };
  const request = useQuery<{ story: Story }>(QUERY, text ? { text, questions, pronouns, lang } : null);
  const written = useQuery<{ extract: { text: string }[] }>(SENTENCES, text ? { text } : null);
  const sentences = (!written.loading && written.data?.extract.map((sentence) => sentence.text)) || [];
  const account = useReveal([text, ...questions].join('\n'), text !== '' && !request.loading);
  const others = (id: string): string[] => pronouns.filter((ruling) => !ruling.startsWith(`${id}=`));
  const rulings: Rulings = {
    has: (id) => others(id).length < pronouns.length,
    address: (id, name) =>
      addressOf('story', { text, lang, ask: questions, pronoun: name ? [...others(id), `${id}=${name}`] : others(id) }),
  };
  const submit = (): void =>
    go(
      addressOf('story', {
        text: drafts.text[0],
        lang: drafts.lang[0],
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
          <div class="inline-form">
            {(lang || request.error) && <LanguageChoice draft={drafts.lang} />}
            <button type="submit">{request.loading ? 'Reading…' : 'Read the story'}</button>
            <Examples of={STORIES} />
          </div>
        </Form>
        <div ref={account}>
          <Loaded request={request}>
            {({ story }) => <Account story={story} sentences={sentences} rulings={rulings} />}
          </Loaded>
        </div>
      </div>
    </>
  );
}
