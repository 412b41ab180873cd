// The candidates of a third-person pronoun, and the features by which they are ranked.
import { mix } from '../../learn/ranker.js';
import type { Argument } from '../clause.js';
import { hashOf } from '../names/words.js';
import { agrees, genderFit } from './agreement.js';
import { type AntecedentChoice, bucket, KEY } from './choice.js';
import { type Entity, FORM, type Mention, ROLE } from './mention.js';
import { ANIMACY, type Nouns } from './nouns.js';
import { MAX_CLIMB, type PhraseReader } from './phrases.js';
import { type Preferences, slotOf } from './preferences.js';
import { CASE, PERSON, type Pronoun } from './pronouns.js';

const { min, max } = Math;

/** How many mentions back an antecedent may lie, and how many of those that agree are weighed. */
const WINDOW = 60;
const MAX_CANDIDATES = 15;
/** "Before she left, Ann…": how many mentions on a later antecedent may lie. */
const LOOKAHEAD = 10;
/** Paths between two words are told apart up to this many steps on either side. */
const MAX_PATH = 3;
/** The steps of selectional fit, in log-odds, and of topical cosine. Each one passed is a feature. */
const FIT_STEPS = [-3, -2, -1, 0, 0.5, 1.2, 2, 2.8];
const COSINE_STEPS = [0.1, 0.2, 0.3, 0.4, 0.55];

/** One pronoun in its sentence. */
export class Anaphor {
  /** The pronoun and the words above it, nearest first. */
  private readonly spine: number[] = [];

  private readonly parentArguments: readonly Argument[];
  /** The referents of its clause's subject and of its other arguments, from which a plain pronoun must differ. */
  private readonly subjects: Entity[] = [];
  private readonly coarguments: Entity[] = [];
  private readonly slot: number = -1;
  /** Its role and case together. */
  private readonly use: number;
  /** How its clause hangs on the next. */
  private readonly link: number;
  private readonly governor: number;
  private readonly governorRow: number;

  constructor(
    private readonly mention: Mention,
    private readonly pronoun: Pronoun,
    phrases: PhraseReader,
    private readonly nouns: Nouns,
    private readonly preferences: Preferences,
  ) {
    const { tokens, token, clause, governor } = mention;
    for (let at = token; at >= 0 && this.spine.length < MAX_CLIMB; at = tokens[at].head) this.spine.push(at);

    this.parentArguments = (clause && phrases.clauses[clause.parent]?.arguments.slice(0, WINDOW)) ?? [];
    for (const argument of clause?.arguments.slice(0, WINDOW) ?? []) {
      const entity = phrases.mentions[argument.head]?.entity;
      if (clause && argument.head === token) this.slot = preferences.row(slotOf(tokens, clause, argument));
      else if (entity) (argument.role === 'subject' ? this.subjects : this.coarguments).push(entity);
    }
    this.use = mention.role * 3 + pronoun.case;
    this.link = clause ? hashOf(tokens[clause.predicate].deprel) : 0;
    const word = governor < 0 ? undefined : nouns.describe(tokens[governor].lemma);
    this.governor = word?.hash ?? 0;
    this.governorRow = word?.topicRow ?? -1;
  }

  /** `mentions` are the document's, to the end of the pronoun's sentence. */
  choice(mentions: readonly Mention[]): AntecedentChoice {
    const { mention } = this;
    const { person } = this.pronoun;
    const candidates: Mention[] = [];
    const features: number[][] = [];
    const entities: Entity[] = [];
    let plurals = 0;
    for (let at = mention.order - 1; at >= max(0, mention.order - WINDOW) && candidates.length < MAX_CANDIDATES; at--) {
      const other = mentions[at];
      if (!agrees(person, other) || this.isExcluded(other)) continue;
      const repeated = entities.includes(other.entity);
      // The older mentions of a referent add little but cost.
      if (repeated && other.pronoun && other.sentence < mention.sentence - 1) continue;
      candidates.push(other);
      features.push(this.pairFeatures(other, repeated ? -1 : entities.length, plurals));
      if (!repeated) entities.push(other.entity);
      if (other.plural) plurals++;
    }
    for (let at = mention.order + 1; at < min(mentions.length, mention.order + LOOKAHEAD); at++) {
      const other = mentions[at];
      if (
        other.pronoun ||
        !other.noun ||
        !other.isSubject ||
        !this.spine.includes(other.governor) ||
        !agrees(person, other)
      )
        continue;
      candidates.push(other);
      features.push(this.pairFeatures(other, -2, plurals));
    }
    features.push(this.aloneFeatures(candidates, plurals));
    const key = person === PERSON.it ? KEY.it : person === PERSON.they ? KEY.they : KEY.personal;
    return { anaphor: mention, key, candidates, features, priors: candidates.map((other) => genderFit(person, other)) };
  }

