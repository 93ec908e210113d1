import { textCell, type Cell } from '../../contract/export/Cell.ts';
import { CSV_TYPE, csvText } from '../../contract/export/csv.ts';
import { pageOf } from '../db/pageOf.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { Download } from '../operations/Download.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { categoryTree } from './categoryTree.ts';
import { productsOf, stockOf } from './products.ts';
import { readSales } from './readSales.ts';

type Echo = Model<'DemoEcho'>;

/** The `/demo` calls, which feed the gallery. They store nothing. */
export const galleryHandlers = {
  getDemoVersion: ({ project, now }) => ({
    version: project.settings.version ?? '',
    serverTime: now.toISOString(),
  }),

  listDemoProducts(call, input) {
    const { search = '', category, status, from, to } = input;
    const products = productsOf(call).filter(
      (product) =>
        [product.name, product.code].some((text) => fold(text).includes(fold(search))) &&
        (category === undefined || product.category === category) &&
        (status === undefined || product.status === status) &&
        (from === undefined || product.listedOn >= from) &&
        (to === undefined || product.listedOn <= to),
    );
    return { ...pageOf(products, input), summary: stockOf(products) };
  },

  getDemoProduct: (call, { id }) => found(productsOf(call).find((product) => product.id === id)),
  listDemoCategories: (call, input) => pageOf(categoryTree(call), input),
  getDemoMenu: (call) => ({ options: categoryTree(call).map(toOption) }),
  getDemoSales: ({ now }, input) => readSales(now, input),

  getDemoStatus(_, input) {
    if (input['X-Demo-Forbidden']) throw Refusal.of('errors.forbidden');
    return { allowed: true };
  },

  postDemo: (_, input) => echo('POST', input),
  putDemo: (_, input) => echo('PUT', input),
  patchDemo: (_, input) => echo('PATCH', input),
  deleteDemo: (_, input) => echo('DELETE', input),
  checkDemoName: (_, { name }) => ({ name, available: !isTaken(name) }),
  sendDemoCode: ({ translate }) => ({ sent: false, note: translate('demo.nothingSent') }),

  downloadDemoPrices(call) {
    const labels = ['demo.fields.code', 'fields.name', 'demo.fields.price'];
    const rows = productsOf(call).map(({ code, name, price }): Cell[] => [
      textCell(code),
      textCell(name),
      { type: 'number', value: price, style: 'amount' },
    ]);
    return new Download({
      name: `${call.translate('demo.priceList')}.csv`,
      mediaType: CSV_TYPE,
      content: csvText([labels.map((label) => textCell(call.translate(label))), ...rows]),
    });
  },
} satisfies Partial<Handlers>;

/** Case, width and outer spaces make no difference. */
function fold(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

function isTaken(name: unknown): boolean {
  return typeof name === 'string' && fold(name) === 'taken';
}

function echo(method: Echo['method'], received: Echo['received']): Echo {
  if (isTaken(received.name)) {
    throw new Refusal([{ message: 'demo.nameTaken', values: {}, path: ['name'] }]);
  }
  return { method, received };
}

function toOption({ id, name, children }: Model<'DemoCategoryRow'>): Model<'DemoOption'> {
  return { value: id, label: name, ...(children && { children: children.map(toOption) }) };
}
