import { expect, test } from 'vitest';
import { inputOf, loadTrace, memoryTraceStore, Suspension } from '../src/index.js';
import { collect, failure, record, recorder, replay, resume, roundTrip } from './support/runs.js';
import { eventStream, scripted, server } from './support/servers.js';

const KEY = 'sk-live-0123456789abcdef';
const OTHER_KEY = 'test-key';
const TOKEN = 'ya29.a0/Af+H6=SMB-token';

function expectHidden(stored, ...secrets) {
  const text = JSON.stringify(stored).replace(/"v":"([A-Za-z\d+/]+=*)"/g, (_all, bytes) =>
    Buffer.from(bytes, 'base64').toString('latin1'),
  );
  for (const secret of secrets) {
    for (const spelling of [secret, encodeURIComponent(secret)])
      expect(text).not.toContain(spelling.slice(-10));
  }
}

test('a key in a custom header and in the query is never stored, and another key replays', async () => {
  const { url } = await server((request, response) => {
    response.setHeader('set-cookie', [`sid=${TOKEN}; HttpOnly`]).setHeader('x-echo', request.url);
    response.end(JSON.stringify(request.headers['x-acme-key']));
  });
  const program = (key) => async (host) =>
    (
      await host.fetch('api')(`${url}/v1?key=${key}&page=2`, { headers: { 'X-Acme-Key': key } })
    ).json();
  const store = memoryTraceStore();
  const { trace, output } = await record(program(KEY), { keepArgs: true, store });
  expect(output).toBe(KEY);
  expectHidden([trace, await store.entries(trace.runId)], KEY, TOKEN);
  for (const key of [OTHER_KEY, 'x', KEY])
    await replay(await loadTrace(store, trace.runId), program(key));
});

test.each([
  ['fields', (key) => ({ api_key: key, nested: [{ clientSecret: key, OPENAI_API_KEY: key }] })],
  [
    'headers',
    (key) => ({
      headers: new Headers({ authorization: `Bearer ${key}` }),
      raw: { Cookie: `a=${key}` },
    }),
  ],
  ['a query', (key) => new URLSearchParams({ key })],
  ['bare headers', (key) => new Headers({ 'x-pagerduty-key': key })],
  ['a password with a slash', (key) => `amqp://app:${key}/${key}@queue/jobs`],
  ['a Map', (key) => new Map([['password', key]])],
  ['a database URL', (key) => `postgres://app:${key}@db/orders`],
  ['a URL', (key) => new URL(`https://example.test/a?access_token=${key}#b`)],
  ['a form', (key) => `grant_type=refresh_token&refresh_token=${key}`],
  ['JSON text', (key) => JSON.stringify({ password: key })],
  [
    'JSON text inside JSON text',
    (key) => JSON.stringify({ arguments: JSON.stringify({ password: key }) }),
  ],
  ['bytes', (key) => Buffer.from(JSON.stringify({ access_token: key }))],
  ['text before its field', (key) => ({ note: `use ${key}, please`, password: key })],
])('a secret in %s is masked in arguments, response and output', async (_name, make) => {
  const program = (key) => (host) => host.call('api', 'echo', make(key), (args) => args);
  const { trace } = await record(program(KEY), { keepArgs: true });
  expectHidden(trace, KEY);
  await replay(trace, program(OTHER_KEY));
});

test('no digest depends on the value of a secret', async () => {
  const run = (key) =>
    record((host) =>
      host.call('api', 'login', { password: key }, () => ({ access_token: `${key}!` })),
    );
  expect((await run(KEY)).fingerprint).toBe((await run('another-password')).fingerprint);
});

test('a token from a response is masked in later arguments, errors and the output', async () => {
  const program = async (host) => {
    const { access_token: token } = await host.call('api', 'login', {}, () => ({
      access_token: TOKEN,
    }));
    await host.call(
      'api',
      'get',
      { path: `/t/${encodeURIComponent(token)}`, password: token },
      () => 1,
    );
    return host
      .call('api', 'get', `as ${token}`, () => Promise.reject(new Error(`${token} expired`)))
      .catch(({ message }) => message);
  };
  const { trace, recorded } = await roundTrip(program, { keepArgs: true });
  expect(recorded.output).toBe(`${TOKEN} expired`);
  expectHidden(trace, TOKEN);
});

