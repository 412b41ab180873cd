import type { VNode } from 'preact';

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

interface Props {
  events: readonly StoryEvent[];
  /** The address of the story with a pronoun taken in another way. */
  ruled(id: string, name: string): string;
}

export function Timeline({ events, ruled }: Props): VNode {
  return (
    <ol class="timeline">
      {events.map(({ step, status, sentence, text, effects, presumed, pronouns }, place) => (
        <li key={place} class={sentence === null ? 'untold' : status}>
          <span class="step">{step === events[place - 1]?.step ? '' : step}</span>
          <div>
            <p>{text}</p>
            <p class="tags">
              {sentence !== null && <span class="small muted">Sentence {sentence}</span>}
              {STATUSES[status] && <span class="tag status">{STATUSES[status]}</span>}
              {effects.map((effect) => (
                <span key={effect} class="tag">
                  → {effect}
                </span>
              ))}
              {pronouns.map(({ id, word, means, alternatives }) => (
                <span key={id} class="tag">
                  {word}: {means}
                  {alternatives.map((name) => (
                    <a key={name} class="alternative" href={ruled(id, name)}>
                      or {name}?
                    </a>
                  ))}
                </span>
              ))}
              {presumed.length > 0 && <span class="tag">probably with: {presumed.join(', ')}</span>}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
