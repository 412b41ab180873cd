/** Reads VerbNet's XML files. */
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { FrameSlot, VerbFrame } from '../src/lexicon/verbnet.js';
import { readArchive } from './archive.js';
import { dataPath } from './data.js';

const CLAUSAL = /sentential|_comp$|_inf$|_ing$|_extract$|quotation|tensed_that|to_be|small_clause/;

/** The elements at the end of a path of names. `*` is any name. */
export function select(from: XmlElement, ...path: string[]): XmlElement[] {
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
export const roleName = (text: string): string => text.replace('?', '').trim();

export function frameOf(syntax: XmlElement): VerbFrame {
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

/** The top-level classes. */
export function readClasses(): XmlElement[] {
  const files = readArchive(dataPath('annotated', 'roles', 'verbnet-3.4.tar.gz')).match(/<VNCLASS\b.*?<\/VNCLASS>/gs);
  return (files ?? []).map((file) => parseXml(file).root as XmlElement);
}

export function readLicence(): string {
  return readArchive(dataPath('annotated', 'lexicon', 'licence-notices.tar.gz'), 'licence-notices/verbnet.txt').trim();
}