  /** In "Tom saw him", "him" is not Tom. After "a lemon is a fruit", "it" is the lemon and not a fruit. */
  private isExcluded(other: Mention): boolean {
    if (other.classifies && agrees(this.pronoun.person, other.classifies)) return true;
    const { role, sentence, governor } = this.mention;
    if (this.pronoun.case !== CASE.plain || (role !== ROLE.object && role !== ROLE.indirect)) return false;
    return other.sentence === sentence && other.governor === governor && other.isSubject;
  }

  /** `rank` counts the nearer referents; it is -1 for a referent that has a nearer mention, and -2 for a later one. */
  private pairFeatures(other: Mention, rank: number, plurals: number): number[] {
    const { mention, use, pronoun } = this;
    const { entity, role, form, tokens, clause, governor } = other;
    const distance = rank === -2 ? 9 : min(5, mention.sentence - other.sentence);
    const near = min(distance, 2);
    const verb = governor < 0 ? 0 : hashOf(tokens[governor].lemma);
    const link = clause ? hashOf(tokens[clause.predicate].deprel) : 0;
    const isPronoun = Number(form === FORM.pronoun);
    const imperative = Number(mention.clause?.imperative ?? false) + 2 * Number(clause?.imperative ?? false);
    const bound = this.subjects.includes(entity) ? 1 : this.coarguments.includes(entity) ? 2 : 0;
    const quoted =
      other.quotation === mention.quotation ? 0 : 1 + Number(other.quotation > 0) + 2 * Number(mention.quotation > 0);
    const features = [
      mix(1, distance),
      mix(2, min(rank, 7)),
      mix(3, bucket(Math.abs(mention.order - other.order))),
      mix(4, role),
      mix(5, role * 16 + near),
      mix(mix(6, use), role * 2 + min(near, 1)),
      mix(7, role * 16 + other.outerRole),
      mix(mix(8, link), Number(other.isSubject) * 4 + near),
      mix(9, form),
      mix(10, form * 4 + near),
      mix(11, entity.animacy * 2 + Number(other.plural)),
      mix(12, (entity.animacy * 2 + isPronoun) * 64 + use),
      mix(13, entity.person === 0 ? 0 : 1 + isPronoun + 2 * Number(entity.person !== pronoun.person)),
      mix(16, bucket(min(entity.mentions, 12)) * 2 + isPronoun),
      mix(17, min(entity.subjects, 3) * 2 + Number(entity.named)),
      mix(18, Number(entity.first.sentence === 0) * 2 + Number(entity.first.isSubject)),
      mix(19, bound * 64 + use),
      mix(20, bound * 4 + pronoun.case),
      mix(21, quoted),
      mix(22, imperative * 16 + role),
      mix(mix(23, other.preposition), role),
      mix(mix(24, verb), role),
      mix(25, Number(verb === this.governor) * 2 + Number(role === mention.role)),
      mix(26, Number(other.plural) * 4 + min(plurals, 2)),
      mix(27, Number(other.narrowed) * 16 + role),
      mix(mix(28, this.governor), entity.animacy),
      mix(29, min(rank, 3) * 16 + role),
    ];
    if (mention.preposition) features.push(mix(mix(30, mention.preposition), other.preposition || role));
    this.addMeaning(features, entity);
    if (other.sentence === mention.sentence) this.addSyntax(features, other);
    return features;
  }

