import type { IntentType, Json, StepParams } from '@counterfoil/schemas';
import { arrayOf, numberIn, recordOf } from '../types/types.js';
import { multiplyUnits, ONE } from '../types/units.js';
import type { Operation } from './operation.js';
import { expectType, unitOf, unitOfEach } from './type-checks.js';
import { asNumber, asNumbers, finite, refine } from './value-checks.js';

const total = (numbers: readonly number[]): number => finite(numbers.reduce((a, b) => a + b, 0));

const oneOfThem = ([list]: readonly [IntentType]): IntentType => numberIn(unitOfEach(list));

function someNumbers(list: Json): number[] {
  const numbers = asNumbers(list);
  refine(numbers.length > 0, 'The list is empty; supply at least one number.');
  return numbers;
}

export const sum: Operation<'sum'> = {
  role: 'process',
  typeRule: oneOfThem,
  kernel: ([list]) => total(asNumbers(list)),
};

export const mean: Operation<'mean'> = {
  role: 'process',
  typeRule: oneOfThem,
  kernel([list]) {
    const numbers = someNumbers(list);
    return finite(total(numbers) / numbers.length);
  },
};

export const min: Operation<'min'> = {
  role: 'process',
  typeRule: oneOfThem,
  kernel: ([list]) => Math.min(...someNumbers(list)),
};

export const max: Operation<'max'> = {
  role: 'process',
  typeRule: oneOfThem,
  kernel: ([list]) => Math.max(...someNumbers(list)),
};

export const weightedMean: Operation<'weightedMean'> = {
  role: 'process',
  typeRule([values, weights]) {
    const result = oneOfThem([values]);
    expectType(oneOfThem([weights]), numberIn(ONE));
    return result;
  },
  kernel([valueList, weightList]) {
    const values = someNumbers(valueList);
    const weights = asNumbers(weightList);
    refine(values.length === weights.length, 'Give one weight for each value.');
    refine(Math.min(...weights) >= 0, 'A weight must not be negative.');
    refine(total(weights) > 0, 'The weights must total more than 0.');
    const weighted = values.map((value, index) => value * asNumber(weights[index]));
    return finite(total(weighted) / total(weights));
  },
};

export const map: Operation<'map'> = {
  role: 'process',
  typeRule([list], { kind }) {
    const unit = unitOfEach(list);
    return kind === 'square' ? arrayOf(numberIn(multiplyUnits(unit, unit))) : list;
  },
  kernel: ([list], params) =>
    asNumbers(list).map((item) => finite(item * (params.kind === 'square' ? item : params.factor))),
};

export const clamp: Operation<'clamp'> = {
  role: 'process',
  typeRule: ([value]) => numberIn(unitOf(value)),
  kernel: ([value], range) => Math.min(range.max, Math.max(range.min, asNumber(value))),
};

export const budget: Operation<'budget'> = {
  role: 'process',
  typeRule([available, desired]) {
    expectType(desired, numberIn(unitOf(available)));
    return recordOf({ allocated: available, remaining: available });
  },
  kernel([available, desired]) {
    const allocated = Math.min(asNumber(available), asNumber(desired));
    refine(allocated >= 0, 'The available and desired amounts must not be negative.');
    return { allocated, remaining: asNumber(available) - allocated };
  },
};

const ARITHMETIC: Record<StepParams<'arithmetic'>['operator'], (a: number, b: number) => number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div(a, b) {
    refine(b !== 0, 'The divisor is 0.');
    return a / b;
  },
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
};

export const arithmetic: Operation<'arithmetic'> = {
  role: 'process',
  typeRule([a, b], { operator }) {
    if (operator === 'mul' || operator === 'div') {
      return numberIn(multiplyUnits(unitOf(a), unitOf(b), operator === 'mul' ? 1 : -1));
    }
    expectType(b, numberIn(unitOf(a)));
    return a;
  },
  kernel: ([a, b], { operator }) => finite(ARITHMETIC[operator](asNumber(a), asNumber(b))),
};
