import { UndirectedGraph } from 'graphology';
import { ensure } from '../../../src/core/collections.js';
import { louvainCommunities } from '../../../src/learn/louvain.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { areOpposites } from '../../../src/lexicon/opposite-activities.js';
import type { Activity } from './catalogue.js';

export interface Synonymy {
  a: Activity;
  b: Activity;
  probability: number;
}

/** Synonymy does not carry far, so a member must be tied to at least this share of its synset. */
const MIN_TIED = 0.5;

/**
 * Groups near-synonyms into activity synsets with Louvain, and splits the loose ones.
 * Gives each member's synset, commonest first.
 */
export function findSynsets(pairs: readonly Synonymy[], lexicon: Lexicon): Map<Activity, Activity[]> {
  const graph = new UndirectedGraph<{ activity: Activity }>();
  for (const { a, b, probability } of pairs) {
    for (const activity of [a, b]) graph.mergeNode(activity.number, { activity });
    graph.mergeEdge(a.number, b.number, { weight: probability });
  }
  const communities = new Map<number, Activity[]>();
  for (const [node, community] of louvainCommunities(graph)) {
    ensure(communities, community, () => []).push(graph.getNodeAttribute(node, 'activity'));
  }
  const synsets = new Map<Activity, Activity[]>();
  for (const members of communities.values()) {
    const groups: Activity[][] = [];
    for (const member of members.sort((a, b) => b.mentions.documents - a.mentions.documents)) {
      const fits = (group: Activity[]): boolean =>
        group.filter(({ number }) => graph.hasEdge(number, member.number)).length >= MIN_TIED * group.length &&
        !group.some((other) => areOpposites(lexicon, member, other));
      const group = groups.find(fits) ?? groups[groups.push([]) - 1];
      group.push(member);
      synsets.set(member, group);
    }
  }
  return synsets;
}
