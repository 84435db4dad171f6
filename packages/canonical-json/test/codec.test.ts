import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canonicalize, classCodec, decode, digest, encode, JsonError } from '../src/index.js';
import { faultOf, nested } from './faults.js';

const roundTrip = (value, options) =>
  decode(JSON.parse(JSON.stringify(encode(value, options))), options);
const compared = (value, codecs) => digest(encode(value, { comparable: true, codecs }));

function leniently(value) {
  const losses = [];
  return { json: encode(value, { onLoss: (loss) => losses.push(loss) }), losses };
}

class Money {
  constructor(cents) {
    this.cents = cents;
  }
}
class Declined extends RangeError {
  name = 'Declined';
  status = 402;
}
class Vault {
  label = 'main';
  #cents;
  constructor(cents) {
    this.#cents = cents;
  }
  get cents() {
    return this.#cents;
  }
}

describe('exactly', () => {
  test('plain JSON encodes as itself, in its own key order, sharing nothing', () => {
    const text = '{"z":[{"b":1,"a":null}],"__proto__":{"x":true},"a":"é"}';
    const value = JSON.parse(text);
    const json = encode(value);
    value.z[0].b = 2;
    expect(JSON.stringify(json)).toBe(text);
    expect(JSON.stringify(decode(json))).toBe(text);
  });

  test('random values come back the same, and their encodings are canonical JSON', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', '$cf', 'v', '\ud83d', '\ude00', '\0'),
      maxLength: 3,
    });
    const anything = fc.anything({
      key: text,
      values: [text, fc.double(), fc.boolean(), fc.constantFrom(null, undefined, -0)],
      withBigInt: true,
      withDate: true,
      withMap: true,
      withSet: true,
      withTypedArray: true,
    });
    const survives = (value) => {
      expect(roundTrip(value)).toEqual(value);
      expect(canonicalize(encode(value))).toBeTypeOf('string');
    };
    fc.assert(fc.property(anything, survives), { seed: 5, numRuns: 1500 });
  });

  test.each([
    [/a+\//giu],
    [new URL('https://example.com/a?b=1')],
    [Buffer.from('abcdef').subarray(2, 4)],
    [BigInt64Array.of(-1n)],
    [Uint8Array.of(1, 2).buffer],
    [new Date(NaN)],
    [{ $cf: 'Date', v: 'not a date' }],
    [{ missing: undefined }],
  ])('%o comes back as the same type', (value) => {
    expect(roundTrip(value)).toStrictEqual(value);
  });

  test('headers and queries come back', () => {
    expect([...roundTrip(new Headers({ a: '1' }))]).toEqual([['a', '1']]);
    expect(String(roundTrip(new URLSearchParams('a=1&a=2')))).toBe('a=1&a=2');
  });

  test('values from another realm are not taken for user classes', () => {
    const foreign = runInNewContext('({ at: new Date(0), all: [new Map([[1, 2]])] })');
    expect(encode(foreign)).toEqual(encode({ at: new Date(0), all: [new Map([[1, 2]])] }));
  });

  test('an error keeps its class, name, message, cause and fields, but not its stack', () => {
    const cause = new AggregateError([new DOMException('late', 'TimeoutError')], 'all failed');
    const error = Object.assign(new TypeError('no', { cause }), { code: 'E', name: 'Named' });
    const copy = roundTrip(error);
    expect(copy).toBeInstanceOf(TypeError);
    expect(Object.entries(copy)).toEqual(Object.entries(error));
    expect(copy.message).toBe('no');
    expect(copy.cause).toBeInstanceOf(AggregateError);
    expect(copy.cause.errors[0]).toBeInstanceOf(DOMException);
    expect(copy.cause.errors[0].name).toBe('TimeoutError');
    expect(JSON.stringify(encode(error))).not.toContain('codec.test');
  });

  test('codecs bring back classes and error classes', () => {
    const vault = {
      name: 'Vault',
      type: Vault,
      encode: (v) => v.cents,
      decode: (c) => new Vault(c),
    };
    const codecs = [classCodec(Money), classCodec(Declined), vault];
    const [money, declined, safe] = roundTrip([new Money(5n), new Declined('no'), new Vault(7)], {
      codecs,
    });
    expect(money).toStrictEqual(new Money(5n));
    expect(declined).toBeInstanceOf(Declined);
    expect([declined.message, declined.status, safe.cents]).toEqual(['no', 402, 7]);
    expect(faultOf(() => decode(encode({ m: money }, { codecs })))).toEqual([
      'unknown-codec',
      '$.m',
    ]);
  });

  test.each([
    ['a function', () => 1],
    ['an unregistered class', new Money(1)],
    ['an unregistered error class', new Declined('no')],
    ['a hole', new Array(1)],
    ['a symbol key', { [Symbol('s')]: 1 }],
    ['a promise', Promise.resolve()],
  ])('%s is refused, with its path', (_, value) => {
    expect(faultOf(() => encode({ a: [value] }))).toEqual(['not-encodable', '$.a[0]']);
  });

  test('depth and size are limited', () => {
    expect(roundTrip(nested(500))).toEqual(nested(500));
    expect(faultOf(() => encode(nested(100_000)))[0]).toBe('too-deep');
    expect(faultOf(() => decode(nested(100_000)))[0]).toBe('too-deep');
    expect(faultOf(() => encode(new Array(2 ** 30)))[0]).toBe('too-large');
  });
});

