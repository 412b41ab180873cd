// Answers "why" from the story's causal and purpose links, and else from what it tells just before.
import { wordSet } from '../../core/collections.js';
import { linksOf } from '../../language/discourse/links.js';
import { loadVectors } from '../../learn/vectors.js';
import { informativeness } from '../../lexicon/affinity.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { bestFinding, type Finding, type Offer } from './finding.js';
import type { Matcher } from './matching.js';
import { clauseText, subtree, textOf } from './phrases.js';
import type { Query } from './query.js';
import type { StoryRecord, Told } from './record.js';
import { deprelOf } from './statement.js';

const CAUSE = /^(because|since|as|for|cause|in case)$/;
const PURPOSE = /^(to|in order to|so that|so|so as to|in order)$/;
const CAUSE_PHRASE = /^(because of|due to|thanks to|owing to)$/;
const RESULT = /^(so|therefore|thus|consequently|hence)$/;
const MOTIVES = wordSet('want need hope wish like love hate notice realize realise forget run plan');
/** What a clause counts for as a reason, from one that has nothing to do with the deed upwards. */
const BEARING = { least: 0.8, range: 0.6 };
const SEQUENCE = 'The story gives no reason outright, but tells this beside it.';

/** Whether a clause is brought in as the result of what went before: "so she left", "that is why she left". */
function isResult({ line, clause }: Told): boolean {
  const { tokens, tree } = line;
  const opens = tree.dependents[clause.predicate].some(
    (word) =>
      word < clause.predicate &&
      RESULT.test(tokens[word].lemma) &&
      tokens[word + 1].upos !== 'ADJ' &&
      tokens[word + 1].lemma !== 'that',
  );
  return (
    (opens && clause.modal === '') || /^(That|This)(['’]s| is| was) why|^(Because of th|As a result)/.test(line.text)
  );
}

/** A want, a lack or a state, which is what people give as reasons. */
function motiveFit({ line, clause }: Told): number {
  if (MOTIVES.has(clause.verb)) return 1;
  if (clause.negated || (clause.copular && line.tokens[clause.predicate].upos === 'ADJ')) return 0.95;
  return clause.tense === 'pastPerfect' || clause.copular || clause.verb === 'have' ? 0.88 : 0.75;
}

function statedReasons(record: StoryRecord, told: Told, isOwn = true): Offer[] {
  const { line, clause } = told;
  const offer = (each: Told, fit: number): Offer => ({
    answer: [clauseText(each, { joined: each.clause.marker !== '' })],
    fit,
    line: each.line,
  });
  const linked = linksOf(line.tree, line.clauses).filter(({ senses }) => senses[0] === 'Contingency.Cause.Reason');
  const inner = record.childrenOf(told).flatMap((child) => {
    const { marker, modal, predicate } = child.clause;
    if (CAUSE.test(marker))
      return [
        offer(
          child,
          marker !== 'as' ||
            child.clause.copular ||
            (predicate > clause.predicate && linked.some((link) => link.clause === child.clause))
            ? 1.15
            : 0.5,
        ),
      ];
    if (
      /^so\b/.test(marker) ||
      (modal !== '' &&
        /\bso\b/.test(
          line.tokens
            .slice(clause.predicate, predicate)
            .map(({ form }) => form)
            .join(' '),
        ))
    )
      return modal !== '' || marker === 'so that' ? [offer(child, 1.05)] : [];
    if (!PURPOSE.test(marker)) return [];
    const isComplement = deprelOf(child) === 'xcomp' && !/^(go|come|use|stop|run)$/.test(clause.verb);
    return isComplement || (marker === 'to' && (clause.copular || line.tokens[predicate].xpos !== 'VB'))
      ? []
      : [offer(child, deprelOf(child) === 'acl' ? 0.9 : 1.05)];
  });
  const phrases = told.parts
    .filter(
      ({ preposition, head }) =>
        CAUSE_PHRASE.test(preposition) ||
        (preposition === 'for' &&
          isOwn &&
          !line.tokens[head].ner.endsWith('TIME') &&
          !/^(while|time|me|I|it|he|she|they)$/.test(line.tokens[head].lemma)),
    )
    .filter(({ head }) => !/^(this|that|it)$/.test(line.tokens[head].lemma) && head !== clause.predicate)
    .map(({ head, preposition }) => ({
      answer: [textOf(line, subtree(line, head))],
      fit: preposition === 'for' ? 0.8 : 1.15,
    }));
  const before = causesBefore(record, told);
  const next = record
    .beside(told, 1)
    .filter(
      (each) =>
        /^(Because[^,]*$|(This|That|It) (is|was) because)/.test(each.line.text) && each.clause.marker === 'because',
    );
  return [
    ...inner,
    ...phrases,
    ...(isResult(told) ? before.map((each, at) => offer(each, (1.1 - at / 20) * Math.max(0.9, motiveFit(each)))) : []),
    ...next.map((each) => offer(each, 0.9)),
  ];
}

/** The main clauses that are told just before one, the nearest first. */
function causesBefore(record: StoryRecord, told: Told): Told[] {
  const isMain = (each: Told): boolean =>
    !/^(xcomp|acl|ccomp|csubj)/.test(deprelOf(each)) && !PURPOSE.test(each.clause.marker);
  const own = record.of(told.line).filter((each) => each.clause.predicate < told.clause.predicate && isMain(each));
  return (own.length > 0 ? own : record.beside(told, -1).filter(isMain)).toReversed();
}

function presumedReasons(matcher: Matcher, query: Query, told: Told): Offer[] {
  const { record } = matcher;
  const isContrast = (each: Told): boolean =>
    each.line.tokens[each.line.tree.child(each.clause.predicate, 'cc')]?.lemma === 'but';
  const failed = query.negated ? record.of(told.line).filter((each) => each !== told && isContrast(each)) : [];
  const moment = record.childrenOf(told).filter(({ clause }) => /^(when|after)$/.test(clause.marker));
  const isMain = (each: Told): boolean =>
    !/^(xcomp|acl)/.test(deprelOf(each)) && each.clause.verb !== 'say' && each.clause.context !== 'question';
  const own = record.of(told.line).filter((each) => each.clause.predicate < told.clause.predicate);
  const fits: [Told[], number][] = [
    [moment, 0.85],
    [own, 0.8],
    [record.beside(told, -1), 0.75],
    [record.beside(told, -2), 0.66],
    [record.beside(told, -3), 0.6],
    [record.beside(told, 1), 0.66],
  ];
  const offer = (each: Told, fit: number): Offer => ({
    answer: [clauseText(each)],
    fit: fit * motiveFit(each),
    line: each.line,
    presumption: SEQUENCE,
  });
  return [
    ...failed.map((each) => offer(each, 1.4)),
    ...fits.flatMap(([clauses, fit]) =>
      clauses.filter(isMain).map((each) => offer(each, fit * (BEARING.least + BEARING.range * bearing(query, each)))),
    ),
  ];
}

/** How much a clause has to do with what is asked about, by the closest of their words that differ. */
function bearing({ terms }: Query, { line, roles }: Told): number {
  const vectors = loadVectors();
  const asked = terms.filter(({ word }) => word.pos && !LIGHT_VERBS.has(word.lemma)).map(({ word }) => word.lemma);
  const told = [...roles.keys()]
    .map((word) => line.tokens[word])
    .filter(({ upos, lemma }) => /^(NOUN|VERB|ADJ)$/.test(upos) && !asked.includes(lemma) && !LIGHT_VERBS.has(lemma));
  return Math.max(
    0,
    ...told.flatMap(({ lemma }) =>
      asked.map((word) => vectors.cosine(vectors.row(word), vectors.row(lemma)) * Math.sqrt(informativeness(lemma))),
    ),
  );
}

export function findReason(matcher: Matcher, query: Query): Finding | undefined {
  const { record } = matcher;
  const content = query.terms.filter(({ role }) => role !== 'subject');
  return bestFinding(matcher.rank(query), ({ told }) => {
    // The reason for "wanted to go" is one for going, and that for "washed and dried it" is one for both.
    const parent = /^(xcomp|conj|ccomp)$/.test(deprelOf(told)) ? record.parentOf(told) : undefined;
    const joined = record
      .childrenOf(told)
      .filter((child) => /^(xcomp|conj)$/.test(deprelOf(child)) && !isResult(child));
    const shared = [...(parent ? [parent] : []), ...joined]
      .flatMap((each) => statedReasons(record, each, false))
      .map((offer) => ({ ...offer, fit: offer.fit * 0.88 }));
    const repeats = (text: string): boolean =>
      content.length > 0 && content.every(({ word }) => text.toLowerCase().includes(word.lemma));
    return [...statedReasons(record, told), ...shared, ...presumedReasons(matcher, query, told)].filter(
      ({ answer: [text] }) => text !== clauseText(told) && !repeats(text),
    );
  });
}
