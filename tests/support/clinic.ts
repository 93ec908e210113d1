import { body, json, listOf, object, query } from './mockApi.ts';

const fields = {
  name: { type: 'string', maxLength: 40 },
  chip: { type: 'string', pattern: '^[A-Z]{2}\\d{6}$' },
  born: { type: 'string', format: 'date' },
  ownerId: { type: 'integer' },
};
const id = { type: 'integer', readOnly: true };
const pet = object({ id, ...fields }, { required: ['name', 'chip', 'ownerId'] });
const petId = [{ name: 'petId', in: 'path', required: true, schema: { type: 'integer' } }];

/** A small contract with a paged list, its items and a lookup. */
export const clinic = {
  openapi: '3.1.0',
  info: { title: 'Clinic', version: '1' },
  paths: {
    '/pets': {
      get: {
        parameters: query({ offset: 'integer', limit: 'integer' }),
        responses: json(object({ items: listOf(pet), total: { type: 'integer' } })),
      },
      post: { requestBody: body(pet), responses: json(pet, 201) },
    },
    '/pets/{petId}': {
      parameters: petId,
      get: { responses: json(pet) },
      put: { requestBody: body(pet), responses: json(pet) },
      delete: { responses: { 204: { description: '' } } },
    },
    '/owners': { get: { responses: json(listOf(object({ id, name: fields.name }))) } },
  },
};