describe('to compare', () => {
  test('signals, undefined members and key order do not count', () => {
    const { signal } = new AbortController();
    expect(compared({ a: 1, signal, b: undefined })).toBe(compared({ a: 1 }));
    expect(compared({ $cf: 1, a: 2, signal })).toBe(compared({ a: 2, $cf: 1 }));
  });

  test('an instance compares as the plain data that stands in for it', () => {
    for (const value of [new Money(1), new Declined('no'), { toJSON: () => '1.5' }]) {
      expect(compared(value)).toBe(compared(decode(leniently(value).json)));
    }
    expect(compared(Buffer.of(1))).toBe(compared(Uint8Array.of(1)));
    expect(compared(new Money(1))).not.toBe(compared(new Money(2)));
  });

  test.each([[new Vault(1)], [new WeakMap()], [new Blob(['a'])], [() => 1]])(
    '%o, whose state cannot be read, is refused',
    (value) => expect(faultOf(() => compared({ value }))).toEqual(['not-encodable', '$.value']),
  );
});

describe('leniently', () => {
  test('keeps what it can and reports the rest', () => {
    const value = {
      money: new Money(1),
      act() {},
      get broken() {
        throw new Error('unreadable');
      },
      kept: 1,
    };
    value.self = value;
    const { json, losses } = leniently(value);
    expect(decode(json)).toEqual({ money: { cents: 1 }, kept: 1 });
    expect(losses).toEqual([
      { path: '$.money', className: 'Money' },
      { path: '$.act' },
      { path: '$.broken' },
      { path: '$.self' },
    ]);
    expect(decode(json, { codecs: [classCodec(Money)] }).money).toBeInstanceOf(Money);
  });

  test('ends on a web in which everything refers to everything', () => {
    const web = Array.from({ length: 40 }, () => ({}));
    for (const node of web) node.peers = [...web];
    expect(JSON.stringify(leniently(web).json).length).toBeLessThan(100_000);
  });

  test('never nests deeper than a digest follows', () => {
    const { json } = leniently(nested(1000, (cause) => new Declined('no', { cause })));
    expect(digest(json)).toHaveLength(64);
  });
});

test('a mask sees members, text, keys and bytes', () => {
  const mask = {
    member: (name, value) => (name === 'password' ? '***' : value),
    text: (text) => text.replaceAll('s3', '**'),
    bytes: (bytes) => bytes.map(() => 0),
  };
  const value = {
    password: 1,
    s3: ['as3'],
    map: new Map([['password', 1]]),
    raw: Uint8Array.of(9),
  };
  expect(roundTrip(value, { mask })).toEqual({
    password: '***',
    '**': ['a**'],
    map: new Map([['password', '***']]),
    raw: Uint8Array.of(0),
  });
});

test('a malformed tag throws only our own error', () => {
  const tags = [
    'Date',
    'Map',
    'Set',
    'URL',
    'Error',
    'BigInt',
    'Number',
    'String',
    'Object',
    'Codec',
  ];
  const tag = fc.constantFrom(...tags, 'Int32Array', 'RegExp', 'Headers', 'toString', 1);
  const decodesOrRefuses = ($cf, v) => {
    try {
      decode({ $cf, v });
    } catch (error) {
      expect(error).toBeInstanceOf(JsonError);
    }
  };
  fc.assert(fc.property(tag, fc.jsonValue(), decodesOrRefuses), { seed: 6, numRuns: 1000 });
  expect(faultOf(() => decode([{ $cf: 'Nothing' }]))).toEqual(['invalid-encoding', '$[0]']);
});
