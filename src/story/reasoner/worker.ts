// Runs in a thread of its own, since a solve cannot be interrupted in any other way than by ending its thread.

export interface Job {
  program: string;
  models: number;
  options: string[];
}

// The package announces itself on standard output, where the command's results go.
console.info = () => {};
// Where Node has a `navigator`, the package asks for a threaded build that it does not ship.
Reflect.deleteProperty(globalThis, 'navigator');
const { default: clingo } = await import('clingo-wasm');

export default ({ program, models, options }: Job): Promise<unknown> => clingo.run(program, models, options);
