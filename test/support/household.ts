/** A small invented KB with every kind of term, slot and origin. */
import { recordOf } from '../../src/core/activity.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { coinedTerm, quantityTerm } from '../../src/core/term.js';
import { fact } from './kb.js';
import { adjective, doing, minutes, state, thing } from './terms.js';

const washing = doing('wash dish');
const spudger = coinedTerm('spudger', 'tool.n.01');
const halfKilo = quantityTerm(0.5, 0.5, 'kg');
const pointer = { source: 'notes', document: 'row 1', text: null };

const facts = [
  fact(washing, 'hasAgent', thing('waiter'), 0.8),
  fact(washing, 'hasInstrument', thing('soap'), 0.9),
  fact(washing, 'hasParticipant', thing('grease'), 0.7),
  fact(washing, 'hasPrecondition', state('property', 'dish', adjective('dirty')), 0.9),
  fact(washing, 'hasEffect', state('property', 'dish', adjective('clean')), 0.95, { rule: 'afterwards' }),
  fact(washing, 'hasGoal', doing('kill germ'), 0.7),
  fact(washing, 'hasDuration', minutes(10, 30), 0.9),
  fact(washing, 'hasStep', doing('scrub dish'), 0.9, { position: 0.5 }),
  fact(washing, 'hasStep', doing('rinse dish'), 0.8, { position: 1 }),
  fact(washing, 'hasStep', doing('fill sink'), 0.7, { position: 0 }),
  fact(doing('fry egg'), 'hasEffect', state('property', 'pan', adjective('clean'), { negated: true }), 0.7),
  fact(doing('ride bus'), 'hasPrecondition', state('possession', null, thing('ticket')), 0.9, {
    origin: 'imported',
    evidence: [
      pointer,
      { ...pointer, link: 'https://example.org/ticket', licence: 'cc:by/4.0' },
      { source: 'notes', document: 'd2', text: 'Buy a ticket first.' },
    ],
  }),
  fact(spudger, 'isA', 'tool.n.01', 0.9),
  fact(spudger, 'usedFor', doing('open phone'), 0.9),
  fact('knife.n.01', 'usedFor', doing('cut bread'), 0.9),
  fact('scissors.n.01', 'usedFor', doing('cut paper'), 0.8),
  fact('milk.n.01', 'atLocation', 'refrigerator.n.01', 0.9),
  fact('hammer.n.02', 'hasMeasure', halfKilo, 0.9, { dimension: 'weight' }),
  fact('pigeon.n.01', 'hasMeasure', halfKilo, 0.9, { dimension: 'weight' }),
  fact('hammer.n.02', 'exceeds', 'pigeon.n.01', 0.9, { dimension: 'hardness' }),
];

const activities = facts.flatMap(({ subject }) => {
  const record = recordOf(subject, 1);
  return record ? [[subject.id, record] as const] : [];
});

export const HOUSEHOLD: Knowledge = { facts, tables: { activities: new Map(activities) } };
