/** Compiles VerbNet's classes, without their example sentences. Usage: node dist/train/verbnet.js DATA */
import { writeFileSync } from 'node:fs';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { compareText } from '../src/core/fact.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import {
  type FrameSlot,
  type ThematicRole,
  VERBNET_PATH,
  type VerbClass,
  type VerbFrame,
} from '../src/lexicon/verbnet.js';
import { readArchive } from './archive.js';
import { dataPath, readJsonLines } from './data.js';

interface Roleset {
  roles: { n: string; vn: [verbClass: string, role: string][] }[];
}

const CLAUSAL = /sentential|_comp$|_inf$|_ing$|_extract$|quotation|tensed_that|to_be|small_clause/;

const lexicon = loadLexicon();

/** The elements at the end of a path of names. `*` is any name. */
function select(from: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) =>
      found.flatMap(({ children }) =>
        children.filter(
          (child): child is XmlElement => child instanceof XmlElement && (name === '*' || child.name === name),
        ),
      ),
    [from],
  );
}

/** `?Theme` marks a role that may go unsaid, and some names carry stray spaces. */
const roleName = (text: string): string => text.replace('?', '').trim();

/** A subclass and its parent share the name before the number, and PropBank spells `Co-Agent` as `co_agent`. */
const linkKey = (verbClass: string, role: string): string =>
  `${/^.*?-[\d.]+/.exec(verbClass)?.[0]} ${role.toLowerCase().replace('-', '_')}`;

function propbankVotes(): Map<string, string[]> {
  const votes = new Map<string, string[]>();
  for (const { n, vn } of readJsonLines<Roleset>(dataPath('annotated', 'roles', 'propbank-frames.jsonl.gz')).flatMap(
    ({ roles }) => roles,
  )) {
    if (!/^\d$/.test(n)) continue;
    for (const key of vn.map((link) => linkKey(...link))) votes.set(key, [...(votes.get(key) ?? []), `ARG${n}`]);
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

function frameOf(syntax: XmlElement): VerbFrame {
  const slots: FrameSlot[] = [];
  const parts = select(syntax, '*');
  const verb = parts.findIndex(({ name }) => name === 'VERB');
  parts.forEach((part, at) => {
    if (part.name !== 'NP') return;
    const role = roleName(part.attributes.value);
    const marks = select(part, 'SYNRESTRS', 'SYNRESTR')
      .filter(({ attributes }) => attributes.Value === '+')
      .map(({ attributes }) => attributes.type);
    const before = parts[at - 1];
    const object = slots.find(({ position }) => position === 'object');
    if (before?.name === 'PREP' || marks.includes('adv_loc')) {
      const listed = before?.name === 'PREP' ? before.attributes.value?.match(/[a-z_]+/g) : undefined;
      slots.push({ position: 'oblique', role, prepositions: listed?.map((word) => word.replaceAll('_', ' ')) });
    } else if (at < verb) slots.push({ position: 'subject', role });
    else if (marks.some((mark) => CLAUSAL.test(mark))) slots.push({ position: 'clause', role });
    else if (object && /Attribute|Result/.test(role)) slots.push({ position: 'complement', role });
    else {
      // Of two bare noun phrases, the first is the indirect object.
      if (object) object.position = 'indirect';
      slots.push({ position: 'object', role });
    }
  });
  return { slots };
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

const files =
  readArchive(dataPath('annotated', 'roles', 'verbnet-3.4.tar.gz')).match(/<VNCLASS\b.*?<\/VNCLASS>/gs) ?? [];
const classes = files
  .flatMap((file) => classesOf(parseXml(file).root as XmlElement))
  .filter(({ members }) => Object.keys(members).length > 0)
  .sort((a, b) => compareText(a.id, b.id));
const licence = readArchive(dataPath('annotated', 'lexicon', 'licence-notices.tar.gz'), 'licence-notices/verbnet.txt');
const notice = `${licence.trim()}\n\nThe labels of roles are counted from the PropBank frame files (CC BY-SA 4.0).`;
// A line for each class keeps changes readable.
writeFileSync(
  VERBNET_PATH,
  `{"notice":${JSON.stringify(notice)},"classes":[\n${classes.map((each) => JSON.stringify(each)).join(',\n')}\n]}\n`,
);
console.error(`Wrote ${classes.length} classes to ${VERBNET_PATH}`);
