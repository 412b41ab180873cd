import { addressOf } from '../core/address.js';

const ENGLISH =
  'Marta Lind opened a bakery in Lisbon last spring. She sells bread and cakes, but the oven broke because a mouse had chewed the cable. If the bank lends her money, she will buy a new one.';
const REPORT =
  'After the river rose, the council closed the bridge. Although the rain has stopped, drivers must wait until engineers have checked it.';
const GERMAN =
  'Die Bäckerin hat im Mai einen Laden in Bremen eröffnet. Sie sagt, dass der Ofen nicht funktioniert. Deshalb ruft sie den Hersteller an.';

export const TEXTS = {
  'A bakery': addressOf('text', { text: ENGLISH }),
  'A flood': addressOf('text', { text: REPORT, show: 'discourse' }),
  'In German': addressOf('text', { text: GERMAN, show: 'relations' }),
};
