import { addressOf } from '../core/address.js';

const ENGLISH =
  'Marta Lind opened a bakery in Lisbon last spring. She sells bread and cakes, but the oven broke because a mouse had chewed the cable. If the bank lends her money, she will buy a new one.';
const GERMAN =
  'Die Bäckerin hat im Mai einen Laden in Bremen eröffnet. Sie sagt, dass der Ofen nicht funktioniert. Deshalb ruft sie den Hersteller an.';

export const TEXTS = {
  Senses: addressOf('text', { text: ENGLISH }),
  Relations: addressOf('text', { text: ENGLISH, show: 'relations' }),
  Discourse: addressOf('text', { text: ENGLISH, show: 'discourse' }),
  German: addressOf('text', { text: GERMAN, show: 'relations' }),
};
