import { JsonError } from '../src/index.js';

/** The code and path of the JsonError that `act` throws. */
export function faultOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof JsonError) return [error.code, error.path];
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

export function nested(depth, wrap = (inner) => [inner]) {
  let value = 0;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}
