import { expect, test } from 'vitest';
import { grantPoints } from '../../src/server/wallet/grantPoints.ts';
import { startTestServer } from '../support/server/startTestServer.ts';

const { newMember, transact } = await startTestServer();

test('movements are summed only when they are all of one kind', async () => {
  const member = await newMember(5000);
  const vouchers = { memberId: member.id, kind: 'voucher', amount: 2550n } as const;
  await transact((context) => grantPoints(context, vouchers, 'Test'));

  expect(await member.get('listMovements', {})).toMatchObject({ total: 2, summary: null });
  expect(await member.get('listMovements', { kind: 'voucher' })).toMatchObject({
    total: 1,
    summary: { received: 25.5, spent: 0, amount: 25.5 },
  });
});
