// Answers "how", "how big", "what did she do" and "what happened".
import { poleOf } from '../../lexicon/dimensions.js';
import { bestFinding, type Finding, type Offer } from './finding.js';
import type { Matcher } from './matching.js';
import { clauseText, phraseWords, subtree, textOf } from './phrases.js';
import type { Query } from './query.js';
import type { Told } from './record.js';
import { deprelOf, partsWith } from './statement.js';
import { SAME, wordOf } from './words.js';

const MEANS = /^(by|with|using|via)$/;

export const asksDeed = ({ asks, main, sought }: Query): boolean =>
  asks === 'what' && (main.clause.verb === 'happen' || (main.clause.verb === 'do' && sought?.role === 'object'));

/** The adjectives that a clause gives to what the question names. */
function qualities(matcher: Matcher, query: Query, told: Told): Offer[] {
  const { line } = told;
  const { thesaurus } = matcher.record;
  const dimensionsOf = (word: Parameters<typeof thesaurus.senses>[0]): (string | undefined)[] =>
    thesaurus.senses(word).map((sense) => poleOf(thesaurus.lexicon, sense)?.dimension);
  const wanted = query.focus.flatMap((lemma) => dimensionsOf({ lemma, pos: 'a' })).filter(Boolean);
  return [...told.roles].flatMap(([word, role]): Offer[] => {
    const token = line.tokens[word];
    if (token.upos !== 'ADJ' || matcher.isAsked(query.terms, told, word)) return [];
    const isOfAsked =
      role === 'complement' || (token.deprel === 'amod' && matcher.isAsked(query.terms, told, token.head));
    const suits =
      query.asks === 'how' ? role === 'complement' : dimensionsOf(wordOf(token)).some((each) => wanted.includes(each));
    const denial = told.clause.negated && role === 'complement' ? 'not ' : '';
    return isOfAsked ? [{ answer: [denial + textOf(line, phraseWords(line, word))], fit: suits ? 1.1 : 0.45 }] : [];
  });
}

function means(matcher: Matcher, query: Query, told: Told): Offer[] {
  const { record } = matcher;
  const { line } = told;
  const isVehicle = (word: number): boolean => record.entitiesAt(line, word)[0]?.sort === 'vehicle';
  const phrases = told.parts
    .filter(
      ({ preposition, head }) =>
        (MEANS.test(preposition) || (isVehicle(head) && /^(on|in|)$/.test(preposition))) &&
        !matcher.isAsked(query.terms, told, head),
    )
    .filter(({ head, attached }) => !attached && record.entitiesAt(line, head)[0]?.sort !== 'person')
    .map(({ head }) => ({ answer: [textOf(line, subtree(line, head))], fit: 1 }));
  const clauses = record
    .childrenOf(told)
    .filter((child) => deprelOf(child) === 'advcl' && /^(by|when|)$/.test(child.clause.marker))
    .map((child) => ({
      answer: [clauseText(child, { marker: true })],
      fit: child.clause.marker === 'by' ? 1.1 : 0.85,
    }));
  const adverbs = line.tree
    .children(told.clause.predicate, 'advmod')
    .filter((word) => /(?<!final|usual|actual|real|on|eventual|last|first|immediate)ly$/i.test(line.tokens[word].form))
    .map((word) => ({ answer: [line.tokens[word].form.toLowerCase()], fit: 0.75 }));
  // What is done in order to do a thing is how it is done, and to drive somewhere is a way to get there.
  const parent = told.clause.marker === 'to' ? record.parentOf(told) : undefined;
  const isMeans = parent && (deprelOf(told) === 'advcl' || parent.clause.verb === 'use');
  const isManner =
    /^(get|go|travel|come)$/.test(query.main.clause.verb) &&
    /^(drive|walk|fly|ride|run|sail|cycle|swim)$/.test(told.clause.verb);
  return [
    ...phrases,
    ...clauses,
    ...adverbs,
    ...(isMeans ? [{ answer: [clauseText(parent, { subject: false })], fit: 1 }] : []),
    ...(isManner ? [{ answer: [clauseText(told, { subject: false })], fit: 1.1 }] : []),
  ];
}

export function findManner(matcher: Matcher, query: Query): Finding | undefined {
  const { clause } = query.main;
  const asksState =
    query.asks === 'degree' ||
    clause.copular ||
    query.line.clauses.some(({ verb }) => /^(be|feel|taste|look|turn)$/.test(verb));
  const terms = query.terms.filter(({ role }) => !asksState || role !== 'verb');
  return bestFinding(matcher.rank(query, terms), ({ told }) => {
    if (asksState) return qualities(matcher, query, told);
    return matcher.verbFit(query, told) >= SAME ? means(matcher, query, told) : [];
  });
}

export function findDeed(matcher: Matcher, query: Query): Finding | undefined {
  const { record } = matcher;
  const terms = query.terms.filter(({ role, word }) => role !== 'verb' && !/^(first|last|next)$/.test(word.lemma));
  const subject = query.main.clause.verb === 'happen';
  const isDeed = (told: Told): boolean =>
    !told.clause.copular &&
    !/^(have|be|say)$/.test(told.clause.verb) &&
    !deprelOf(told).startsWith('acl') &&
    (told.standing !== 'supposed' || query.main.standing === 'supposed');
  const anchored = query.anchor && matcher.locate(query.anchor.terms);
  const edge = query.terms.find(({ word }) => /^(first|last)$/.test(word.lemma))?.word.lemma;
  if (anchored || edge) {
    const isBackward = anchored ? query.anchor?.side === 'before' : edge === 'last';
    const [told] = record.told
      .filter(
        (each) =>
          each !== anchored &&
          isDeed(each) &&
          deprelOf(each) !== 'xcomp' &&
          terms.every(
            (term) =>
              term.role !== 'subject' ||
              matcher.within(term, each, (role) => Number(role === 'subject')) > 0.9 ||
              each.standing !== 'told',
          ) &&
          (terms.length === 0 || matcher.score(terms, each) >= 0.7),
      )
      .filter(({ moment }) => !anchored || (isBackward ? moment < anchored.moment : moment >= anchored.moment))
      .sort((a, b) => (a.moment - b.moment) * (isBackward ? -1 : 1));
    const lines = [...new Set([anchored?.line ?? told?.line, told?.line])];
    return told && { answer: [clauseText(told, { subject })], confidence: 0.7, lines };
  }
  const isChained = query.main.standing === 'supposed';
  // "What did he do?" with nothing more fits every clause.
  return bestFinding(matcher.rank(query, terms), ({ told }) => {
    const isRepeat =
      !isChained || deprelOf(told) === 'xcomp' ? matcher.isAsked(terms, told, told.clause.predicate) : true;
    return isDeed(told) && !isRepeat
      ? [{ answer: [clauseText(told, { subject })], fit: partsWith(told, 'subject').length > 0 ? 0.9 : 0.7 }]
      : [];
  });
}