test('a declared secret is masked in any text, and a replay needs no `secrets`', async () => {
  const program =
    (key, verb = 'send') =>
    async (host) => {
      await host.call(
        'api',
        'post',
        { url: `https://example.test/bot${key}/${verb}`, body: Buffer.from(`${key} ${key}`) },
        () => 1,
      );
      return { used: key };
    };
  const { trace } = await record(program(KEY), {
    keepArgs: true,
    secrets: { bot: KEY, unset: undefined },
    input: [KEY],
    subject: KEY,
  });
  expectHidden(trace, KEY);
  expect([inputOf(trace), inputOf(trace, { secrets: { bot: KEY } })]).toEqual([
    ['__secret.bot__'],
    [KEY],
  ]);
  await replay(trace, program(OTHER_KEY));
  expect(await failure(replay(trace, program(OTHER_KEY, 'sendAll')))).toMatchObject({
    reason: 'call-mismatch',
    path: '$.url',
  });
});

test('text added beside a secret, or one token sent for another, is still a change', async () => {
  const program =
    (pick, suffix = '') =>
    async (host) => {
      const users = await host.call('api', 'login', {}, () => [
        { access_token: KEY },
        { access_token: TOKEN },
      ]);
      await host.call('api', 'get', `as ${users[pick].access_token}`, () => 1);
      await host.call('model', 'chat', `Use declared-secret${suffix}`, () => 1);
    };
  const { trace } = await record(program(0), { secrets: ['declared-secret'] });
  await replay(trace, program(0));
  expect(await failure(replay(trace, program(1)))).toMatchObject({ seq: 1 });
  expect(await failure(replay(trace, program(0, ' and pay twice')))).toMatchObject({ seq: 2 });
});

test.each([
  ['text', (part) => part, (chunk) => chunk],
  ['bytes', (part) => Buffer.from(part), String],
  ['objects', (part) => ({ delta: part }), ({ delta }) => delta],
])('a secret that is cut across chunks of %s is masked', async (_name, wrap, unwrap) => {
  const chunks = `é ${KEY} end`.match(/.{1,5}/g).map(wrap);
  const program = async (host) =>
    (await collect(host.stream('model', 'chat', {}, () => chunks))).map(unwrap).join('');
  const { replayed } = await roundTrip(program, { secrets: { key: KEY } });
  expect(replayed.output).toBe('é __secret.key__ end');
});

test('a secret that a model spells out over several events is masked', async () => {
  const { url } = await scripted(
    [eventStream(`é ${KEY}.`.match(/.{1,4}/g).map((content) => ({ content })))],
    13,
  );
  const program = async (host) => {
    const text = await (
      await host.fetch('model')(url, { headers: { authorization: `Bearer ${KEY}` } })
    ).text();
    return text
      .match(/{.*}/g)
      .map((event) => JSON.parse(event).choices[0].delta.content ?? '')
      .join('');
  };
  expect((await roundTrip(program)).replayed.output).toBe('é __secret.authorization__.');
});

test("a child's key is masked, though the replay never sees the child", async () => {
  const program = (key) => async (host) => {
    await host.call('api', 'tool', {}, () => host.call('api', 'login', { api_key: key }, () => 1));
    await host.call('api', 'note', `key ${key}`, () => 1);
  };
  const { trace } = await record(program(KEY), { keepArgs: true });
  expectHidden(trace, KEY);
  await replay(trace, program(OTHER_KEY));
});

test('a secret that is learned late is masked in a history that was sent before', async () => {
  const { trace } = await record(
    async (host) => {
      const messages = [
        { content: `The key is ${KEY}, and this message is long enough to be cached.` },
      ];
      await host.call('model', 'chat', { messages }, () => 1);
      await host.call('model', 'chat', { messages, api_key: KEY }, () => 1);
      await host.call('model', 'chat', { messages }, () => 1);
    },
    { keepArgs: true },
  );
  expectHidden(trace.calls.slice(1), KEY);
});

test('what only looks like a secret is left alone', () => {
  const value = {
    max_tokens: 5,
    token: 'USDC-mainnet',
    hasPassword: true,
    password: { type: 'string' },
    key: 'orders/2027/a.pdf',
    url: 'https://example.test/a?page_token=abcdefghijkl&key=7',
    email: 'ops@example.test',
    git: 'ssh://git@example.test/a',
  };
  expect(recorder().mask(value)).toEqual(value);
});

