import { TacitError } from '../core/errors.js';
import { RELATIONS } from '../core/relations.js';
import type { Term } from '../core/term.js';
import { detectLanguage, knownLanguage } from '../language/languages.js';
import { activityById, resolveActivity } from '../query/activities/activity.js';
import { durationOf } from '../query/activities/duration.js';
import { ACTIVITY_LISTS, synonymsOf } from '../query/activities/frame.js';
import { order } from '../query/activities/order.js';
import { activitiesWith } from '../query/activities/reverse.js';
import { describe } from '../query/describe.js';
import { senseInSentence } from '../query/disambiguate.js';
import { type Entry, oneOf, take, within } from '../query/entries.js';
import { evidenceOf, premisesOf } from '../query/evidence.js';
import { CONCEPT_SLOTS } from '../query/frames.js';
import { neighbourhood, path } from '../query/graph.js';
import type { Kb } from '../query/kb.js';
import { classesOf, factById } from '../query/kinds.js';
import { DEFAULT_PAGE_SIZE, pageOf } from '../query/paging.js';
import { related, relatedness } from '../query/related.js';
import { thingsWith } from '../query/reverse.js';
import { search } from '../query/search.js';
import { Selection } from '../query/selection.js';
import { domainAndRange, listRelations, statistics } from '../query/statistics.js';
import { suggest } from '../query/suggest.js';
import { compare } from '../query/things/compare.js';
import { conceptOfTerm, conceptsNamed, glossOf, resolveConcept, toConcept } from '../query/things/concept.js';
import { sentenceOf } from '../query/wording.js';
import type { Context, Resolvers } from './models.js';
import { analysisResolvers } from './tools/analysis.js';
import { discourseResolvers } from './tools/discourse.js';
import { extractionResolvers } from './tools/extraction.js';
import { patternsResolvers } from './tools/patterns.js';
import { topicsResolvers } from './tools/topics.js';

const MAX_BATCH = 1000;

type ListResolver<Owner> = (
  owner: Owner,
  args: { relation?: string | null; first?: number | null },
  context: Context,
) => Entry[];

function listResolvers<Name extends string, Owner>(
  lists: Record<Name, (kb: Kb, owner: Owner) => Entry[]>,
): Record<Name, ListResolver<Owner>> {
  const resolvers = {} as Record<Name, ListResolver<Owner>>;
  for (const name in lists) {
    resolvers[name] = (owner, { relation, first }, { kb, budget }) => {
      const only = relation ? oneOf('relation', relation, RELATIONS) : undefined;
      const entries = lists[name](kb, owner);
      budget.spendOnReading(entries.length);
      return budget.spendOn(take(only ? entries.filter(({ fact }) => fact.relation === only) : entries, first));
    };
  }
  return resolvers;
}

const termResolvers = {
  concept: (term: Term, _: unknown, { kb }: Context) => conceptOfTerm(kb, term),
  activity: ({ id }: Term, _: unknown, { kb }: Context) => activityById(kb, id),
};

const formResolvers = {
  state: ({ form }: Term) => (form?.kind === 'state' ? form : null),
  quantity: ({ form }: Term) => (form?.kind === 'quantity' ? form : null),
};

const listOf = <Item>(item?: Item | null): Item[] | undefined => (item ? [item] : undefined);

