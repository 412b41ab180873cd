import type { Command } from 'commander';

export function declareTopics(_program: Command): void {}