test('thousands of secrets in one response are each masked', () => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({
    note: `was pw-${id}-abcdef`,
    password: `pw-${id}-abcdef`,
  }));
  const masked = recorder().mask(rows);
  expect(JSON.stringify(masked)).not.toContain('abcdef');
  expect(masked[4999]).toEqual({
    note: 'was __secret.password.5000__',
    password: '__secret.password.5000__',
  });
});

const PLAIN = 'Zq8x71hGv93mmP2w';
const JWT = 'eyJhbGciOiJI.eyJzdWIiOiIx.c2lnbmF0dXJl';

test.each([
  ['an env file', (key) => `A=1\nDB_PASSWORD=${key}\nGITHUB_TOKEN="${key}2"\n`],
  ['a libpq string', (key) => `host=db password=${key} port=5432`],
  ['a command', (key) => `curl -H "Authorization: Bearer ${key}" -s`],
  ['a header line', (key) => `x-api-key: ${key}\r\naccept: */*`],
  ['YAML', (key) => `db:\n  password: '${key}'`],
  ['XML', (key) => `<password>${key}</password>`],
  ['a list of headers', (key) => ({ headers: [['authorization', key]] })],
  ['a custom header', (key) => ({ headers: { 'x-pagerduty-key': key } })],
  ['a dotted field', (key) => ({ 'db.password': key })],
  ['an environment', (key) => ({ GITHUB_TOKEN: key })],
  ['a mail login', (key) => ({ auth: { user: 'ops', pass: key } })],
  ['a nested form field', (key) => `user%5Bpassword%5D=${key}&a=1`],
  ['a form value with brackets', (key) => `password=a(b)'${key}`],
  ['a URL inside a query', (key) => `/go?to=${encodeURIComponent(`/a?access_token=${key}&b=1`)}`],
  ['a query in camel case', (key) => `/a?accessKey=${key}`],
  ['a JWT called token', (key) => ({ token: `eyJhbGciOiJI.eyJzdWIiOiIx.${key}` })],
  ['a JWT in JSON text', (key) => `{"token":"eyJhbGciOiJI.eyJzdWIiOiIx.${key}"}`],
  ['a known form of key', (key) => `Try sk-proj-${key} now`],
  ['a Basic login', (key) => ({ authorization: `Basic ${btoa(`u:${key}`)}`, echo: key })],
  ['base64', (key) => ({ password: key, echo: btoa(key) })],
])('a secret in %s is masked, and replays under it or another', async (_name, make) => {
  const program = (key) => (host) => host.call('api', 'echo', make(key), (args) => args);
  const { trace } = await record(program(PLAIN), { keepArgs: true });
  expectHidden(trace, PLAIN, btoa(PLAIN));
  for (const key of [PLAIN, OTHER_KEY]) await replay(trace, program(key));
});

test('a key of a known form is not stored, even before a request uses it', async () => {
  const store = memoryTraceStore();
  const { trace } = await record((host) => host.call('db', 'get', {}, () => ({ value: KEY })), {
    store,
    input: { credential: KEY },
  });
  expectHidden(await store.entries(trace.runId), KEY);
});

test.each([
  { priorAuthorization: 'PA-2027-000123' },
  { USDC_TOKEN: '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48', NEXT_TOKEN: 'a1b2c3d4e5' },
  '/files?key=reports%2F2027-a.pdf&token=0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48',
  '/rows?key=ops@example.test',
  'http://localhost:4873/@scope/name and http://[::1]:80/@scope',
  'password: required. Authorization: A-2027-0001. token: tok_visa4242',
  'secret = base64.b64decode(x); apiKey: process.env.S3_KEY',
  'task-0123456789abcdef01234567',
])('%j is ordinary data', (value) => {
  expect(recorder().mask(value)).toEqual(value);
});

test.each([
  ['a phrase', ['correct horse battery'], ([a]) => `Use ${a} now`],
  ['a URL', ['https://example.test/hook?id=12'], ([a]) => `Post to ${a} now`],
  ['a key that holds its own ending', [JWT], ([a]) => `Use ${a}.`],
  ['two keys that touch', [JWT, PLAIN], ([a, b]) => `Use ${a}${b} now`],
  ['two keys with a dot between', [PLAIN, JWT], ([a, b]) => `${a}.${b}.`],
])('unchanged code replays with %s inside a text', async (_name, secrets, write) => {
  const program = async (host) => {
    await host.call('api', 'send', write(secrets), () => 1);
    return write(secrets);
  };
  expectHidden((await roundTrip(program, { secrets, keepArgs: true })).trace, ...secrets);
});

