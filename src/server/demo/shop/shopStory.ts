import { storeFile } from '../../files/storeFile.ts';
import type { Input } from '../../operations/Handler.ts';
import type { Scene, Story } from '../Demo.ts';
import { demoMembers } from '../people.ts';
import { demoCategories, demoGoods, inFour } from './goods.ts';
import { filmGoods, photographGoods } from './photographGoods.ts';

const AMPLE = 5000;

type Place = Pick<Input<'addAddress'>, 'state' | 'city' | 'district' | 'postcode' | 'street'>;

/** In the order of the demo's members. The streets are invented. */
const HOMES: Place[] = [
  {
    state: 'selangor',
    city: 'Shah Alam',
    district: 'Petaling',
    postcode: '40000',
    street: '18, Jalan Rotan 3/2, Seksyen 3',
  },
  {
    state: 'perak',
    city: 'Ipoh',
    district: 'Kinta',
    postcode: '31400',
    street: '27, Lorong Rotan 5, Taman Rotan Jaya',
  },
  {
    state: 'selangor',
    city: 'Klang',
    district: 'Klang',
    postcode: '41200',
    street: '9, Jalan Rotan Manau, Taman Seri Rotan',
  },
  {
    state: 'johor',
    city: 'Johor Bahru',
    district: 'Johor Bahru',
    postcode: '81200',
    street: 'B-12-3, Pangsapuri Rotan Indah',
  },
  {
    state: 'sarawak',
    city: 'Kuching',
    district: 'Kuching',
    postcode: '93350',
    street: 'Lot 214, Lorong Rotan 7',
  },
];

/** The first two members also send parcels here, to try East Malaysia's freight and limits. */
const FAMILY: Place = {
  state: 'sabah',
  city: 'Kota Kinabalu',
  district: 'Kota Kinabalu',
  postcode: '88300',
  street: '6, Lorong Rotan Saga 2',
};

export const shopStory: Story = (demo) => {
  const variantIds = new Map<string, number>();

  demo.at(108, async (scene) => {
    await stockShop(scene, variantIds);
    for (const [index, { account, name, phone }] of demoMembers.entries()) {
      const places = [HOMES[index] ?? FAMILY, ...(index < 2 ? [FAMILY] : [])];
      for (const place of places)
        await scene.invoke(account, 'addAddress', { ...place, consignee: name, phone });
    }
  });

  demo.at(0.2, async ({ invoke }) => {
    for (const [seriesNo, quantity] of Object.entries({ 'PA-204': 1, 'DR-104': 2 })) {
      await invoke('M100002', 'addToCart', { variantId: variantIds.get(seriesNo) ?? 0, quantity });
    }
  });
};

/** Notes each product's first variant under its series number. */
async function stockShop(
  { call, idOf, invoke }: Scene,
  variantIds: Map<string, number>,
): Promise<void> {
  const categoryIds = new Map<string, number>();
  for (const [letters, name] of Object.entries(demoCategories)) {
    categoryIds.set(letters, (await invoke('admin', 'saveCategory', { names: inFour(name) })).id);
  }

  const ownerId = await idOf('admin');
  const drawn = await Promise.all(
    Object.entries(demoGoods).map(async ([seriesNo, product]) => ({
      ...{ seriesNo, product },
      photographs: await photographGoods(product.look),
      film: product.hasVideo ? await filmGoods(product.look) : undefined,
    })),
  );
  for (const { seriesNo, product, photographs, film } of drawn) {
    const names = inFour(product.name);
    const placement = { ownerId, folder: 'products', name: names.en } as const;
    const pictures: string[] = [];
    for (const content of photographs)
      pictures.push((await storeFile(call, placement, content)).url);
    const saved = await invoke('admin', 'saveProduct', {
      ...{ seriesNo, names, pictures, ...product.more },
      descriptions: inFour(product.about),
      categoryId: categoryIds.get(seriesNo.slice(0, 2)),
      video: film && (await storeFile(call, placement, film)).url,
      variants: product.variants.map(([name, price, openingStock = AMPLE]) => ({
        names: inFour(name),
        price,
        openingStock,
      })),
    });
    variantIds.set(seriesNo, saved.variants?.[0]?.id ?? 0);
  }
}
