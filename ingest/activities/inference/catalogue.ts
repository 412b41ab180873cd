import { activityTerm } from '../../../src/core/activity.js';
import { addCount } from '../../../src/core/collections.js';
import type { Term } from '../../../src/core/fact.js';
import { type ActivityParts, activityName } from '../../../src/lexicon/activity-phrase.js';
import type { Counts, Tally } from '../../mining/miner.js';

/** Text names ever more activities, most of them once. Past this many, a KB keeps the best attested. */
const MAX_ACTIVITIES = 55_000;

/** With no more activities than this, a KB can afford to use every scrap of evidence. */
const SMALL = 3000;
/** In a larger one, what fewer documents mention gets only what they state. */
const WORTH_GUESSING = 3;

export interface Activity extends ActivityParts {
  /** Its place in the catalogue. */
  number: number;
  term: Term;
  /** Its `subjectSenses` are the verb's. */
  mentions: Tally;
}

/** A mention in an account of a routine weighs as much as several elsewhere. */
const attestation = ({ documents, weight }: Tally): number => Math.max(documents, Math.round(weight));

const frameOf = ({ verb, link, object }: ActivityParts): string => `${verb}|${link}|${object !== ''}`;

export class Catalogue {
  readonly activities: Activity[] = [];
  /** Documents, by verb and by each verb's frames. */
  private readonly usage = new Map<string, number>();
  private readonly byName = new Map<string, Activity>();

  /** `complete` says that no activity was left out. */
  private constructor(readonly complete: boolean) {}

  static async read(counts: Counts): Promise<Catalogue> {
    const supports: number[] = [];
    await counts.scan('mention', (mentions) => supports.push(attestation(mentions)));
    const firstLeftOut =
      Float64Array.from(supports)
        .sort()
        .at(-MAX_ACTIVITIES - 1) ?? 0;
    const catalogue = new Catalogue(firstLeftOut === 0);
    await counts.scan('mention', (mentions) => attestation(mentions) > firstLeftOut && catalogue.add(mentions));
    return catalogue;
  }

  find(name: string): Activity | undefined {
    return this.byName.get(name);
  }

  get small(): boolean {
    return this.activities.length <= SMALL;
  }

  isWorthGuessing({ mentions }: Activity): boolean {
    return this.small || attestation(mentions) >= WORTH_GUESSING;
  }

  /** How usual it is for the verb to have this link, and an object or none. Low for a misparse such as "come girl". */
  frameShare(activity: Activity): number {
    return (this.usage.get(frameOf(activity)) ?? 0) / (this.usage.get(activity.verb) ?? 1);
  }

  private add(mentions: Tally): void {
    const { subject: verb, detail: link, object } = mentions;
    const name = activityName({ verb, link, object });
    if (this.byName.has(name)) return;
    const activity = { verb, link, object, number: this.activities.length, term: activityTerm(name), mentions };
    this.activities.push(activity);
    this.byName.set(name, activity);
    for (const key of [verb, frameOf(activity)]) addCount(this.usage, key, mentions.documents);
  }
}
