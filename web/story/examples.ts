import { addressOf } from '../core/address.js';

const story = (text: string, ...ask: string[]): string => addressOf('story', { text, ask });

export const STORIES = {
  'An untold event': story(
    'The trunk was closed, and a quilt was in it. Later Mia took the quilt out of the trunk. She carried it to the porch.',
    'Where is the quilt?',
    'Was the trunk opened?',
    'Mia is in the trunk.',
  ),
  'Who has what': story(
    'Omar bought a lamp from Greta. He put the lamp in a box. Then he gave the box to Ines, and she went to the attic.',
    'Where is the lamp?',
    'Who has the box?',
    'Did Greta sell the lamp?',
  ),
  'A contradiction': story(
    'Noor was in the cellar all night. Noor was in the garden all night. In the morning she went to the bakery.',
    'Where is Noor?',
  ),
};
