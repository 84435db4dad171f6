import { sha256 } from '@counterfoil/canonical-json';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../src/schema.js';

test('no migration changes, since existing stores have run it: add another', () => {
  expect(MIGRATIONS.map((sql) => sha256(sql.replace(/\s+/g, ' ')))).toMatchInlineSnapshot(`
    [
      "4eb876786f13f17434799437ba7e53abdf2fdfb992f80272a86ba9ca7cd1422f",
    ]
  `);
});