test('a phrase from a response replays inside a later text', async () => {
  await roundTrip(async (host) => {
    const { passphrase } = await host.call('db', 'get', {}, () => ({ passphrase: 'a b c d e f' }));
    await host.call('api', 'send', `Use ${passphrase} now`, () => 1);
  });
});

test('a parameter added after a secret is a change, and the error does not show the key', async () => {
  const program = (text) => (host) => host.call('api', 'get', { url: text }, () => 1);
  const { trace } = await record(program(`/hook/${PLAIN}`), { secrets: [PLAIN], keepArgs: true });
  for (const changed of [`/hook/${PLAIN}?all=1`, `/v2/hooks ${PLAIN}`]) {
    const error = await failure(replay(trace, program(changed)));
    expect(error).toMatchObject({ reason: 'call-mismatch', path: '$.url' });
    expectHidden([error.message, error.actual], PLAIN);
  }
});

test('a refused resume does not show a declared secret', async () => {
  const secrets = { key: 'onlyletters' };
  const host = recorder({ secrets, keepArgs: true });
  void host.call('api', 'get', 'plain', () => Promise.reject(new Suspension()));
  const { trace } = await host.halted;
  const changed = (next) => next.call('api', 'get', `with ${secrets.key}`, () => 1);
  expect((await failure(resume(trace, changed, { secrets }))).actual.value).toBe(
    'with __secret.key__',
  );
});

test('a history with a secret in every turn grows the trace by its new content only', async () => {
  const program = (turns, key) => async (host) => {
    const messages = [];
    for (let turn = 0; turn < turns; turn++) {
      messages.push({ content: `Turn ${turn} used ${key} again` });
      await host.call('model', 'chat', { messages, note: key }, () => 1);
    }
  };
  const traceOf = async (turns) => (await record(program(turns, KEY), { secrets: [KEY] })).trace;
  const [short, long] = [await traceOf(50), await traceOf(200)];
  expect(JSON.stringify(long).length).toBeLessThan(4 * JSON.stringify(short).length);
  await replay(long, program(200, OTHER_KEY));
});

test('a secret of 8 characters is found at every offset, and at the very end', () => {
  const host = recorder({ secrets: { pin: 'abcdefgh' } });
  for (let offset = 0; offset < 14; offset++) {
    const before = '.'.repeat(offset);
    expect(host.mask(`${before}abcdefgh`)).toBe(`${before}__secret.pin__`);
  }
});

test("a token that is first seen after a resume does not take an earlier one's name", async () => {
  const program = (stopAt) => async (host) => {
    const logins = [];
    for (const token of [KEY, TOKEN]) {
      logins.push(await host.call('api', 'login', {}, () => ({ access_token: token })));
      await host.call(
        'api',
        'wait',
        {},
        () => token === stopAt && Promise.reject(new Suspension()),
      );
    }
    return host.call('api', 'use', logins, (sent) => sent);
  };
  const first = await failure(record(program(KEY)));
  const { trace } = await failure(resume(first.trace, program(TOKEN)));
  const secrets = { access_token: KEY };
  expect(await failure(resume(trace, program(), { secrets }))).toMatchObject({
    code: 'secret-missing',
  });
  const both = { ...secrets, 'access_token.2': TOKEN };
  expect((await resume(trace, program(), { secrets: both })).output).toEqual([
    { access_token: KEY },
    { access_token: TOKEN },
  ]);
});

test("a divergence tells of the program's own early error, masked", async () => {
  const { trace } = await record((host) => host.call('api', 'get', {}, () => 1));
  const error = await failure(replay(trace, () => Promise.reject(new Error(`Bad key ${KEY}`))));
  expect(error.reason).toBe('under-consumed');
  expect(error.message).toContain('Bad key __secret.key__');
});

test('a secret that a resume is shown again keeps its placeholder', async () => {
  const input = { password: PLAIN };
  const program = (waits) => async (host) => {
    host.mask(input);
    await host.call('api', 'wait', {}, () => waits && Promise.reject(new Suspension()));
    return host.call('api', 'echo', {}, () => `with ${PLAIN}`);
  };
  const { trace } = await failure(record(program(true), { input }));
  const whole = await record(program(false), { input });
  expect((await resume(trace, program(false))).fingerprint).toBe(whole.fingerprint);
});
