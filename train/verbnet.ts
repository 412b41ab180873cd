/** Compiles VerbNet's classes, without their example sentences. Usage: node dist/train/verbnet.js DATA */
import { writeFileSync } from 'node:fs';
import type { XmlElement } from '@rgrove/parse-xml';
import { ensure } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { type ThematicRole, VERBNET_PATH, type VerbClass } from '../src/lexicon/verbnet.js';
import { dataPath, readJsonLines } from './data.js';
import { frameOf, readClasses, readLicence, roleName, select } from './verbnet-xml.js';

interface Roleset {
  roles: { n: string; vn: [verbClass: string, role: string][] }[];
}

const lexicon = loadLexicon();

/** A subclass and its parent share the name before the number, and PropBank spells `Co-Agent` as `co_agent`. */
const linkKey = (verbClass: string, role: string): string =>
  `${/^.*?-[\d.]+/.exec(verbClass)?.[0]} ${role.toLowerCase().replace('-', '_')}`;

function propbankVotes(): Map<string, string[]> {
  const votes = new Map<string, string[]>();
  for (const { n, vn } of readJsonLines<Roleset>(dataPath('annotated', 'roles', 'propbank-frames.jsonl.gz')).flatMap(
    ({ roles }) => roles,
  )) {
    if (!/^\d$/.test(n)) continue;
    for (const key of vn.map((link) => linkKey(...link))) ensure(votes, key, () => []).push(`ARG${n}`);
  }
  return votes;
}

const votes = propbankVotes();

function commonest(labels: string[]): string {
  const countOf = (label: string): number => labels.filter((other) => other === label).length;
  return [...new Set(labels)].sort((a, b) => countOf(b) - countOf(a) || compareText(a, b))[0] ?? '';
}

function restrictionsOf(element: XmlElement): string[] {
  return select(element, '*').flatMap((child) =>
    child.name === 'SELRESTR' ? [child.attributes.Value + child.attributes.type] : restrictionsOf(child),
  );
}

/** A member's sense keys lack their last two fields, and a doubtful one has a question mark. */
function senseIds(keys: string): string[] {
  const synsets = (keys.match(/[^\s?]+/g) ?? []).map((key) => lexicon.byKey(`${key}::`));
  return synsets.filter((synset) => synset >= 0).map((synset) => lexicon.id(synset));
}

function classesOf(element: XmlElement, parent?: VerbClass): VerbClass[] {
  const id = element.attributes.ID;
  const own = select(element, 'THEMROLES', 'THEMROLE').map((role): ThematicRole => {
    const name = roleName(role.attributes.type);
    const stated = restrictionsOf(role);
    // A subclass that adds "she cut herself" still lets her cut the bread.
    const inherited = stated.includes('+refl') ? parent?.roles.find((other) => other.name === name) : undefined;
    return {
      name,
      restrictions: inherited?.restrictions ?? stated,
      label: commonest(votes.get(linkKey(id, name)) ?? []),
    };
  });
  const frames = [...(parent?.frames ?? []), ...select(element, 'FRAMES', 'FRAME', 'SYNTAX').map(frameOf)];
  const verbClass: VerbClass = {
    id,
    roles: [...new Map([...(parent?.roles ?? []), ...own].map((role) => [role.name, role])).values()],
    frames: [...new Map(frames.map((frame) => [JSON.stringify(frame), frame])).values()],
    members: Object.fromEntries(
      select(element, 'MEMBERS', 'MEMBER').map(({ attributes }) => [
        attributes.name.replaceAll('_', ' '),
        senseIds(attributes.wn ?? ''),
      ]),
    ),
  };
  return [
    verbClass,
    ...select(element, 'SUBCLASSES', 'VNSUBCLASS').flatMap((subclass) => classesOf(subclass, verbClass)),
  ];
}

const classes = readClasses()
  .flatMap((root) => classesOf(root))
  .filter(({ members }) => Object.keys(members).length > 0)
  .sort((a, b) => compareText(a.id, b.id));
const notice = `${readLicence()}\n\nThe labels of roles are counted from the PropBank frame files (CC BY-SA 4.0).`;
// A line for each class keeps changes readable.
writeFileSync(
  VERBNET_PATH,
  `{"notice":${JSON.stringify(notice)},"classes":[\n${classes.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`,
);
console.error(`Wrote ${classes.length} classes to ${VERBNET_PATH}`);
