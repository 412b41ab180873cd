/** Invented text in which "crane" is a bird or a machine. */
export const BIRDS = [
  'The crane waded through the marsh and caught frogs with its long beak.',
  'A crane builds its nest in the marsh, where herons also breed.',
  'Each crane lays two eggs in a nest of reeds.',
  'Herons eat frogs, and the crane eats insects and seeds.',
  'The feathers of the crane are grey, and its beak is black.',
  'In autumn the crane migrates south in flocks with geese and herons.',
  'Foxes steal eggs from the nest of the crane.',
  'The chicks of a crane leave the nest and follow their parents through the marsh.',
  'A crane cleans its feathers with its beak before the flock flies away.',
  'Herons and cranes are wading birds of the marsh.',
];

export const MACHINES = [
  'The crane lifted steel beams onto the roof with a thick cable.',
  'A diesel engine drives the winch of the crane.',
  'The winch pulls the cable, and the crane raises the load.',
  'Workers hooked the container to the crane at the dock.',
  'The operator of the crane lowered the load onto a truck.',
  'A tower crane hoists concrete and steel beams at the building site.',
  'The cable of the crane snapped under the heavy load.',
  'The crane swung its boom and set the container on the truck.',
  'An electric motor turns the boom of the crane and its winch.',
  'The crane unloads each container from the cargo ship with a hook and a cable.',
];

export const CRANES = [
  ...BIRDS.map((text, at) => ({ id: `bird-${at}`, text })),
  ...MACHINES.map((text, at) => ({ id: `machine-${at}`, text })),
];

export const BEES = [
  'Die Biene sammelt Nektar und macht daraus Honig.',
  'Der Imker erntet den Honig, den die Bienen in den Waben lagern.',
  'Bienen bauen ihre Waben aus Wachs.',
  'Eine Biene findet den Nektar in einer Blüte.',
  'Der Imker hält seine Bienen in einem Kasten mit vielen Waben.',
];
