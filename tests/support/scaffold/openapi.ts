import { jsonContent } from '../jsonContent.ts';

// Short spellings of the parts of a contract.

export const text = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties: object, required?: string[]) => ({
  type: 'object',
  properties,
  required,
});
export const array = (items: object) => ({ type: 'array', items });

export const query = (inputs: Record<string, object>, required: string[] = []) =>
  Object.entries(inputs).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
    required: required.includes(name),
  }));

export const gives = (schema: object, headers?: object) => ({
  responses: { 200: { ...jsonContent(schema), headers } },
});
export const takes = (schema: object) => ({
  requestBody: { required: true, ...jsonContent(schema) },
  responses: { 204: {} },
});
export const bare = { responses: { 204: {} } };

export const book = object({ id: { ...integer, readOnly: true }, title: text, year: integer }, [
  'title',
]);

export const books = {
  '/books': { get: gives(array(book)), post: takes(book) },
  '/books/{bookId}': { get: gives(book), put: takes(book), delete: bare },
};
