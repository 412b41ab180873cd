import { Command } from 'commander';
import { PACKAGE } from '../src/core/version.js';
import { declareAnalyze } from './usage/analyze.js';
import { declareBuild } from './usage/build.js';
import { workersOption } from './usage/declare.js';
import { declareDiscourse } from './usage/discourse.js';
import { declareExtract } from './usage/extract.js';
import { declarePatterns } from './usage/patterns.js';
import { declareQueries } from './usage/queries.js';
import { declareStory } from './usage/story.js';
import { declareTopics } from './usage/topics.js';

export function makeProgram(): Command {
  const program = new Command('tacit').description(PACKAGE.description).version(PACKAGE.version);
  declareQueries(program);
  declareBuild(program);
  declareAnalyze(program);
  declareExtract(program);
  declareDiscourse(program);
  declareTopics(program);
  declarePatterns(program);
  declareStory(program);
  for (const command of program.commands) command.addOption(workersOption());
  return program;
}
