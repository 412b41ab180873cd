import { useState } from 'preact/hooks';

function read<Value>(key: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** A value that this browser keeps between visits. The setter tells whether it could: storage may be off or full. */
export function useStored<Value>(name: string, fallback: Value): [Value, (change: (old: Value) => Value) => boolean] {
  const key = `tacit.${name}`;
  const [value, setValue] = useState(() => read(key, fallback));
  const update = (change: (old: Value) => Value): boolean => {
    // Another tab may have written since this one read.
    const next = change(read(key, value));
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
      return true;
    } catch {
      return false;
    }
  };
  return [value, update];
}
