import type { Locator, Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DEMO_TRANSACTION_PASSWORD } from '../../src/server/demo/people.ts';
import { settled, signIn, visit } from '../support/browser/pages.ts';
import { PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { startCli } from '../support/server/startCli.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const openWindow = setUpBrowser();
const demo = await startDemoServer();

const words = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, ' ');

async function bonusPoints(page: Page): Promise<number> {
  const [, figure = ''] = /Bonus points ([\d,.]+)/.exec(await words(await visit(page, '/wallet')))!;
  return Number(figure.replaceAll(',', ''));
}

async function addAccount(page: Page): Promise<void> {
  await button(await visit(page, '/collectAccountList'), 'Add a collection account').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Bank or wallet').selectOption({ label: 'Maybank' });
  await dialog.getByLabel('Account type').selectOption({ label: 'Savings' });
  await dialog.getByLabel('Account number').fill('5140 1234 5678');
  await dialog.locator('input[type=password]').fill(DEMO_TRANSACTION_PASSWORD);
  await button(dialog, 'Save').click();
  await page.getByText('514012345678').waitFor();
}

async function apply(page: Page, points: string): Promise<void> {
  await page.getByLabel('Points to withdraw').fill(points);
  await page.locator('input[type=password]').fill(DEMO_TRANSACTION_PASSWORD);
  await page.keyboard.press('Enter');
}

describe('a withdrawal', () => {
  it('goes from a member’s phone to the administrator and into the ledger, and outlives a restart', async () => {
    const server = await startCli({ built: true });
    onTestFinished(() => server.close());
    const member = await openWindow({ baseURL: server.url, viewport: PHONE });
    await signIn(member, 'M100001');
    const before = await bonusPoints(member);
    await addAccount(member);

    await visit(member, '/withdrawal');
    await apply(member, '1,230');
    const review = member.getByRole('dialog', { name: 'Check before you send' });
    expect(await words(review)).toMatch(
      /1,230\.00 .* Fee 24\.60 .* 1,205\.40 .* Maybank .* 514012345678/,
    );
    await button(review, 'Confirm').click();
    await member.waitForURL(/withdrawalDetail/);
    const detail = member.url();
    const [number] = /W\d+/.exec(await words(await settled(member)))!;
    expect(await bonusPoints(member)).toBeCloseTo(before - 1230, 2);

    const admin = await openWindow({ baseURL: server.url });
    await signIn(admin, 'admin');
    const row = (await visit(admin, '/approvals')).getByRole('row').filter({ hasText: number });
    await button(row, 'Approve').click();
    expect(await words(admin.getByRole('dialog'))).toMatch(/M100001 .* 1,205\.40/);
    await button(admin.getByRole('dialog'), 'Confirm').click();
    await row.waitFor({ state: 'detached' });

    async function expectApproved(): Promise<void> {
      expect(await bonusPoints(member)).toBeCloseTo(before - 1230, 2);
      expect(await words(await visit(member, '/withdrawalList'))).toMatch(
        new RegExp(`${number} .*Approved`),
      );
      expect(await words(await visit(member, detail))).toMatch(/1,205\.40 .* Status Approved/);
      expect(await words(await visit(member, '/revenueDetails'))).toMatch(
        new RegExp(`-1,230\\.00 .*${number}`),
      );
      expect(await words(await visit(member, '/notices'))).toContain(
        `${number} of 1,230.00 points was approved`,
      );
    }
    await expectApproved();
    await Promise.all([admin.close(), member.goto('about:blank')]);
    await server.restart();
    await expectApproved();
  });

  it('is refused in the form by every rule, in the words of the server, and nothing is sent', async () => {
    const page = await openWindow({ baseURL: demo.url });
    const sent: string[] = [];
    page.on(
      'request',
      (request) => request.url().includes('applyPayApiService/save') && sent.push(request.url()),
    );
    await signIn(page, 'M100001');
    const bonus = await bonusPoints(page);

    expect(await words(await visit(page, '/withdrawal'))).toContain(
      'Add a collection account first.',
    );
    await addAccount(page);
    const form = await visit(page, '/withdrawal');
    for (const [points, message] of [
      ['', 'Enter the points to withdraw.'],
      ['-10', 'The points cannot be below 0.'],
      ['90', 'Withdraw at least 100 points.'],
      ['105', 'The points must be a multiple of 10.'],
      [String(Math.ceil(bonus / 10) * 10 + 10), /That is more than your [\d,.]+ bonus points\./],
    ] as const) {
      await apply(page, points);
      await form.getByText(message).waitFor();
    }
    expect(sent).toEqual([]);

    await apply(page, '100');
    await button(page.getByRole('dialog'), 'Confirm').click();
    await page.waitForURL(/withdrawalDetail/);
    expect(await words(await visit(page, '/withdrawal'))).toContain(
      'You have an application waiting for approval',
    );
    expect(sent).toHaveLength(1);
  });
});
