import { storeFile } from '../../files/storeFile.ts';
import { linesOf } from '../acts/linesOf.ts';
import { firstMember, founders } from '../cast/founders.ts';
import { towns } from '../cast/towns.ts';
import { FOUNDED_DAYS_AGO, type Scene, type Story } from '../Demo.ts';
import { addPictures } from './addPictures.ts';
import { demoCategories, demoGoods, type DemoProduct, inFour } from './goods.ts';
import { filmGoods, photographGoods } from './photographGoods.ts';

const AMPLE = 5000;

/** The shop opens with the company. The first two members get a second address, and one a cart. */
export const shopStory: Story = (demo) => {
  demo.at(FOUNDED_DAYS_AGO, 9, async ({ call, idOf }) => addPictures(call, await idOf('admin')));
  const all = Object.entries(demoGoods);
  const packages = all.filter(([, { more }]) => more?.package);
  demo.at(FOUNDED_DAYS_AGO, 10, (scene) => stock(scene, packages, new Map()));
  // One of the founders supplies some of the goods, so they come after her.
  demo.at(FOUNDED_DAYS_AGO - 1, 9, async (scene) => {
    const goods = all.filter((entry) => !packages.includes(entry));
    await stock(scene, goods, await addCategories(scene));
  });

  // It is in East Malaysia, which has its own freight and limits.
  const { state, city, district, postcode } = towns.kotaKinabalu;
  const address = { state, city, district, postcode, street: '6, Lorong Rotan Saga 2' };
  for (const { account, name, phone } of [firstMember, ...founders.slice(0, 1)]) {
    demo.at(95, 21, ({ invoke }) =>
      invoke(account, 'addAddress', { ...address, consignee: name, phone }),
    );
  }

  demo.at(0, 19, async ({ call, invoke }) => {
    for (const line of await linesOf(call.db, { 'PA-204': 1, 'DR-104': 2 })) {
      await invoke('M100002', 'addToCart', line);
    }
  });
};

/** Gives their IDs by their letters. */
async function addCategories({ invoke }: Scene): Promise<Map<string, number>> {
  const categoryIds = new Map<string, number>();
  for (const [letters, name] of Object.entries(demoCategories)) {
    categoryIds.set(letters, (await invoke('admin', 'saveCategory', { names: inFour(name) })).id);
  }
  return categoryIds;
}

async function stock(
  { call, idOf, invoke }: Scene,
  goods: [string, DemoProduct][],
  categoryIds: Map<string, number>,
): Promise<void> {
  const ownerId = await idOf('admin');
  const drawn = await Promise.all(
    goods.map(async ([seriesNo, product]) => ({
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
    await invoke('admin', 'saveProduct', {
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
  }
}
