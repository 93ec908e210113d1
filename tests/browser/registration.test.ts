import { expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../src/server/demo/people.ts';
import { openPage, settled, signIn, submitLogin, visit } from '../support/browser/pages.ts';
import { field, fillPasswords, next, registerNewcomer } from '../support/browser/registration.ts';
import { PC, PHONE, setUpBrowser } from '../support/browser/setUpBrowser.ts';
import { button } from '../support/browser/shell.ts';
import { Api } from '../support/server/Api.ts';
import { newcomer } from '../support/server/newcomer.ts';
import { startDemoServer } from '../support/server/startDemoServer.ts';

const PATIENTLY = { timeout: 20_000 };

const openWindow = setUpBrowser();
const { url, platform } = await startDemoServer();
const member = await new Api(url, platform.project.contract).signIn('M100001', DEMO_PASSWORD);

async function lastCode() {
  const outbox = platform.db.selectFrom('outbox').select('text').orderBy('id', 'desc');
  return /\d{6}/.exec((await outbox.executeTakeFirstOrThrow()).text)![0];
}

test.each([
  ['PC', PC],
  ['phone', PHONE],
])('a visitor follows an invite link on a %s, joins and signs in', async (_, viewport) => {
  const page = await openWindow({ baseURL: url, viewport });
  const person = newcomer();
  await visit(page, `${(await member.get('getInvitations')).right.link}&lang=en`);
  await page.getByText('Invited by N** A***** R*****').waitFor();
  await field(page, 'Full name').fill(person.name);
  await field(page, 'Email').fill(person.email);
  await field(page, 'ID number').fill('８８０２３０-10-1234');
  await next(page);
  await page.getByText('must be a real date of birth').waitFor();
  await field(page, 'ID number').fill(person.idNumber);
  await next(page);
  await fillPasswords(page, person);
  await next(page);

  await page.getByLabel('accept the agreement').check();
  await field(page, 'Mobile number').fill(person.phone);
  const sent = page.waitForResponse(/sendRegisterCheckCode/);
  await page.getByRole('button', { name: /code/i }).click();
  await sent;
  await page.locator('[autocomplete=one-time-code]').fill(await lastCode());
  await button(page, 'Join for free').click();

  await page.getByText('Your member number', { exact: true }).waitFor();
  const [memberNo] = /M\d+/.exec(await openPage(page).innerText())!;
  expect(await member.get('getMembership', { memberNo })).toMatchObject({
    sponsorNo: 'M100001',
    position: 'right',
  });
  await button(openPage(page), 'Sign in').click();
  await submitLogin(page, memberNo, person.newPassword);
});

test('the suggested place follows the sponsor and the area, and is where she is put', async () => {
  const page = await openWindow({ baseURL: url, expected: /status of 422/ });
  await signIn(page, 'M100001');
  await visit(page, '/memregister');
  await field(page, 'Sponsor number').fill('M9');
  await page.getByText('This sponsor number does not exist').waitFor();

  await field(page, 'Sponsor number').fill('ｍ100002');
  const suggested = await member.get('suggestPlace', { sponsorNo: 'M100002' });
  const placement = () => field(page, 'Placement number').inputValue();
  await expect.poll(placement, PATIENTLY).toBe(suggested.parentNo);

  const area = suggested.area === 'left' ? 'right' : 'left';
  const { parentNo } = await member.get('findOuterPlace', { sponsorNo: 'M100002', area });
  await field(page, "Sponsor's area").selectOption({ label: area === 'left' ? 'Left' : 'Right' });
  await expect.poll(placement, PATIENTLY).toBe(parentNo);

  const memberNo = await registerNewcomer(page);
  expect(await (await settled(page)).innerText()).toContain('Tan Wei Ling · M100002');
  expect(await member.get('getMembership', { memberNo })).toMatchObject({
    parentNo,
    position: area,
  });
});
