import type { IntentType } from '@counterfoil/runtime';
import { dim } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';

/** A type in short: a number is its unit, as in `{ total: USD, items: count[] }`. */
export function typeName(type: IntentType | undefined): string {
  if (!type) return '';
  switch (type.kind) {
    case 'number':
      return type.unit === 'one' ? 'number' : visible(type.unit);
    case 'array':
      return `${typeName(type.element)}[]`;
    case 'optional':
      return `${typeName(type.element)}?`;
    case 'record': {
      const members = Object.entries(type.fields);
      return `{ ${members.map(([key, field]) => `${visible(key)}: ${typeName(field)}`).join(', ')} }`;
    }
    default:
      return type.kind;
  }
}

/** Lines for what the compiler took for granted. */
export function assumed(assumptions: readonly string[] = []): string[] {
  const lines = assumptions.map((assumption) => `  ${dim('assumed:')} ${visible(assumption)}`);
  return lines.length > 0 ? ['', ...lines] : [];
}
