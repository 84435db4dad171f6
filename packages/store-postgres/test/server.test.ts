import { connect, createServer } from 'node:net';
import { once } from 'node:events';
import { inspect } from 'node:util';
import { describeJournal } from '@counterfoil/action-gates/testing';
import { change, newRun } from '@counterfoil/store-core/scenarios';
import { describeWithPostgres, runSql } from '@counterfoil/test-support/postgres';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { postgresStore } from '../src/index.js';

const PATIENT = { timeout: 60_000 };

function open(source, options?) {
  const store = postgresStore(source, options);
  onTestFinished(() => store.close());
  return store;
}

function poolOf(connectionString, options = {}) {
  const pool = new pg.Pool({ connectionString, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

/** A relay to the server at `url`. Its `mode` decides what becomes of the server's replies. */
async function relayTo(url) {
  const target = new URL(url);
  const sockets = [];
  const cutAll = () => sockets.forEach((socket) => socket.destroy());
  const relay = { mode: 'pass', url: '', cutAll };
  const server = createServer((near) => {
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far);
    far.on('end', () => near.end());
    far.on('data', (reply) => {
      if (relay.mode === 'pass') near.write(reply);
      if (relay.mode === 'cut') near.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    cutAll();
    server.close();
  });
  relay.url = Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href;
  return relay;
}

test.for([undefined, '', 'store.db', {}, new pg.Client()])('source %# is refused', (source) => {
  expect(() => postgresStore(source)).toThrow(expect.objectContaining({ path: 'poolOrUrl' }));
});

test.for(['', 'a"b', 'pg_x', 'a'.repeat(64)])('the schema %j is refused', (schema) => {
  expect(() => postgresStore(new pg.Pool(), { schema })).toThrow(
    expect.objectContaining({ path: 'schema' }),
  );
});

test.for(['/', '?', '#'])('a password with a bare %s is refused, and not shown', (mark) => {
  expect(() => postgresStore(`postgres://app:a@hunter2${mark}b@127.0.0.1/db`)).toThrow(
    expect.objectContaining({ path: 'poolOrUrl', message: expect.not.stringContaining('hunter2') }),
  );
});

describeWithPostgres('Postgres', (postgres) => {
  let shared;
  describeJournal(
    "on a pool with its owner's parsers and settings",
    async () => {
      const pool = poolOf(await (shared ??= postgres.createDatabase()), {
        types: { getTypeParser: () => () => 'parsed' },
        options:
          '-c default_transaction_isolation=serializable -c search_path= -c synchronous_commit=off',
      });
      return open(pool, { schema: `s${crypto.randomUUID().slice(0, 8)}` }).journal;
    },
    test,
  );

  test('a write is synced and reads what is committed, and leaves its session as it was', async () => {
    const url = await postgres.createDatabase();
    const options = '-c synchronous_commit=off -c default_transaction_isolation=serializable';
    const pool = poolOf(url, { max: 1, options });
    const store = open(pool);
    await store.journal.heads();
    await runSql(
      url,
      `ALTER TABLE counterfoil.operations ADD settings text DEFAULT
         current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`,
    );
    const session = `
      SELECT name, setting FROM pg_settings
      UNION ALL SELECT name, statement FROM pg_prepared_statements
      UNION ALL SELECT mode, '' FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`;
    const before = (await pool.query(session)).rows;

    await store.journal.commit(change('a'));
    await store.traces.create(newRun('a'));
    await store.journal.appendHalt({ sequence: 1, text: 'halt' });
    await store.close();
    expect((await pool.query(session)).rows).toEqual(before);
    expect(pool.listenerCount('error')).toBe(0);
    expect(await runSql(url, 'SELECT settings FROM counterfoil.operations')).toEqual([
      { settings: 'on, read committed' },
    ]);
  });

  test('a halt waits for a claim that is under way', async () => {
    const url = await postgres.createDatabase();
    const { journal } = open(url, { timeoutMs: 100_000 });
    await journal.heads();
    const holder = await poolOf(url).connect();
    await holder.query('BEGIN; LOCK counterfoil.checkpoints');
    const waiting = () =>
      runSql(
        url,
        `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()`,
      );

    const claim = journal.commit({ ...change('a'), haltSequence: 0 });
    await expect.poll(waiting, PATIENT).toHaveLength(1);
    const halt = journal.appendHalt({ sequence: 1, text: 'halt' });
    await expect.poll(waiting, PATIENT).toHaveLength(2);
    holder.release(true);
    expect(await Promise.all([claim, halt])).toEqual(['committed', 'committed']);
  });

  test('a write is one round trip, however many callers it serves', async () => {
    const pool = poolOf(await postgres.createDatabase());
    const { journal } = open(pool);
    await journal.heads();
    let trips = 0;
    pool.on('acquire', (client) => client.connection.on('readyForQuery', () => trips++));
    await Promise.all(['a', 'b', 'c'].map((id) => journal.commit(change(id))));
    expect(trips).toBe(1);
  });

  test('a server that falls silent fails every caller, and is used again once it is back', async () => {
    const relay = await relayTo(await postgres.createDatabase());
    const stores = [relay.url, poolOf(relay.url)].map((each) => open(each, { timeoutMs: 1000 }));
    for (const { journal } of stores) await expect.poll(() => journal.heads(), PATIENT).toEqual([]);
    relay.mode = 'swallow';
    // The first call takes the open connection, and the others need new ones.
    const calls = stores.flatMap(({ journal }) => [
      journal.heads(),
      journal.halts(),
      journal.read([]),
    ]);
    const codes = await Promise.all(calls.map((call) => call.catch(({ code }) => code)));
    expect(codes).toEqual(calls.map(() => 'STORE_UNAVAILABLE'));
    relay.mode = 'pass';
    for (const { journal } of stores) await expect.poll(() => journal.heads(), PATIENT).toEqual([]);
    // A pool cannot end while it waits for connections that were never answered.
    relay.cutAll();
  });

  test('a write whose reply is lost fails, and is never reported as a conflict', async () => {
    const url = await postgres.createDatabase();
    const relay = await relayTo(url);
    const { journal } = open(relay.url);
    await journal.heads();
    relay.mode = 'cut';
    const writes = ['a', 'b'].map((id) => journal.commit(change(id)).catch(({ code }) => code));
    expect(await Promise.all(writes)).toEqual(['STORE_UNAVAILABLE', 'STORE_UNAVAILABLE']);
    await expect.poll(() => open(url).journal.heads(), PATIENT).toMatchObject([{ sequence: 2 }]);
  });

  test('idle connections that a restart drops do not end the process', async () => {
    const url = await postgres.createDatabase();
    const stores = [open(url), open(poolOf(url))];
    for (const [n, { journal }] of stores.entries()) await journal.commit(change(`op${n}`));
    await postgres.restart();
    for (const { journal } of stores) {
      await expect.poll(() => journal.heads(), PATIENT).toMatchObject([{ sequence: 2 }]);
    }
  });

  test('no error shows the password', async () => {
    const url = Object.assign(new URL(await postgres.createDatabase()), { password: 'hunter2' });
    url.username = 'nobody';
    for (const source of [url.href, `${url.href}?sslrootcert=/absent`]) {
      const error = await open(source)
        .journal.heads()
        .catch((thrown) => thrown);
      expect(error.code).toMatch(/^STORE_/);
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain('hunter2');
    }
  });

  test('two schemas of one database are two stores, and one may be made beforehand', async () => {
    const url = await postgres.createDatabase();
    await runSql(url, 'CREATE SCHEMA "user"');
    for (const store of [open(url), open(url, { schema: 'user' })]) {
      expect(await store.journal.commit(change('a'))).toBe('committed');
    }
  });

  test('a database that cannot hold all of Unicode is refused', async () => {
    const url = await postgres.createDatabase(`TEMPLATE template0 ENCODING LATIN1 LOCALE 'C'`);
    await expect(open(url).journal.heads()).rejects.toMatchObject({ code: 'STORE_INVALID_INPUT' });
  });
});
