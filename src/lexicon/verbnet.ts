import { readFileSync } from 'node:fs';
import { packagePath } from '../core/paths.js';
import type { Lexicon } from './lexicon.js';

export const VERBNET_PATH = packagePath('kb', 'models', 'verbnet.json');

/** One argument of a frame. */
export interface FrameSlot {
  position: 'subject' | 'object' | 'indirect' | 'complement' | 'oblique' | 'clause';
  role: string;
  /** For an oblique, the prepositions that may introduce it. Absent where VerbNet allows any of place or path. */
  prepositions?: string[];
}

export interface VerbFrame {
  slots: FrameSlot[];
}

export interface ThematicRole {
  name: string;
  /** Such as `+animate` or `-region`. A filler should meet one of those with a plus and none with a minus. */
  restrictions: string[];
  /** The PropBank label that most of the class's verbs give it. Empty for none. */
  label: string;
}

/** A class or subclass, with all that it inherits. */
export interface VerbClass {
  id: string;
  roles: ThematicRole[];
  frames: VerbFrame[];
  /** Each verb with the ids of the senses that it has in this class. */
  members: Record<string, string[]>;
}

export interface VerbNetTable {
  notice: string;
  classes: VerbClass[];
}

/** VerbNet 3.4 (Kipper et al. 2008), linked to the lexicon's senses. */
export class VerbNet {
  private readonly classesByVerb = new Map<string, VerbClass[]>();

  constructor(
    classes: readonly VerbClass[],
    private readonly lexicon: Lexicon,
  ) {
    for (const verbClass of classes) {
      for (const verb of Object.keys(verbClass.members))
        this.classesByVerb.set(verb, [...this.classesOfVerb(verb), verbClass]);
    }
  }

  static load(lexicon: Lexicon): VerbNet {
    const table: VerbNetTable = JSON.parse(readFileSync(VERBNET_PATH, 'utf8'));
    return new VerbNet(table.classes, lexicon);
  }

  classesOfVerb(verb: string): readonly VerbClass[] {
    return this.classesByVerb.get(verb) ?? [];
  }

  /**
   * The classes of a verb in one sense. Synonyms need not share their syntax (one gives but does not donate
   * somebody a book), so only the verb's own classes count. VerbNet's links to WordNet have gaps, which are
   * filled by the classes that hold a synonym, a close sense or a hypernym.
   */
  classesOfSense(verb: string, synset: number): readonly VerbClass[] {
    const { lexicon } = this;
    const classes = this.classesOfVerb(verb);
    if (synset < 0 || lexicon.senses(verb, 'v').length === 1) return classes;
    const id = lexicon.id(synset);
    const linked = classes.filter(({ members }) => members[verb].includes(id));
    if (linked.length > 0) return linked;
    const near = new Set(
      [synset, ...lexicon.related(synset, 'verbGroup'), ...lexicon.related(synset, 'hypernym')].map((each) =>
        lexicon.id(each),
      ),
    );
    return classes.filter(({ members }) => Object.values(members).some((ids) => ids.some((each) => near.has(each))));
  }
}
