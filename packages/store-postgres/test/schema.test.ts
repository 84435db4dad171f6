import { sha256 } from '@counterfoil/canonical-json';
import { expect, test } from 'vitest';
import { VERSION } from '../src/procedures.js';
import { migrationsOf } from '../src/schema.js';

test('no migration changes, since existing stores have run it: add another', () => {
  const migrations = migrationsOf('counterfoil');
  expect(migrations).toHaveLength(VERSION);
  expect(migrations.map((sql) => sha256(sql.replace(/\s+/g, ' ')))).toMatchInlineSnapshot(`
    [
      "b062545bcc7adc1a673be5d6f5aeaccfd2e3d28f72a69d0075f1b51beab984ee",
    ]
  `);
});