export const resolvers: Resolvers = {
  ...analysisResolvers,
  ...extractionResolvers,
  ...discourseResolvers,
  ...topicsResolvers,
  ...patternsResolvers,
  Query: {
    ...analysisResolvers.Query,
    ...extractionResolvers.Query,
    ...discourseResolvers.Query,
    ...topicsResolvers.Query,
    ...patternsResolvers.Query,
    concept: (_, { name }, { kb }) => resolveConcept(kb, name),
    concepts: (_, { names }, { kb, budget }) => {
      within('The number of names', names.length, 0, MAX_BATCH);
      return budget.spendOn(names).map((name) => resolveConcept(kb, name));
    },
    sense: (_, { word, sentence }, { kb }) => senseInSentence(kb, word, sentence),
    activity: (_, { name }, { kb }) => resolveActivity(kb, name),
    activities: (_, args, { kb, budget }) => budget.spendOn(take(activitiesWith(kb, args), args.first)),
    suggest: (_, { name, first }, { kb }) => suggest(kb, name, first),
    compare: (_, { a, b, dimension }, { kb }) => compare(kb, a, b, dimension),
    ask: async (_, { question, first }, { kb }) => (await import('../query/asking/ask.js')).ask(kb, question, first),
    judge: async (_, { statement }, { kb }) => (await import('../query/asking/judge.js')).judge(kb, statement),
    order: (_, { a, b }, { kb }) => order(kb, a, b),
    facts: (_, { relation, origin, source, ...args }, { kb, budget }) => {
      const filter = { ...args, relations: listOf(relation), origins: listOf(origin), sources: listOf(source) };
      const selection = new Selection(kb, filter);
      budget.spendOnReading(selection.effort(Math.max(1, args.first ?? DEFAULT_PAGE_SIZE)));
      return pageOf(selection, args);
    },
    fact: (_, { id }, { kb }) => factById(kb, String(id)),
    search: (_, { text, first }, { kb }) => search(kb, text, first),
    things: (_, args, { kb, budget }) => budget.spendOn(take(thingsWith(kb, args.with, args.relation), args.first)),
    related: (_, { names, first }, { kb }) => related(kb, names, first),
    relatedness: (_, { a, b }, { kb }) => relatedness(kb, a, b),
    neighbourhood: (_, args, { kb }) => neighbourhood(kb, args.names, args),
    path: (_, args, { kb }) => path(kb, args.from, args.to, args),
    sentences: (_, { names, first }, { kb }) => describe(kb, names, first),
    relations: (_, __, { kb }) => listRelations(kb),
    relation: (_, { name }, { kb }) => listRelations(kb).find((relation) => relation.name === name),
    statistics: (_, __, { kb }) => statistics(kb),
    story: async (_, { text, questions, pronouns, lang, ...setting }, { kb, signal }) => {
      if (knownLanguage(lang ?? detectLanguage(text)) !== 'en')
        throw new TacitError('BAD_INPUT', 'Stories must be in English. If this one is, give "en" as its "lang"');
      const { readStory } = await import('../story/story.js');
      return readStory(text, { questions, pronouns, setting, signal }, kb);
    },
  },
  Concept: {
    ...listResolvers(CONCEPT_SLOTS),
    gloss: (concept, _, { kb }) => glossOf(kb, concept),
    senseKey: ({ name, synset }, _, { kb: { lexicon } }) =>
      synset < 0 ? null : lexicon.senseKey(name, synset) || lexicon.senseKey(lexicon.lemmas(synset)[0], synset),
    coined: ({ synset }) => synset < 0,
    lemmas: ({ name, synset }, _, { kb }) => (synset < 0 ? [name] : kb.lexicon.lemmas(synset)),
    senses: ({ name }, _, { kb, budget }) => budget.spendOn(conceptsNamed(kb, name)),
    ancestors: (concept, { first }, { kb, budget }) =>
      budget.spendOn(take([...classesOf(kb, concept)], first)).map((ancestor) => toConcept(kb, ancestor)),
  },
  Activity: {
    ...listResolvers(ACTIVITY_LISTS),
    plan: (activity, _, { kb, budget }) => budget.spendOn(ACTIVITY_LISTS.plan(kb, activity)),
    arguments: ({ form }) => form?.arguments ?? [],
    synonyms: (activity, _, { kb }) => synonymsOf(kb, activity),
    duration: (activity, _, { kb }) => durationOf(kb, activity),
    visuals: ({ visuals }, { first }) => take(visuals, first),
  },
  Entry: { ...termResolvers, ...formResolvers, inferred: ({ fact }) => fact.origin === 'inferred' },
  Term: { ...termResolvers, ...formResolvers },
  Match: termResolvers,
  Usage: termResolvers,
  Fact: {
    evidence: (fact, _, { kb }) => evidenceOf(kb, fact),
    premises: (fact, _, { kb, budget }) => budget.spendOn(premisesOf(kb, fact)),
    sentence: (fact, _, { kb }) => sentenceOf(kb, fact),
  },
  Relation: {
    domain: ({ name }, { first }, { kb, budget }) => budget.spendOn(take(domainAndRange(kb, name).domain, first)),
    range: ({ name }, { first }, { kb, budget }) => budget.spendOn(take(domainAndRange(kb, name).range, first)),
  },
};
