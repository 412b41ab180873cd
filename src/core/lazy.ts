/** Makes a value on the first call and keeps it, so that a command loads only the models that it uses. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    if (value === undefined) value = make();
    return value;
  };
}
