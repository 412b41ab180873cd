import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Address, addressOf } from '../core/address.js';
import { useQuery } from '../core/graphql.js';
import { formOf, hasSubject } from '../core/utterance.js';
import { type GlossedTerm, kindOf, type Term, termAddress } from '../facts/model.js';
import { TermSummary, termLinks, Unknown } from '../facts/terms.js';
import { Examples, Heading } from '../parts/page.js';
import { Loaded, Loading } from '../parts/states.js';
import { Answer, Judgement } from './answer.js';

const RESULTS = 30;
const TANGIBLE = 'physical_entity.n.01';
const NEAR_NAMES = 4;
const TELLING_LISTS = ['properties', 'parts', 'locations', 'uses', 'abilities'] as const;

interface Found {
  search: GlossedTerm[];
  concept: (Term & Record<(typeof TELLING_LISTS)[number], { inferred: boolean }[]> & { ancestors: Term[] }) | null;
  activity: (Term & { support: number; plan: Term[] }) | null;
}

const QUERY = `query ($text: String!) {
  search(text: $text, first: ${RESULTS}) { id name concept { gloss } }
  concept(name: $text) { id name ancestors { id } ${TELLING_LISTS.map((list) => `${list}(first: 1) { inferred }`).join(' ')} }
  activity(name: $text) { id name support plan { id } }
}`;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s-]+/)
    .filter((word) => !/^(an?|the|to|some|my|your|his|her|their|our|)$/.test(word));

/** What a text names word for word, in any inflection of a noun or a verb. "Buter" is no way to say "but". */
function named(text: string, { concept, activity }: Found): Term | undefined {
  const isWhole = ({ name }: Term): boolean => wordsOf(name).length === wordsOf(text).length;
  const isSpelt = ({ id, name }: Term): boolean => [id, name.toLowerCase()].includes(text.toLowerCase());
  const thing =
    concept && (isSpelt(concept) || (isWhole(concept) && /^(noun|verb)$/.test(kindOf(concept)))) ? concept : undefined;
  // "Cut paper with scissors" is a way to cut paper.
  const isNamed = activity && (isWhole(activity) || (activity.support > 0 && activity.name.includes(' ')));
  const doing = isNamed && !hasSubject(text) ? activity : undefined;
  if (!thing) return doing;
  const hasFacts = TELLING_LISTS.some((list) => thing[list].some(({ inferred }) => !inferred));
  if (!doing?.support) return thing;
  // "Run" is more likely something to do than a score in baseball.
  const isTangible = thing.ancestors.some(({ id }) => id === TANGIBLE);
  return !hasFacts || kindOf(thing) === 'verb' || (!isTangible && doing.plan.length > 0) ? doing : thing;
}

function Results({ text, terms }: { text: string; terms: readonly GlossedTerm[] }): VNode {
  if (terms.length === 0) return <Unknown name={text} />;
  return (
    <>
      <Heading kind="Search" title={text}>
        <Examples label="" of={{ 'Topic graph': addressOf('topics', { q: text }) }} />
      </Heading>
      <ul class="results">
        {terms.map((term) => (
          <li key={term.id}>
            <a href={termAddress(term)}>
              <TermSummary term={term} />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Several words without a full stop may be meant as a name after all. */
function Near({ terms }: { terms: readonly Term[] }): VNode | null {
  return terms.length > 0 ? <Examples label="Or did you mean" of={termLinks(terms.slice(0, NEAR_NAMES))} /> : null;
}

/** A name opens its page, a question or a statement is answered, and anything else lists what it may be. */
export function SearchView({ params }: Address): VNode {
  const text = (params.get('q') ?? '').trim();
  const form = formOf(text);
  const isSentence = form !== 'name' && /[.?!]$/.test(text);
  const request = useQuery<Found>(QUERY, isSentence ? null : { text });
  const meant = request.data && !request.loading ? named(text, request.data) : undefined;
  // The search gives its place in the history to what it found, so that going back does not land here again.
  useLayoutEffect(() => {
    if (meant) location.replace(termAddress(meant));
  }, [meant]);
  if (meant || request.loading) return <Loading />;
  if (form === 'name')
    return <Loaded request={request}>{({ search }) => <Results text={text} terms={search} />}</Loaded>;
  const Reply = form === 'question' ? Answer : Judgement;
  return (
    <div class="beside-sheet">
      <Heading kind={form} title={text} />
      <div class="stack">
        <Reply text={text} params={params} />
        {request.data && !hasSubject(text) && <Near terms={request.data.search} />}
      </div>
    </div>
  );
}
