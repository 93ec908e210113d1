import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { DEMO_TRANSACTION_PASSWORD } from '../../../src/server/demo/people.ts';
import type { Platform } from '../../../src/server/Platform.ts';
import type { Api } from '../server/Api.ts';
import { dryRun } from '../server/imports.ts';
import { BANK } from '../server/startTestServer.ts';

export type Account = 'admin' | 'M100001';
type Opener = (caller: Api) => Promise<string> | string;

const HERS = `(select id from users where account = 'M100001')`;

/**
 * For each hidden route that shows a record: who opens it, and at which address of the demo.
 * The sweep fails on a route with a parameter that is missing here.
 */
export function recordAddresses(
  platform: Platform,
): Record<string, Partial<Record<Account, Opener>>> {
  /** The highest value that a query finds, after a prefix. */
  const at = (prefix: string, column: string, from: string) => async () => {
    const query = sql.raw<{ key: string | null }>(
      `select max(${column})::text as key from ${from}`,
    );
    const { key } = (await query.execute(platform.db)).rows[0]!;
    if (key === null) throw new Error(`The demo has no record for ${prefix}`);
    return prefix + key;
  };
  const herOrders = `orders where payer_id = ${HERS} and member_id = ${HERS}`;
  const shipped = 'orders where shipped_at is not null';
  const goods = 'products where package is null and is_on_sale';
  const published = `bulletins where stage = 'published' and starts_at < now() and ends_at is null`;
  let withdrawn: Promise<number> | undefined;
  let imported: Promise<{ id: number }> | undefined;

  return {
    '/bulletins/:id': { M100001: at('/bulletins/', 'id', published) },
    '/bulletinEditor/preview/:id': { admin: at('/bulletinEditor/preview/', 'id', published) },
    '/confirmSignIn/:code': {
      async M100001(caller) {
        const { link } = await caller.get('showQrCode', { secret: randomUUID() });
        return new URL(link).pathname;
      },
    },
    '/orderDetail/:id': {
      M100001: at('/orderDetail/', 'id', herOrders),
      admin: at('/orderDetail/', 'order_id', 'repayments'),
    },
    '/orderReceipt/:id': {
      M100001: at('/orderReceipt/', 'id', `${herOrders} and shipped_at is not null`),
    },
    '/packingSlip/:id': { admin: at('/packingSlip/', 'id', shipped) },
    '/orderPay/:id': { M100001: at('/orderPay/', 'id', herOrders) },
    '/payResult/:id': { M100001: at('/payResult/', 'id', herOrders) },
    '/awards/:day': { M100001: at('/awards/', 'day', `award_payouts where member_id = ${HERS}`) },
    '/yearStatement': {
      M100001: () => '/yearStatement',
      admin: () => '/yearStatement?memberNo=M100002',
    },
    '/plan/:version': { admin: () => '/plan/1' },
    '/regDetail/:memberNo': {
      async M100001(caller) {
        return `/regDetail/${(await caller.get('listRegistrations', {})).rows[0]!.memberNo}`;
      },
    },
    '/to_proDetail': { M100001: at('/to_proDetail?id=', 'id', goods) },
    '/withdrawalDetail/:id': {
      async M100001(caller) {
        return `/withdrawalDetail/${await (withdrawn ??= withdrawAndCancel(caller))}`;
      },
    },
    '/people/member/:memberNo': { admin: () => '/people/member/M100001' },
    '/people/chart/:memberNo': { admin: () => '/people/chart/M100002' },
    '/people/awards/:memberNo': { admin: () => '/people/awards/M100002' },
    '/imports/:id': {
      async admin(caller) {
        const file = 'MEMBERNO,NAME,LEVEL,SPONSORNO,PARENTNO,POSITION\nA1,,GOLD';
        return `/imports/${(await (imported ??= dryRun(platform, caller, file))).id}`;
      },
    },
    '/productEdit': { admin: at('/productEdit?id=', 'id', goods) },
    '/approvals/:id': { admin: at('/approvals/', 'id', `applications where status = 'pending'`) },
    '/payouts/:id': { admin: at('/payouts/', 'id', 'payout_batches') },
    '/studio/pages/:id': { admin: () => '/studio/pages/admin%2Flog' },
    '/studio/history/:id': { admin: () => '/studio/history/admin%2Flog' },
    '/studio/dictionaries/:name': { admin: () => '/studio/dictionaries/pointKind' },
  };
}

/** The demo leaves her first withdrawal to whoever tries it. */
async function withdrawAndCancel(member: Api): Promise<number> {
  const password = { transactionPassword: DEMO_TRANSACTION_PASSWORD };
  const account = await member.get('addCollectionAccount', {
    ...BANK,
    ...password,
    accountName: 'TAN MEI LING',
  });
  const { id } = await member.get('applyForWithdrawal', {
    accountId: account.id,
    points: 100,
    ...password,
  });
  await member.get('cancelApplication', { id });
  return id;
}
