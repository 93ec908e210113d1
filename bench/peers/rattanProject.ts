import { FIELDS, FORM_SCHEMA, HIDING_TEXT } from './screens.ts';

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });
const query = (name: string, schema: object): object => ({ name, in: 'query', schema });

const columns = {
  id: { type: 'integer' },
  name: { type: 'string' },
  category: { type: 'string' },
  price: { type: 'number' },
  stock: { type: 'integer' },
  listedOn: { type: 'string', format: 'date' },
};

const listProducts = {
  operationId: 'listProducts',
  parameters: [
    query('page', { type: 'integer' }),
    query('perPage', { type: 'integer' }),
    query('orderBy', { enum: Object.keys(columns) }),
    query('orderDir', { enum: ['asc', 'desc'] }),
  ],
  responses: {
    200: {
      description: 'A page of products.',
      ...json({
        type: 'object',
        properties: {
          rows: { type: 'array', items: { type: 'object', properties: columns } },
          total: { type: 'integer' },
        },
      }),
    },
  },
};

const addRecord = {
  operationId: 'addRecord',
  requestBody: { required: true, ...json(FORM_SCHEMA) },
  responses: { 200: { description: 'Added.' } },
};

const hide = `form.field1 == '${HIDING_TEXT}'`;
const fields = Object.fromEntries(FIELDS.map(({ name, hides }) => [name, hides ? { hide } : {}]));

/** A whole project, by the paths of its files. They are written as JSON, which is YAML too. */
export const rattanProject = {
  'rattan.yaml': {
    title: 'title',
    languages: ['en'],
    profile: {
      baseUrl: '/api',
      list: {
        rows: 'rows',
        total: 'total',
        paging: { by: 'page', page: 'page', size: 'perPage', first: 1 },
        sorting: { key: 'orderBy', direction: 'orderDir', ascending: 'asc', descending: 'desc' },
      },
    },
  },
  'openapi/openapi.yaml': {
    openapi: '3.1.0',
    paths: { '/products': { get: listProducts }, '/records': { post: addRecord } },
  },
  'schemas/pages/products.yaml': {
    title: 'products',
    body: [{ list: { call: 'listProducts', pageSize: 50 } }],
  },
  'schemas/pages/record.yaml': { title: 'record', body: [{ form: { call: 'addRecord', fields } }] },
  'schemas/menu.yaml': {
    menu: [
      { path: '/products', page: 'products' },
      { path: '/record', page: 'record' },
    ],
  },
  'locales/en/texts.yaml': {
    title: 'Shop',
    products: 'Products',
    record: 'New record',
    fields: {
      ...{ id: 'Id', name: 'Name', category: 'Category' },
      ...{ price: 'Price', stock: 'Stock', listedOn: 'Listed on' },
      ...Object.fromEntries(FIELDS.map(({ name, label }) => [name, label])),
    },
  },
};
