import { describe, expect, it } from 'vitest';
import {
  body,
  callerOf,
  json,
  listOf,
  mockApi,
  object,
  query,
} from '../../tests/support/mockApi.ts';
import { platformContent } from '../../tests/support/server/platformContent.ts';
import { createValidator } from '../validators/createValidator.ts';
import { sampleOf } from './sampleOf.ts';
import { MockState } from './store/MockState.ts';

const [string, integer] = [{ type: 'string' }, { type: 'integer' }];
const nothing = { 204: { description: '' } };
const owner = object({ id: { type: 'string', format: 'uuid' }, name: string });
const pet = object({
  id: integer,
  slug: string,
  name: string,
  code: string,
  note: string,
  owner_id: string,
  owner,
});
const petInput = object({
  name: string,
  code: { type: 'string', pattern: '^[A-Z]{3}-\\d{4}$' },
  note: string,
  owner: string,
});
const paths = {
  '/owners': { get: { responses: json(listOf(owner)) } },
  '/owners/{id}': { delete: { responses: nothing } },
  '/owners/{ownerId}/visits': {
    get: {
      responses: json(
        listOf(
          object({
            id: integer,
            owner_id: string,
            tags: listOf(integer),
            paid: { type: 'boolean' },
          }),
        ),
      ),
    },
    post: {
      requestBody: body(
        object({ Tags: listOf(integer), Paid: { type: 'boolean' } }),
        'multipart/form-data',
      ),
      responses: nothing,
    },
  },
  '/pets': {
    get: { responses: json(listOf(pet)) },
    post: { requestBody: body(object({ pet: petInput })), responses: json(object({ pet }), 201) },
  },
  '/pets/{ref}': {
    get: { responses: json(object({ pet })) },
    put: { requestBody: body(petInput), responses: json(pet) },
    patch: { requestBody: body(petInput, 'application/x-www-form-urlencoded'), responses: nothing },
    delete: { responses: nothing },
  },
  '/pets/report': { get: { responses: { 200: { description: '', content: { 'text/csv': {} } } } } },
};

describe('a REST API', () => {
  it('gives the same rows for the same seed, and others for another', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map(async (seed) => (await (await mockApi({ paths, seed }))('GET /pets')).data),
    );
    expect(first).toHaveLength(57);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('leads from a row to its item by any of its properties', async () => {
    const call = await mockApi({ paths });
    for (const row of (await call('GET /pets')).data.slice(30, 36)) {
      for (const key of [row.id, row.slug, row.name, row.code]) {
        expect((await call(`GET /pets/${encodeURIComponent(key)}`)).data).toEqual({ pet: row });
      }
    }
  });

  it('shows values that its own edit would take, and keys of rows that exist', async () => {
    const call = await mockApi({ paths });
    const owners = (await call('GET /owners')).data;
    for (const row of (await call('GET /pets')).data) {
      expect(row.code).toMatch(/^[A-Z]{3}-\d{4}$/);
      expect(owners).toContainEqual(row.owner);
      expect(row.owner_id).toBe(row.owner.id);
    }
  });

  it('creates, changes and deletes', async () => {
    const call = await mockApi({ paths });
    const chosen = (await call('GET /owners')).data[40];
    const made = await call('POST /pets', { pet: { name: 'Rex', owner: chosen.id } });
    expect([made.status, made.headers.get('location')]).toEqual([201, '/pets/58']);
    expect(made.data.pet).toMatchObject({ id: 58, name: 'Rex', owner: chosen });
    expect(made.data.pet).not.toHaveProperty('note');
    expect((await call('GET /pets')).data[0]).toEqual(made.data.pet);

    expect((await call('PATCH /pets/58', new URLSearchParams({ note: 'Shy' }))).status).toBe(204);
    expect((await call('GET /pets/58')).data.pet).toMatchObject({ name: 'Rex', note: 'Shy' });
    expect((await call('PUT /pets/58', { name: 'Max' })).data).not.toHaveProperty('note');

    await call('DELETE /pets/58');
    expect((await call('GET /pets/58')).status).toBe(404);
    expect((await call('GET /pets')).data).toHaveLength(57);
  });

  it('makes up an item that was never seen, and leaves the list alone', async () => {
    const call = await mockApi({ paths });
    expect((await call('GET /pets/9001')).data.pet.id).toBe(9001);
    await call('PUT /pets/odd-key', { name: 'Kept' });
    expect((await call('GET /pets/odd-key')).data.pet.name).toBe('Kept');
    expect((await call('GET /pets')).data).toHaveLength(57);
  });

  it('keeps a collection for each parent, which goes with its parent', async () => {
    const call = await mockApi({ paths });
    const [one, other] = (await call('GET /owners')).data;
    const form = new FormData();
    for (const [name, value] of [
      ['Tags', '7'],
      ['Paid', 'false'],
    ])
      form.append(name, value);
    await call(`POST /owners/${one.id}/visits`, form);
    expect((await call(`GET /owners/${one.id}/visits`)).data[0]).toMatchObject({
      owner_id: one.id,
      tags: [7],
      paid: false,
    });
    expect((await call(`GET /owners/${other.id}/visits`)).data).toHaveLength(57);
    await call(`DELETE /owners/${one.id}`);
    expect((await call(`GET /owners/${one.id}/visits`)).status).toBe(404);
  });

  it('hands its records on to later mocks', async () => {
    const state = new MockState();
    await (
      await mockApi({ paths, state })
    )('PUT /pets/3', { name: 'Kept' });
    expect((await (await mockApi({ paths, state }))('GET /pets/3')).data.pet.name).toBe('Kept');
  });

  it('downloads, and refuses a body that is not JSON', async () => {
    const call = await mockApi({ paths, baseUrl: 'https://example.com/v1/' });
    const { headers } = await call('GET /v1/pets/report');
    expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
      'text/csv',
      'attachment; filename="sample.csv"',
    ]);
    expect((await call('PUT /v1/pets/1', '{')).status).toBe(400);
  });
});

