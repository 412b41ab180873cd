import type { Command } from 'commander';

export function declarePatterns(_program: Command): void {}
