import { activityTerm } from '../../../src/core/activity.js';
import type { Term } from '../../../src/core/fact.js';
import { type ActivityParts, activityName } from '../../../src/lexicon/activity-phrase.js';
import type { Counts, Tally } from '../../mining/miner.js';
import { ensure } from './tables.js';

/** Text names ever more activities, most of them once. Past this many, a KB keeps the best attested. */
export const MAX_ACTIVITIES = 50_000;

export interface Activity extends ActivityParts {
  /** Its place in the catalogue. */
  number: number;
  term: Term;
  /** Its `subjectSenses` are the verb's. */
  mentions: Tally;
}

const frameOf = ({ verb, link, object }: ActivityParts): string => `${verb}|${link}|${object !== ''}`;

export class Catalogue {
  readonly activities: Activity[] = [];
  /** Documents, by verb and by each verb's frames. */
  private readonly usage = new Map<string, number>();
  private readonly frameShares = new Map<Activity, number>();
  private readonly byName = new Map<string, Activity>();

  /** `complete` says that no activity was left out. */
  private constructor(readonly complete: boolean) {}

  static async read(counts: Counts): Promise<Catalogue> {
    const supports: number[] = [];
    await counts.scan('mention', ({ documents }) => supports.push(documents));
    const firstLeftOut =
      Int32Array.from(supports)
        .sort()
        .at(-MAX_ACTIVITIES - 1) ?? 0;
    const catalogue = new Catalogue(firstLeftOut === 0);
    await counts.scan('mention', (mentions) => catalogue.add(mentions), { minDocuments: firstLeftOut + 1 });
    return catalogue;
  }

  find(name: string): Activity | undefined {
    return this.byName.get(name);
  }

  /** How usual it is for the verb to have this link, and an object or none. Low for a misparse such as "come girl". */
  frameShare(activity: Activity): number {
    return ensure(
      this.frameShares,
      activity,
      () => (this.usage.get(frameOf(activity)) ?? 0) / (this.usage.get(activity.verb) ?? 1),
    );
  }

  private add(mentions: Tally): void {
    const { subject: verb, detail: link, object } = mentions;
    const name = activityName({ verb, link, object });
    if (this.byName.has(name)) return;
    const activity = { verb, link, object, number: this.activities.length, term: activityTerm(name), mentions };
    this.activities.push(activity);
    this.byName.set(name, activity);
    for (const key of [verb, frameOf(activity)]) this.usage.set(key, (this.usage.get(key) ?? 0) + mentions.documents);
  }
}
