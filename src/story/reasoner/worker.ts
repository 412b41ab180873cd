// Runs in a thread of its own, since a solve cannot be interrupted in any other way than by ending its thread.
import clingo from 'clingo-wasm';

export interface Job {
  program: string;
  models: number;
  options: string[];
}

// The package announces itself on standard output, where the command's results go.
console.info = () => {};

export default ({ program, models, options }: Job): Promise<unknown> => clingo.run(program, models, options);
