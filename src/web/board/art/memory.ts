/** A store for answers that are costly to work out, and few enough to keep for good. */
export function memory<Value>(): (key: string, workOut: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, workOut) => {
    if (!values.has(key)) values.set(key, workOut());
    return values.get(key) as Value;
  };
}
