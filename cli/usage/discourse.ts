import type { Command } from 'commander';

export function declareDiscourse(_program: Command): void {}
