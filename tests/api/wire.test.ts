import { describe, expect, test } from 'vitest';
import { sign } from '../../src/contract/wire/signing.ts';
import {
  BANK,
  PASSWORD,
  startTestServer,
  TRANSACTION_PASSWORD,
} from '../support/server/startTestServer.ts';

const { url, platform, visitor, logLines, newApplicant } = await startTestServer();
const member = await newApplicant();
const ADD = '/app/bankinfoService/save.do';
const account = (changes) => JSON.stringify({ ...BANK, accountNumber: '999999', ...changes });

describe('a bad request gets a clear message and changes nothing', () => {
  test.each([
    ['cut-off JSON', '{"bankName":', 400, 'errors.malformedBody'],
    [
      'bytes that are not UTF-8',
      Buffer.from('{"a":"\xff"}', 'latin1'),
      400,
      'errors.malformedBody',
    ],
    ['a list', '[]', 400, 'errors.bodyNotObject'],
    ['null', 'null', 400, 'errors.bodyNotObject'],
    ['over 1 MB', account({ branch: 'x'.repeat(1024 * 1024) }), 413, 'errors.bodyTooLarge'],
    ['deep nesting', `{"a":${'['.repeat(2e5)}${']'.repeat(2e5)}}`, 400, 'errors.bodyTooDeep'],
    ['__proto__', '{"a":{"__proto__":{"enabled":true}}}', 400, 'errors.forbiddenKey'],
    ['NUL', account({ branch: 'a\0b' }), 400, 'errors.unstorableText'],
    ['a lone surrogate', account({ branch: '\ud83d' }), 400, 'errors.unstorableText'],
    ['a wrong type', account({ enabled: 'true' }), 400, 'validation.type.boolean'],
    ['an unknown field', account({ memberId: 1 }), 400, 'validation.unknownField'],
    ['no body', '', 422, 'validation.required'],
  ])('%s', async (_, body, status, error) => {
    const answer = await member.raw(ADD, body);
    expect(answer).toMatchObject({ status, code: 0, error, data: null });
    expect(answer.message).toMatch(/^[A-Za-z][^{]* .*\.$/);
    expect((await member.get('listCollectionAccounts', {})).total).toBe(1);
  });

  test.each([
    ['1000', 'Points to withdraw: Enter a number.'],
    [[1000], 'Points to withdraw: Enter a number.'],
    [100.001, 'Points to withdraw: Enter an amount with at most two decimals.'],
    [2e9, 'Points to withdraw: Enter at most 1,000,000,000.'],
  ])('points of %j', async (points, message) => {
    expect(await member.send('applyForWithdrawal', { ...member.form, points })).toMatchObject({
      message,
    });
    expect((await member.get('listWithdrawals', {})).total).toBe(0);
  });

  test.each([
    [{ from: '2026-02-30' }, 'from'],
    [{ from: '0000-01-01' }, 'from'],
    [{ from: '2026-03-02', to: '2026-03-01' }, 'to'],
    [{ pageSize: 201 }, 'pageSize'],
    [{ page: 1e30 }, 'page'],
  ])('a list with %j', async (input, field) => {
    const { status, fields } = await member.send('listMovements', input);
    expect([status, Object.keys(fields)]).toEqual([422, [field]]);
  });

  test('another media type, a bad address, an unknown call', async () => {
    expect(await member.raw(ADD, account({}), { 'Content-Type': 'text/plain' })).toMatchObject({
      status: 415,
    });
    expect(await member.raw('/app/%E0%A4%A', '{}')).toMatchObject({
      error: 'errors.malformedRequest',
    });
    expect(await member.raw('/app/nothing.do', '{}')).toMatchObject({
      status: 404,
      error: 'errors.unknownCall',
    });
    expect(await member.raw('/system/dic/get?name=%00')).toMatchObject({
      error: 'errors.unstorableText',
    });
    expect(await member.raw('/system/dic/list?page=x')).toMatchObject({
      error: 'validation.type.integer',
    });
  });
});

describe('signature fields', () => {
  const { secrets } = platform.project.settings.profile!.stamp!.signature!;
  const sessionKey = member.headers.Authorization.slice('Bearer '.length);
  const signed = { appKey: 'rattan-web', timestamp: '1773115200000', platform: 'pc', sessionKey };
  const stamp = {
    ...signed,
    appType: 'h5App',
    currentLoginId: member.account,
    sign: sign({ ...signed, ...secrets }),
  };
  const send = (inUrl, inBody) =>
    member.raw(
      `/app/applyPayApiService/getDataList.do?${new URLSearchParams({ ...stamp, ...inUrl })}`,
      JSON.stringify({ page: 1, ...stamp, timestamp: Number(stamp.timestamp), ...inBody }),
    );

  test('are accepted in the URL and the body', async () => {
    expect(await send({}, {})).toMatchObject({ code: 200 });
  });

  test.each([
    [{ platform: 'mobile' }, 'errors.wrongSignature'],
    [{ sign: 'AAAA' }, 'errors.wrongSignature'],
    [{ currentLoginId: 'M999999' }, 'errors.accountSwitched'],
  ])('are refused with %j', async (change, error) => {
    expect(await send(change, {})).toMatchObject({ code: 0, error });
    expect(await send({}, change)).toMatchObject({ code: 0, error });
  });

  test('stay out of the logs, as do passwords', async () => {
    await send({}, {});
    await member.raw(`/nothing.do?sessionKey=${sessionKey}`, '{}');
    await visitor.signIn(member.account, PASSWORD);
    await member.send('applyForWithdrawal', { ...member.form, points: 1 });

    const urls = logLines.map((line) => JSON.parse(line).req?.url);
    expect(urls).toEqual(expect.arrayContaining(['/nothing.do', '/token']));
    for (const secret of [
      sessionKey,
      stamp.sign.slice(0, 20),
      PASSWORD,
      `"${TRANSACTION_PASSWORD}"`,
    ]) {
      expect(logLines.join('')).not.toContain(secret);
    }
  });
});

test.each([
  ['', '请先登录。'],
  ['ms-MY', '请先登录。'],
  ['zh-HK', '請先登入。'],
  ['fr, en-GB;q=0.4, ja;q=0.8', '先にログインしてください。'],
  ['ja;q=0, *;q=x, en', 'Please sign in first.'],
])('Accept-Language %j is answered with %s', async (header, message) => {
  expect(await visitor.with({ 'Accept-Language': header }).send('getMyMenu')).toMatchObject({
    message,
  });
});

test('answers forbid foreign scripts, referrers and caching, and allow plain HTTP', async () => {
  for (const caller of [member, visitor]) {
    const { headers } = await caller.send('getUserBaseInfo');
    expect(headers.get('content-security-policy')).toContain(";script-src 'self';");
    expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.get('cache-control')).toBe('no-store');
  }
});

test('the contract and the health check are public', async () => {
  const contract = await (await fetch(`${url}/openapi.json`)).text();
  expect(JSON.parse(contract).paths['/token'].post.operationId).toBe('createToken');
  expect(contract).not.toMatch(/"\$ref":"[^#]/);
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
});
