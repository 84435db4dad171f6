import { appendFileSync, readFileSync } from 'node:fs';

export const GRANTS = ['model', 'db', 'mail'];

/** `mail` is left out: it must never be sent twice. */
export const RETRYABLE = ['model', 'db'];

/**
 * A run with a chain of calls, two branches and a journaled read. It notes in the file `diary` when
 * a call executes and when its result is seen, and calls `point` at each step between.
 */
export async function program(host, diary, point = (_name) => {}) {
  const note = (line) => (appendFileSync(diary, `${line}\n`), point(line));
  async function call(capability, name, args) {
    const result = await host.call(capability, name, args, async () => {
      note(`executed ${name}`);
      return `${name}(${args})`;
    });
    note(`saw ${name}`);
    return result;
  }

  const plan = await call('model', 'plan', host.uuid());
  const rows = await Promise.all([
    call('db', 'order', plan).then((order) => call('db', 'customer', order)),
    call('db', 'policy', plan),
  ]);
  return call('mail', 'send', rows.join());
}

export const readDiary = (diary) => readFileSync(diary, 'utf8').split('\n').slice(0, -1);
