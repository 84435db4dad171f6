/** The name of the class that made `value`. */
export function classNameOf(value: object): string {
  const prototype = Object.getPrototypeOf(value) as { constructor?: { name?: unknown } } | null;
  const name = prototype?.constructor?.name;
  return typeof name === 'string' && name !== '' ? name : 'anonymous';
}

/** Whether the global class `name` made `value`, here or in another realm, as test runners have. */
export function isDirectInstance(value: object, name: string): boolean {
  const type = Reflect.get(globalThis, name) as { prototype?: unknown } | undefined;
  return Object.getPrototypeOf(value) === type?.prototype || classNameOf(value) === name;
}

export function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Object.prototype || prototype === null) return true;
  return Object.getPrototypeOf(prototype) === null && classNameOf(value) === 'Object';
}

/** `value`, then each object that it inherits from. */
export function* prototypeChain(value: object): Generator<object> {
  for (let link: object | null = value; link !== null; link = Reflect.getPrototypeOf(link)) {
    yield link;
  }
}

/** Whether an instance's public fields can be taken for its state. */
export function hasReadableState(instance: object): boolean {
  if (Object.keys(instance).length === 0) return false;
  // Private fields cannot be listed; only the class's source shows that it has any.
  return ![...prototypeChain(instance)].some(({ constructor }) =>
    String(constructor).includes('this.#'),
  );
}