  /** Whether the referent is the kind of thing that the pronoun's verb takes: one peels potatoes, not bowls. */
  private addMeaning(features: number[], { noun, animacy }: Entity): void {
    if (!noun) return;
    features.push(mix(40, noun.lexname), mix(mix(41, noun.lexname), this.use), mix(42, noun.hash));
    if (animacy === ANIMACY.person && this.pronoun.person <= PERSON.she) return;
    if (this.slot >= 0 && noun.kindRow >= 0) {
      const fit = this.preferences.fit(this.slot, noun.kindRow);
      for (let step = 0; step < FIT_STEPS.length; step++) {
        if (FIT_STEPS[step] > 0 ? fit > FIT_STEPS[step] : fit < FIT_STEPS[step]) features.push(mix(43, step));
      }
    }
    const cosine = this.nouns.topics.cosine(this.governorRow, noun.topicRow);
    for (let step = 0; cosine > COSINE_STEPS[step]; step++) features.push(mix(44, step));
  }

  /** Where a candidate in the same sentence stands in the tree. */
  private addSyntax(features: number[], other: Mention): void {
    const { spine, use, link } = this;
    const { tokens, clause } = this.mention;
    let path = 0;
    let steps = 0;
    let at = other.token;
    for (; at >= 0 && steps < MAX_CLIMB && !spine.includes(at); at = tokens[at].head) {
      if (steps++ < MAX_PATH) path = mix(path, hashOf(tokens[at].deprel));
    }
    const height = spine.indexOf(at);
    const branch = height > 0 ? hashOf(tokens[spine[height - 1]].deprel) : 0;
    const below = min(steps, MAX_PATH + 1);
    const later = Number(other.token > this.mention.token);
    features.push(
      mix(50, (below * 8 + min(height, MAX_PATH + 1)) * 2 + later),
      mix(mix(51, path), mix(branch, later)),
      mix(mix(52, mix(path, branch)), mix(use, min(height, MAX_PATH))),
      mix(53, (below * 16 + other.role) * 4 + this.pronoun.case),
      mix(mix(54, below), use),
    );
    const above = this.parentArguments.find(({ head }) => head === other.token);
    if (!clause || !above) return;
    const role = hashOf(above.role);
    features.push(
      mix(mix(55, role), mix(link, use)),
      mix(mix(56, role), mix(hashOf(clause.marker), use)),
      mix(mix(57, role), mix(link, hashOf(tokens[clause.parent].lemma))),
    );
  }

  /** The signs that the pronoun stands for nothing, or for a whole event: "it is hard to say", "it seems that". */
  private aloneFeatures(candidates: readonly Mention[], plurals: number): number[] {
    const { mention, use, governor } = this;
    const { tokens, token, clause, sentence } = mention;
    const word = (at: number): number => (at >= 0 && at < tokens.length ? hashOf(tokens[at].lemma) : 0);
    const tag = tokens[mention.governor]?.upos ?? '';
    const features = [
      mix(60, use),
      mix(mix(61, use), governor),
      mix(mix(62, use), hashOf(tag)),
      mix(63, word(token + 1)),
      mix(mix(64, word(token + 1)), word(token + 2)),
      mix(65, word(token - 1)),
      mix(66, min(candidates.length, 4)),
      mix(67, min(plurals, 2)),
      mix(68, Number(mention.quotation > 0) * 2 + Number(clause?.imperative ?? false)),
      mix(69, candidates.length > 0 ? min(4, sentence - candidates[0].sentence) : -1),
      mix(mix(70, use), this.link),
    ];
    for (let at = token + 1; at < min(tokens.length, token + LOOKAHEAD); at++) {
      const { head, deprel, xpos } = tokens[at];
      if (head === mention.governor) features.push(mix(mix(71, hashOf(deprel)), hashOf(tag)));
      else if (deprel === 'mark' && tokens[head]?.head === mention.governor)
        features.push(mix(mix(72, hashOf(xpos)), hashOf(tag)));
    }
    return features;
  }
}
