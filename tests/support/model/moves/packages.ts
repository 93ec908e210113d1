import { registrationUnder } from '../../server/newcomer.ts';
import { TRANSACTION_PASSWORD as transactionPassword } from '../../server/startTestServer.ts';
import { add, lacks, LEVELS, type Books, type Level, type Member } from '../Books.ts';
import { isBeingRefunded, latestPackageOf, pay, place } from '../lifecycle.ts';
import { billFor, obstaclesToBuying } from '../pricing.ts';
import { call, type Move, type Scene, type Step } from '../Step.ts';

const someLevel = ({ dice }: Scene) =>
  dice.pick<Level>(['silver', 'silver', 'silver', 'gold', 'gold', 'platinum']);

const centerOf = ({ members }: Books) => [...members.values()].find(({ isCenter }) => isCenter)!.no;

/** Goods that come to a price, or now and then to more. */
function packageFor({ books, dice }: Scene, payer: Member, price: number) {
  const { variantId, price: each } = [...books.products.values()].find((one) => one.isPackage)!;
  const goods = [{ variantId, quantity: Math.max(price / each, 1) + Number(dice.chance(8)) }];
  const bill = billFor(books, payer, goods);
  const form = { goods, addressId: payer.addressId, total: bill.total / 100, transactionPassword };
  return { bill, form };
}

function upgrade(scene: Scene) {
  const { dice, books: before, someMember } = scene;
  const no = someMember();
  const center = centerOf(before);
  const by = dice.pick([no, no, no, no, center, center, someMember()]);
  const [payer, level] = [before.members.get(by)!, someLevel(scene)];
  const priceIn = ({ members }: Books) => LEVELS[level] - LEVELS[members.get(no)!.level];
  const { bill, form } = packageFor(scene, payer, priceIn(before));
  const held = { shopping: bill.total };
  const memberNo = by === no ? undefined : no;
  return call(
    scene,
    by,
    'applyForUpgrade',
    { ...form, level, memberNo },
    {
      obstacles: (books) => ({
        ...obstaclesToBuying(books, bill.lines),
        'upgrade.notCenter': by !== no && by !== center,
        'upgrade.unknownMember': books.members.get(no)!.isFrozen,
        'upgrade.levelNotHigher': priceIn(books) <= 0,
        'package.amountDiffers': priceIn(books) !== bill.goods,
        'errors.upgradePending': latestPackageOf(books, no)?.status === 'awaitingApproval',
        'errors.packageRefundPending': isBeingRefunded(books, latestPackageOf(books, no)),
        'errors.insufficientPoints': lacks(books.members.get(by)!, held),
        // It is what a rule says when it is broken between the terms and the handler.
        'errors.priceChanged': priceIn(books) !== bill.goods,
      }),
      enter(books, { id: orderId, upgrade: application }) {
        const levels = { from: books.members.get(no)!.level, to: level };
        place(books, {
          ...bill,
          id: orderId,
          member: no,
          payer: by,
          levels,
          status: 'awaitingApproval',
        });
        add(books.members.get(by)!, held, -1);
        const { id } = application!;
        books.applications.set(id, { id, by, status: 'pending', kind: 'upgrade', orderId, held });
      },
    },
  );
}

function register(scene: Scene): Step {
  const { dice, books: before, company } = scene;
  const payer = before.members.get(dice.chance(40) ? centerOf(before) : scene.someMember())!;
  const position = dice.pick(['left', 'right'] as const);
  let parent = payer;
  while (parent.placed[position] && dice.chance(95)) {
    parent = before.members.get(parent.placed[position])!;
  }
  const level = someLevel(scene);
  const payKind = dice.chance(payer.isCenter ? 70 : 10) ? 'declaration' : 'order';
  const { bill, form } = packageFor(scene, payer, LEVELS[level]);
  const parts = { [payKind]: bill.total };
  const input = { ...registrationUnder({ account: payer.no }), ...form, parentNo: parent.no };

  const step = call(
    scene,
    payer.no,
    'registerMember',
    { ...input, position, level, payKind },
    {
      obstacles: (books) => ({
        'errors.placeTaken': books.members.get(parent.no)!.placed[position] !== undefined,
        'package.amountDiffers': LEVELS[level] !== bill.goods,
        'package.onlyCenters': payKind === 'declaration' && !payer.isCenter,
        'package.cannotPay': lacks(books.members.get(payer.no)!, parts),
        'errors.activationFailed':
          lacks(books.members.get(payer.no)!, parts) ||
          Object.values(obstaclesToBuying(books, bill.lines)).includes(true),
      }),
      enter(books, { memberNo: no }) {
        const { member, orderId: id } = joined!;
        books.members.set(no, structuredClone(member));
        books.members.get(parent.no)!.placed[position] = no;
        const levels = { from: 'member', to: level } as const;
        const order = place(books, {
          ...bill,
          id,
          member: no,
          payer: payer.no,
          levels,
          status: '',
        });
        pay(books, order, payKind, parts);
      },
    },
  );

  let joined: { member: Member; orderId: number } | undefined;
  let welcome: Promise<void> | undefined;
  async function meet(no: string) {
    const member = await company.welcome(no);
    const { rows } = await (await company.signedIn(no)).get('listOrders', {});
    joined = { member, orderId: rows[0]!.id };
  }
  async function send(key: string) {
    const outcome = await step.send(key);
    if (!outcome.error) await (welcome ??= meet((outcome.data as { memberNo: string }).memberNo));
    return outcome;
  }
  return { ...step, send };
}

export const packageMoves = {
  registration: { weight: 4, draw: register },
  upgrade: { weight: 10, draw: upgrade },
} satisfies Record<string, Move>;
