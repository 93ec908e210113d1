import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { CATEGORIES, KINDS } from './kinds.ts';
import { productsOf, stockOf, type Product } from './products.ts';

type Row = Model<'DemoCategoryRow'>;

/** The goods in three levels: categories, kinds and products. */
export function categoryTree(call: Call): Row[] {
  return CATEGORIES.map((category) => {
    const kinds = KINDS.filter((kind) => kind.category === category).map((kind) => ({
      name: kind.name,
      products: productsOf(call, kind),
    }));
    return {
      ...rowOf(
        category,
        call.translate(`demo.category.${category}`),
        kinds.flatMap(({ products }) => products),
      ),
      children: kinds.map(({ name, products }) => ({
        ...rowOf(name, call.translate(`demo.kind.${name}`), products),
        children: products.map((product) => rowOf(product.code, product.name, [product])),
      })),
    };
  });
}

function rowOf(id: string, name: string, products: Product[]): Row {
  return { id, name, productCount: products.length, ...stockOf(products) };
}
