import type { VNode } from 'preact';
import { amended } from '../core/address.js';
import { percent } from '../core/format.js';
import { useQuery } from '../core/graphql.js';
import { termAddress } from '../facts/model.js';
import { Sheet } from '../parts/sheet.js';
import { Some } from '../parts/some.js';
import { Empty, Loaded } from '../parts/states.js';
import { type LayerProps, SHOWN_ITEMS } from './layer.js';

interface Token {
  start: number;
  form: string;
  lemma: string;
  upos: string;
  feats: string | null;
  head: number;
  deprel: string;
  ner: string;
  entry: string;
  senses: { id: string; gloss: string; probability: number }[];
  antecedents: { sentence: number; token: number; text: string; probability: number }[];
}

interface Analysis {
  lang: string;
  sentences: { tokens: Token[] }[];
}

const QUERY = `query ($text: String!, $lang: String) {
  analyze(text: $text, lang: $lang) {
    lang
    sentences {
      tokens {
        start form lemma upos feats head deprel ner entry
        senses { id gloss probability }
        antecedents { sentence token text probability }
      }
    }
  }
}`;

const NAME_KINDS: Record<string, string> = { PER: 'person', ORG: 'organisation', LOC: 'place', TIME: 'time' };

const nameKindOf = ({ ner }: Token): string | undefined => NAME_KINDS[ner.slice('B-'.length)];

/** The first mention in a chain of references: "her" may point to "she", and that to a name. */
function referentOf(sentences: Analysis['sentences'], word: Token): Token {
  const [best] = word.antecedents;
  const earlier = best && sentences[best.sentence].tokens[best.token];
  if (!earlier) return word;
  return earlier.start < word.start ? referentOf(sentences, earlier) : earlier;
}

/** The one thing most worth writing under a word, and the class that colours it. */
function noteOf(token: Token, referent: Token): [note: string, kind: string] {
  const { senses, upos, ner, entry, lemma, form } = token;
  const nameKind = nameKindOf(token);
  if (nameKind) return [ner.startsWith('B') ? nameKind : '', 'name'];
  if (senses.length > 0) return [senses[0].id, 'sense'];
  if (referent !== token) return [`→ ${referent.form}`, 'pronoun'];
  const base = entry || lemma;
  return [upos === 'VERB' && base !== form ? base : '', ''];
}

function Word({ token, referent, isOpen }: { token: Token; referent: Token; isOpen: boolean }): VNode {
  const [note, kind] = noteOf(token, referent);
  if (token.upos === 'PUNCT') return <span class="word">{token.form}</span>;
  return (
    <a class={`word ${kind}`} href={amended({ open: String(token.start) })} aria-expanded={isOpen}>
      <span>{token.form}</span>
      <small>{note}</small>
    </a>
  );
}

function WordDetails({ token, sentence }: { token: Token; sentence: readonly Token[] }): VNode {
  const { form, lemma, upos, feats, head, deprel, entry, senses, antecedents } = token;
  const tags = [
    entry || lemma,
    upos,
    nameKindOf(token),
    head < 0 ? deprel : `${deprel} of “${sentence[head].form}”`,
    ...(feats?.split('|') ?? []),
  ];
  return (
    <Sheet label="Word" param="open">
      <h2>{form}</h2>
      <p class="tags">
        {tags.map(
          (tag, place) =>
            tag && (
              <span key={place} class="tag">
                {tag}
              </span>
            ),
        )}
      </p>
      {senses.length > 0 && <h3>Senses</h3>}
      <div class="options">
        {senses.map(({ id, gloss, probability }) => (
          <a key={id} href={termAddress({ id, name: entry })}>
            <code>{id}</code> <span class="tag strong">{percent(probability)}</span>
            <span class="gloss">{gloss}</span>
          </a>
        ))}
      </div>
      {antecedents.length > 0 && <h3>Refers to</h3>}
      {antecedents.map(({ text, probability }, place) => (
        <p key={place}>
          {text} <span class="tag strong">{percent(probability)}</span>
        </p>
      ))}
    </Sheet>
  );
}

function Sentences({ lang, sentences, open }: Analysis & { open: string | null }): VNode {
  if (sentences.length === 0) return <Empty title="The text has no sentence" />;
  const isOpen = ({ start }: Token): boolean => String(start) === open;
  const sentence = sentences.find(({ tokens }) => tokens.some(isOpen))?.tokens;
  const token = sentence?.find(isOpen);
  return (
    <div class="with-side docked">
      <div class="card">
        <Some of={sentences} first={SHOWN_ITEMS} class="stack">
          {({ tokens }) => (
            <p class="interlinear" lang={lang}>
              {tokens.map((word) => (
                <Word key={word.start} token={word} referent={referentOf(sentences, word)} isOpen={word === token} />
              ))}
            </p>
          )}
        </Some>
      </div>
      {sentence && token ? (
        <WordDetails key={open} token={token} sentence={sentence} />
      ) : (
        <p class="legend">
          {lang === 'en'
            ? 'Under a word stands its likeliest WordNet sense, its kind of name, or what it refers to.'
            : 'Senses are for English only. Under a word stands its kind of name, or a verb’s lemma.'}{' '}
          Choose a word for more.
        </p>
      )}
    </div>
  );
}

export function Words({ text, lang, open }: LayerProps): VNode {
  const request = useQuery<{ analyze: Analysis }>(QUERY, { text, lang });
  return <Loaded request={request}>{({ analyze }) => <Sentences {...analyze} open={open} />}</Loaded>;
}
