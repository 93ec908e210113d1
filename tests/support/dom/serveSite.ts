import { http, HttpResponse } from 'msw';
import { siteFile } from '../../../generators/compile/siteFile.ts';
import { answering } from '../jsonContent.ts';
import { compileFiles } from '../writeProject.ts';
import { mockServer } from './mockServer.ts';

export const SITE = '/shop/ui/';

const read = (operationId: string, schema: object, parameters: object[] = []) => ({
  get: { operationId, parameters, responses: answering(schema) },
});
const text = { type: 'string' };
const TEXTS = {
  shop: 'Shop',
  pets: 'Pets',
  pet: 'Pet {{id}}',
  open: 'Open',
  again: 'Again',
  keepers: 'For keepers',
  fields: { name: 'Name' },
};

/** Serves a small compiled project at `SITE`, and its API. `blocks` are added to its list page. */
export async function serveSite(settings: object = {}, blocks: object[] = []) {
  const { compiled, problems } = await compileFiles({
    'rattan.yaml': { title: 'shop', languages: ['en', 'ja'], roles: ['keeper'], ...settings },
    'openapi/openapi.yaml': {
      openapi: '3.1.0',
      paths: {
        '/me': read('getMe', { properties: { role: text } }),
        '/pets': read('listPets', { type: 'array', items: { properties: { name: text } } }, [
          { name: 'name', in: 'query', schema: text },
        ]),
      },
    },
    'schemas/menu.yaml': {
      public: [{ path: '/login', page: 'login' }],
      menu: [
        { path: '/pets', page: 'pets' },
        { path: '/pets/:id', page: 'pet', title: 'pets' },
      ],
    },
    'schemas/pages/login.yaml': { title: 'shop', body: [] },
    'schemas/pages/pets.yaml': {
      title: 'pets',
      body: [
        {
          actions: [
            { label: 'open', go: { to: '/pets/:id', with: { id: '7' } } },
            { label: 'again', refresh: true },
          ],
        },
        { text: { text: 'keepers', role: 'keeper' } },
        { list: { call: 'listPets', filters: { name: {} } } },
        ...blocks,
      ],
    },
    'schemas/pages/pet.yaml': {
      title: { text: 'pet', values: { id: 'params.id' } },
      params: { id: 'integer' },
      body: [{ actions: [{ label: 'ui.back', back: true }] }],
    },
    'locales/en/texts.yaml': TEXTS,
    'locales/ja/texts.yaml': { ...TEXTS, pets: 'ペット' },
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));

  const requests: Request[] = [];
  mockServer.use(
    http.get(`*${SITE}:name`, ({ params }) =>
      HttpResponse.text(siteFile(compiled, String(params.name), [])?.content),
    ),
    http.get('*/me', () => HttpResponse.json({ role: 'keeper' })),
    http.get('*/pets', ({ request }) => {
      requests.push(request);
      return HttpResponse.json([{ name: 'Mochi' }]);
    }),
  );
  return { requests };
}
