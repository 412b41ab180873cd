import { makeProgram } from './program.js';
import { runProgram } from './run.js';

await runProgram(makeProgram());
