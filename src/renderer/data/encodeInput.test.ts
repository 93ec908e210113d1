import { describe, expect, it } from 'vitest';
import type { Operation, Parameter } from '../../contract/page/operation.ts';
import { encodeInput, type Input } from './encodeInput.ts';

const base: Operation = {
  id: 'x',
  method: 'POST',
  path: '/',
  effect: 'write',
  parameters: [],
  answer: 'json',
};
const encode = (more: Partial<Operation>, input: Input, extra: Input = {}) =>
  encodeInput({ ...base, ...more }, input, extra);

describe('parameters', () => {
  it.each<[Partial<Parameter>, unknown, string]>([
    [{}, 0, 'q=0'],
    [{}, false, 'q=false'],
    [{}, null, ''],
    [{}, 9007199254740993n, 'q=9007199254740993'],
    [{}, ['a', 'b'], 'q=a&q=b'],
    [{ explode: false }, ['a', 'b'], 'q=a,b'],
    [{ explode: false }, [], ''],
    [{ style: 'spaceDelimited' }, [1, 2], 'q=1+2'],
    [{ style: 'pipeDelimited' }, [1, 2], 'q=1|2'],
    [{}, { a: 1, b: null }, 'a=1'],
    [{ explode: false }, { a: 1, b: 2 }, 'q=a,1,b,2'],
    [{ style: 'deepObject' }, { a: 1, b: [2, 3] }, 'q[a]=1&q[b]=2&q[b]=3'],
    [{ style: 'deepObject' }, { price: { gte: 1 } }, 'q[price][gte]=1'],
  ])('writes %o with %o as "%s"', (style, q, want) => {
    const { query } = encode({ parameters: [{ name: 'q', in: 'query', ...style }] }, { q });
    expect(decodeURIComponent(query.toString())).toBe(want);
  });

  it('takes each out of the input, and leaves the rest as the body', () => {
    const parameters: Parameter[] = [
      { name: 'id', in: 'path', input: 'pathId' },
      { name: 'X-Tags', in: 'header' },
    ];
    expect(
      encode({ parameters, body: 'json' }, { pathId: 1, id: 2, 'X-Tags': ['a', 'b'] }),
    ).toMatchObject({
      path: { id: '1' },
      headers: { 'X-Tags': 'a,b' },
      body: '{"id":2}',
    });
  });
});

describe('bodies', () => {
  const patch = 'application/merge-patch+json';

  it.each<[Partial<Operation>, Input, string | undefined, string | undefined]>([
    [
      { body: 'json' },
      { a: null, b: 2n ** 60n },
      'application/json',
      '{"at":1,"a":null,"b":1152921504606846976}',
    ],
    [{ body: 'json', mediaType: patch }, { at: 2 }, patch, '{"at":2}'],
    [{ body: 'json', bodyInput: 'all' }, { all: [1] }, 'application/json', '[1]'],
    [
      { body: 'form' },
      { a: 'x&y', b: [1, 2], c: null },
      'application/x-www-form-urlencoded',
      'a=x%26y&b=1&b=2',
    ],
    [{ body: 'raw', bodyInput: 'all', mediaType: 'text/csv' }, { all: 'a,b' }, 'text/csv', 'a,b'],
    [{ method: 'GET' }, { a: 1 }, undefined, undefined],
  ])('encodes %o', (more, input, type, want) => {
    const { headers, body } = encode(more, input, { at: 1 });
    expect([headers['Content-Type'], body]).toEqual([type, want]);
  });

  it('sends files as parts, and leaves the boundary to the browser', () => {
    const file = new File(['hello'], 'a.txt');
    const { headers, body } = encode({ body: 'multipart' }, { file, about: { a: 1 }, none: null });
    expect(headers).toEqual({});
    expect([...(body as FormData)]).toEqual([
      ['file', file],
      ['about', '{"a":1}'],
    ]);
  });
});
