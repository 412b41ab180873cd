import type { VNode } from 'preact';
import { aroundClause } from './clause.js';

export interface StoryEvent {
  step: number;
  status: string;
  sentence: number | null;
  text: string;
  effects: string[];
  presumed: string[];
  pronouns: { id: string; word: string; means: string; alternatives: string[] }[];
}

const STATUSES: Record<string, string> = {
  implied: 'untold, but must have happened',
  implicature: 'untold, but likely',
  guess: 'untold, and a guess',
  clashing: 'clashes',
  denied: 'denied',
  reported: 'only reported',
  supposed: 'only supposed',
};

/** The user's own readings of pronouns. */
export interface Rulings {
  has(id: string): boolean;
  /** The address of the story with a pronoun taken in another way, or without a name as Tacit takes it. */
  address(id: string, name?: string): string;
}

function Pronoun({
  id,
  word,
  means,
  alternatives,
  rulings,
}: StoryEvent['pronouns'][number] & { rulings: Rulings }): VNode {
  const isChosen = rulings.has(id);
  return (
    <span class={isChosen ? 'tag strong' : 'tag'}>
      {word}: {means}
      {isChosen && ', as you chose'}
      {alternatives.map((name) => (
        <a key={name} class="alternative" href={rulings.address(id, name)}>
          or {name}?
        </a>
      ))}
      {isChosen && (
        <a class="alternative" href={rulings.address(id)}>
          Undo
        </a>
      )}
    </span>
  );
}

/** A told event in the user's own sentence. Where that tells several, the words of the others are fainter. */
function Telling({ text, written, isShared }: { text: string; written?: string; isShared: boolean }): VNode {
  const pieces = written === undefined ? undefined : aroundClause(written, text);
  if (!pieces) return <p>{text}</p>;
  if (!isShared) return <p>{written}</p>;
  const [before, run, after] = pieces;
  return (
    <p class="muted">
      {before}
      <span class="own">{run}</span>
      {after}
    </p>
  );
}

interface Props {
  events: readonly StoryEvent[];
  /** As they were written. */
  sentences: readonly string[];
  rulings: Rulings;
}

export function Timeline({ events, sentences, rulings }: Props): VNode {
  return (
    <ol class="timeline">
      {events.map(({ step, status, sentence, text, effects, presumed, pronouns }, place) => (
        <li key={place} class={sentence === null ? 'untold' : status}>
          <span class="step">{step === events[place - 1]?.step ? '' : step}</span>
          <div>
            <Telling
              text={text}
              written={sentence === null ? undefined : sentences[sentence - 1]}
              isShared={events.some((other, at) => at !== place && other.sentence === sentence)}
            />
            <p class="tags">
              {sentence !== null && <span class="small muted">Sentence {sentence}</span>}
              {STATUSES[status] && <span class="tag status">{STATUSES[status]}</span>}
              {effects.map((effect) => (
                <span key={effect} class="tag">
                  → {effect}
                </span>
              ))}
              {pronouns.map((pronoun) => (
                <Pronoun key={pronoun.id} {...pronoun} rulings={rulings} />
              ))}
              {presumed.length > 0 && <span class="tag">probably with: {presumed.join(', ')}</span>}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
