import { QDL_LIMITS } from '@counterfoil/schemas';
import { Fault, quote } from '../errors.js';

/** The unit of a number that has no dimension. */
export const ONE = 'one';

const FACTOR = /^([A-Za-z][A-Za-z0-9_-]*)(?:\^(-?[1-9]\d?))?$/;

/** The one spelling of a unit: bases sorted, powers added. Throws a `Fault` if it is malformed. */
export function normaliseUnit(unit: string): string {
  return multiplyUnits(unit, ONE);
}

/** The unit of a product, or of a quotient if `power` is -1. */
export function multiplyUnits(left: string, right: string, power: 1 | -1 = 1): string {
  const powers = new Map<string, number>();
  addFactors(powers, left, 1);
  addFactors(powers, right, power);
  const factors = [...powers]
    .filter(([base, total]) => base !== ONE && total !== 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([base, total]) => {
      if (Math.abs(total) > QDL_LIMITS.unitPower) {
        throw new Fault('unit', `The power of ${quote(base)} is past ±${QDL_LIMITS.unitPower}.`);
      }
      return total === 1 ? base : `${base}^${total}`;
    });
  return factors.join('*') || ONE;
}

function addFactors(powers: Map<string, number>, unit: string, sign: number): void {
  for (const factor of unit.split('*')) {
    const [, base, power = '1'] = FACTOR.exec(factor) ?? [];
    if (base === undefined) {
      throw new Fault('unit', `${quote(unit)} is not a unit; write one like L, m^2 or L*s^-1.`);
    }
    powers.set(base, (powers.get(base) ?? 0) + sign * Number(power));
  }
}