it('takes the values of a dictionary from the project', async () => {
  const call = await mockApi({
    paths: {
      '/pets': {
        get: {
          responses: json(listOf(object({ kind: { type: 'string', 'x-dictionary': 'kinds' } }))),
        },
      },
    },
    files: { 'schemas/dictionaries.yaml': { kinds: { cat: 'app', dog: 'app' } } },
  });
  expect(new Set((await call('GET /pets')).data.map(({ kind }) => kind))).toEqual(
    new Set(['cat', 'dog']),
  );
});

it('keeps the records of an RPC-style API, inside its envelope', async () => {
  const wrapped = (data: object) => json(object({ code: integer, msg: string, data }));
  const note = object({ id: integer, text: string });
  const call = await mockApi({
    profile: { envelope: { code: 'code', message: 'msg', data: 'data', success: [7, 8] } },
    paths: {
      '/noteService/getDataList.do': {
        post: {
          'x-effect': 'read',
          responses: wrapped(object({ rows: listOf(note), total: integer })),
        },
      },
      '/noteService/getBean.do': {
        get: { parameters: query({ id: 'integer' }), responses: wrapped(note) },
      },
      '/noteService/save.do': { post: { requestBody: body(note), responses: wrapped(integer) } },
      '/noteService/delete.do': {
        post: {
          requestBody: body(object({ ids: listOf(integer) })),
          responses: { 200: { description: '' } },
        },
      },
    },
  });
  expect((await call('POST /noteService/save.do', { text: 'New' })).data).toEqual({
    code: 7,
    msg: 'OK',
    data: 58,
  });
  await call('POST /noteService/save.do', { id: 58, text: 'Changed' });
  expect((await call('GET /noteService/getBean.do?id=58')).data.data).toEqual({
    id: 58,
    text: 'Changed',
  });
  expect((await call('POST /noteService/delete.do', { ids: [1, 2, 3] })).data.code).toBe(7);
  expect((await call('POST /noteService/getDataList.do', {})).data.data.total).toBe(55);
});

describe('the platform’s own contract', async () => {
  const compiled = await platformContent();
  const { operations, permissions } = compiled.project.contract;
  const call = callerOf(compiled);
  const dataOf = async (id: string | undefined, search = '', content?: unknown) => {
    const { method, path } = operations.get(id!)!;
    return (
      await call(`${method} ${path}${search}`, method === 'GET' ? undefined : (content ?? {}))
    ).data.data;
  };
  const { session, dictionaryCall, reports, uploads } = compiled.site.profile;

  it('answers the profile’s calls from the project', async () => {
    expect((await dataOf(session!.user!.call)).permissions).toEqual([...permissions]);
    expect((await dataOf(session!.menu)).menu).toHaveLength(compiled.menu.length);
    const [[name, options]] = Object.entries(compiled.project.dictionaries);
    expect(
      (await dataOf(dictionaryCall, `?name=${name}`)).options.map(({ value }) => value),
    ).toEqual(options.map(({ value }) => value));
    const [report] = compiled.reports.keys();
    expect((await dataOf(reports!.definition, '', { name: report })).name).toBe(report);
    expect(
      (await dataOf(reports!.query, '', { name: report, input: { pageSize: 10 } })).rows,
    ).toHaveLength(10);

    const form = new FormData();
    form.append('file', new File(['hello'], 'a.txt'));
    const { url } = await dataOf(uploads!.file, '', form);
    expect((await call(`GET ${url}`)).data).toBe('hello');
  });

  it('answers each call as the contract says', async () => {
    const faults = [];
    for (const { id, method, path, answer, answers, successStatus, input } of operations.values()) {
      if (answer === 'file' || method === 'JSONP') continue;
      const content =
        method === 'GET' ? undefined : sampleOf({ ...input, properties: {}, required: [] });
      const { data } = await call(`${method} ${path.replace(/\{.*?\}/g, '1')}`, content);
      if (!createValidator(answers[successStatus].schema!, 'answer')(data)) faults.push(id);
    }
    expect(faults).toEqual([]);
  });
});
