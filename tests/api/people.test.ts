import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { recordVolume } from '../../src/server/history/volumes.ts';
import { DAY } from '../../src/server/time/Clock.ts';
import { dayOf } from '../../src/server/time/days.ts';
import { isAtOrBelow } from '../../src/server/trees/ancestors.ts';
import { PASSWORD, startTestServer } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const server = await startTestServer();
const { db, clock, advance, transact, visitor, signedIn, newMember, newStaff } = server;
let admin = await newStaff();
const reason = 'She asked at the counter';

const under = (parent, position, sponsor = parent) =>
  newMember(0, { under: { sponsorId: sponsor.id, parentId: parent.id, position } });
const history = async ({ account }) =>
  (await admin.get('listMemberHistory', { memberNo: account, order: 'ascending' })).rows;
const found = async (input) =>
  (await admin.get('searchMembers', input)).rows.map((row) => row.memberNo);

const first = {
  name: '陈美玲',
  phone: '０１２－３４５ ６７８９',
  email: 'mei@example.com',
  idType: 'myKad',
  idNumber: '900101-14-5678',
  level: 'gold',
} as const;

describe('members', () => {
  test('of two first members at once there is one, who signs in with what was handed over', async () => {
    const other = { ...first, phone: '0123456780', idNumber: '900101145679' };
    const second = await newStaff();
    const answers = await Promise.all([
      admin.send('addFirstMember', first),
      second.send('addFirstMember', other),
    ]);
    expect(answers.map(({ error }) => error).sort()).toEqual([
      'errors.firstMemberExists',
      undefined,
    ]);

    const { account, password } = answers.find(({ status }) => status === 200).data;
    const member = await visitor.signIn(account, password);
    expect(await member.get('getUserBaseInfo')).toMatchObject({
      infoName: '陈美玲',
      infoLevel: 'Gold',
    });
    const move = { memberNo: account, parentNo: account, position: 'left', reason } as const;
    expect((await admin.send('moveMember', move)).error).toBe('people.move.isFirst');
  });

  test('a member is found by her number, phone, email, ID number or a part of her name', async () => {
    const profile = { idType: 'passport', idNumber: 'A1234567' } as const;
    const { account } = await newMember(0, {
      name: '100% 林_小姐',
      phone: '+60198765432',
      email: 'Lin@example.com',
      profile,
    });
    for (const search of [
      ` ${account.toLowerCase()}`,
      '019-876 5432',
      'lin@EXAMPLE.com',
      'a-1234567',
      '林_',
      '%',
    ]) {
      expect(await found({ search }), search).toEqual([account]);
    }
    expect(await found({ search: account, level: 'silver' })).toEqual([]);
    expect(await found({ search: admin.account })).toEqual([]);
  });

  test('an edit tidies what was typed, and cannot take another member’s ID number', async () => {
    const [member, other] = [await newMember(), await newMember()];
    const identity = {
      name: ' Tan Wei Ling ',
      idType: 'myKad',
      idNumber: '８８０２２９－１０－１２３４',
    } as const;
    await admin.get('editMember', { memberNo: member.account, ...identity });
    expect(await admin.get('getMemberRecord', { memberNo: member.account })).toMatchObject({
      name: 'Tan Wei Ling',
      idNumber: '880229-10-1234',
      balances: { bonus: 5000 },
    });
    expect(await admin.send('editMember', { memberNo: other.account, ...identity })).toMatchObject({
      status: 409,
      fields: { idNumber: expect.any(String) },
    });
  });

  test('a freeze signs her out and keeps her out, and each change is one dated event', async () => {
    const member = await newMember();
    const { account: memberNo } = member;
    const freeze = { memberNo, status: 'frozen', reason } as const;
    await Promise.all([
      admin.get('setMemberStatus', freeze),
      (await newStaff()).get('setMemberStatus', freeze),
    ]);
    expect((await member.send('getUserBaseInfo')).status).toBe(401);
    expect(
      (await visitor.send('createToken', { account: memberNo, password: PASSWORD })).code,
    ).toBe(0);
    expect(await found({ status: 'frozen' })).toEqual([memberNo]);

    advance(DAY);
    admin = await newStaff();
    await admin.get('setMemberStatus', { memberNo, status: 'active', reason });
    await admin.get('setMemberLevel', { memberNo, level: 'platinum', reason });
    expect((await admin.send('setMemberLevel', { memberNo, level: 'tin', reason })).error).toBe(
      'people.unknownLevel',
    );
    await visitor.signIn(memberNo, PASSWORD);
    expect(await history(member)).toMatchObject([
      { day: '2026-03-10', event: 'joined', levelName: 'Gold' },
      { day: '2026-03-10', event: 'frozen' },
      { day: '2026-03-11', event: 'unfrozen' },
      { day: '2026-03-11', event: 'levelChanged', levelName: 'Platinum' },
    ]);
  });

  test('a move keeps every rule of placement', async () => {
    const [top, stranger] = [await newMember(), await newMember()];
    const left = await under(top, 'left');
    const right = await under(top, 'right');
    const low = await under(left, 'left', top);
    const move = async (who, parent, position) =>
      (
        await admin.send('moveMember', {
          memberNo: who.account,
          parentNo: parent.account,
          position,
          reason,
        })
      ).error;

    expect(await move(left, right, 'left')).toBe('errors.hasPlaced');
    expect(await move(low, low, 'left')).toBe('errors.underHerself');
    expect(await move(low, stranger, 'left')).toBe('errors.outsideSponsorsTeam');
    expect(await move(low, top, 'right')).toBe('errors.placeTaken');
    expect(await move(low, right, 'third')).toBe('errors.thirdAreaClosed');
    expect(await move(right, top, 'third')).toBe('errors.thirdAreaClosed');
    expect(await move(low, { account: 'M9' }, 'left')).toBe('errors.unknownMember');
    expect(await move(low, right, 'right')).toBeUndefined();
    expect(await isAtOrBelow(db, 'placement', low.id, right.id)).toBe(true);
    expect(await isAtOrBelow(db, 'placement', low.id, left.id)).toBe(false);
    expect((await history(low))[1]).toMatchObject({
      event: 'moved',
      parentNo: right.account,
      position: 'right',
    });
  });

  test('a member and a recruit under her cannot both win a race with her move', async () => {
    const top = await newMember();
    const [mover, target] = [await under(top, 'left'), await under(top, 'right')];
    const [moved, recruit] = await Promise.all([
      admin.send('moveMember', {
        memberNo: mover.account,
        parentNo: target.account,
        position: 'left',
        reason,
      }),
      under(mover, 'left'),
    ]);
    expect(await isAtOrBelow(db, 'placement', recruit.id, target.id)).toBe(moved.status === 200);
  });

  test('an order stops a move once its day is over', async () => {
    const top = await newMember();
    const mover = await under(top, 'left');
    const order = {
      orderNo: 'O1',
      memberId: mover.id,
      kind: 'repeat',
      pv: 100n,
      centerId: null,
      level: null,
    } as const;
    await transact((context) =>
      recordVolume(context, { ...order, windowEndsOn: dayOf(clock.now) }),
    );
    const move = { memberNo: mover.account, parentNo: top.account, reason };
    await admin.get('moveMember', { ...move, position: 'right' });

    advance(DAY);
    admin = await newStaff();
    expect((await admin.send('moveMember', { ...move, position: 'left' })).error).toBe(
      'errors.hasCountedOrder',
    );
    await db.deleteFrom('volumes').where('orderNo', '=', 'O1').execute();
  });

  test('a reset password replaces the old one, stays out of the log, and the member is told', async () => {
    const member = await newMember();
    const { password } = await admin.get('resetMemberPassword', {
      memberNo: member.account,
      which: 'password',
      reason,
    });
    expect((await member.send('getUserBaseInfo')).status).toBe(401);
    expect(
      (await visitor.send('createToken', { account: member.account, password: PASSWORD })).code,
    ).toBe(0);
    const again = await visitor.signIn(member.account, password);
    expect((await again.get('listNotices', {})).rows[0].text).toContain(
      'reset your sign-in password',
    );
    const log = await db.selectFrom('log').select(['subject', 'details']).execute();
    expect(JSON.stringify([log, server.logLines])).not.toContain(password);
  });

  test('the log tells a change’s details in words', async () => {
    const { account: memberNo } = await newMember();
    await admin.get('setMemberLevel', { memberNo, level: 'silver', reason: '<b>$t(ui.yes)</b>' });
    const details = async (action, language = 'en') =>
      (await admin.with({ 'Accept-Language': language }).get('listLog', { action })).rows[0]
        .details;
    expect(await details('levelChanged')).toBe(
      'Before: Gold · Level: Silver · Reason: <b>$t(ui.yes)</b>',
    );
    expect(await details('levelChanged', 'zh-CN')).toContain('变更前：金卡会员');
    expect(await details('passwordResetByStaff')).toBe(
      `Which password: Sign-in password · Reason: ${reason}`,
    );
  });

  test('an edit cannot take the company flag from a company number', async () => {
    const profile = { idType: 'company', idNumber: '1234567X', isCompany: true } as const;
    const { account: memberNo } = await newMember(0, { profile });
    await admin.get('editMember', { memberNo, name: 'Maju', isCompany: false, state: 'johor' });
    expect(await admin.get('getMemberRecord', { memberNo })).toMatchObject({
      isCompany: true,
      state: 'johor',
    });
  });

  test('a new phone number must be nobody else’s', async () => {
    const [member] = [await newMember(), await newMember(0, { phone: '+60171112222' })];
    const change = { memberNo: member.account, email: 'new@example.com', reason };
    expect((await admin.send('setMemberContact', { ...change, phone: '017 111 2222' })).error).toBe(
      'errors.phoneTaken',
    );
    await admin.get('setMemberContact', { ...change, phone: '017 111 2223' });
    expect(await found({ search: '+60171112223' })).toEqual([member.account]);
  });
});

describe('staff and roles', () => {
  async function hire(account, role) {
    await admin.get('addStaff', { account, name: 'Siti Hajar', role });
    const { rows } = await admin.get('listStaff', { pageSize: 200 });
    return signedIn(rows.find((row) => row.account === account).id, account);
  }

  test('a role gives its permissions and no more, and a change applies at once', async () => {
    await admin.get('addRole', { name: '客服', permissions: ['admin.member.read'] });
    const clerk = await hire('clerk', '客服');
    expect((await clerk.send('getMyMenu')).status).toBe(200);
    expect((await clerk.send('searchMembers')).status).toBe(200);
    expect((await clerk.send('listLog')).status).toBe(403);
    await admin.get('updateRole', { name: '客服', permissions: ['admin.log.read'] });
    expect((await clerk.send('searchMembers')).status).toBe(403);

    expect((await admin.send('deleteRole', { name: '客服' })).error).toBe('errors.roleInUse');
    await admin.get('updateStaff', {
      id: clerk.id,
      name: 'Siti',
      role: 'administrator',
      enabled: false,
    });
    expect((await clerk.send('getMyMenu')).status).toBe(401);
    await admin.get('deleteRole', { name: '客服' });
  });

  test('built-in roles and names in use are refused', async () => {
    const permissions = ['admin.log.read'];
    for (const name of ['administrator', 'member']) {
      expect((await admin.send('deleteRole', { name })).error).toBe('errors.originalData');
      expect((await admin.send('updateRole', { name, permissions })).error).toBe(
        'errors.originalData',
      );
    }
    expect((await admin.send('addRole', { name: 'Member', permissions })).error).toBe(
      'errors.nameTaken',
    );
    const person = { name: 'Siti', role: 'administrator' };
    expect((await admin.send('addStaff', { ...person, account: 'CLERK' })).error).toBe(
      'errors.nameTaken',
    );
    expect((await admin.send('addStaff', { ...person, account: 'm100999' })).error).toBe(
      'staff.accountInvalid',
    );
  });

  test('whoever manages staff cannot gain a permission by it', async () => {
    await admin.get('addRole', { name: 'HR', permissions: ['admin.staff.manage'] });
    const hr = await hire('people', 'HR');
    const member = await newMember();
    const refusals = await Promise.all([
      hr.send('addRole', { name: 'Wider', permissions: ['admin.log.read'] }),
      hr.send('addStaff', { account: 'friend', name: 'Ali', role: 'administrator' }),
      hr.send('addStaff', { account: 'friend', name: 'Ali', role: 'member' }),
      hr.send('resetStaffPassword', { id: admin.id }),
      hr.send('resetStaffSecondFactor', { id: admin.id }),
      hr.send('updateStaff', { id: admin.id, name: 'Ali', role: 'HR', enabled: false }),
    ]);
    expect(new Set(refusals.map(({ error }) => error))).toEqual(
      new Set(['errors.beyondOwnPermissions']),
    );
    expect((await hr.send('resetStaffPassword', { id: member.id })).status).toBe(404);
    expect((await hr.send('resetStaffPassword', { id: hr.id })).error).toBe(
      'errors.ownPermissions',
    );
    expect((await hr.send('deleteRole', { name: 'HR' })).error).toBe('errors.ownPermissions');
  });

  test('two administrators cannot disable each other', async () => {
    const pair = [await newStaff(), await newStaff()];
    const answers = await Promise.all(
      pair.map((one, index) =>
        one.send('updateStaff', {
          id: pair[1 - index].id,
          name: 'Ali',
          role: 'administrator',
          enabled: false,
        }),
      ),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('every permission of staff has a name in each language', async () => {
    for (const language of ['zh-cn', 'zh-tw', 'en', 'ja']) {
      const { permissions } = await admin
        .with({ 'Accept-Language': language })
        .get('getStaffTerms');
      expect(permissions.filter(({ name }) => name.includes('admin.'))).toEqual([]);
    }
  });
});

describe('the company', () => {
  const settings = { name: 'Rattan Living', holidays: ['2026-08-31', '2026-05-01', '2026-08-31'] };

  test('its settings are tidied, and its logo cannot be deleted while in use', async () => {
    const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const { data: logo } = await upload(admin, '/upload?folder=company', png);
    await admin.get('saveCompany', {
      ...settings,
      logo: logo.url,
      publicUrl: 'https://members.example.com/',
    });
    expect(await admin.get('getCompany')).toMatchObject({
      publicUrl: 'https://members.example.com',
      holidays: ['2026-05-01', '2026-08-31'],
    });
    expect((await admin.send('deleteFiles', { ids: [logo.id] })).error).toBe('errors.fileInUse');
    await admin.get('saveCompany', settings);
    await admin.get('deleteFiles', { ids: [logo.id] });
  });

  test.each([
    [{ publicUrl: 'javascript:alert(1)' }, 'publicUrl'],
    [{ logo: 'https://example.com/logo.png' }, 'logo'],
    [{ bankName: 'Maybank' }, 'bankAccountNumber'],
    [{ holidays: ['2026-02-30'] }, 'holidays.0'],
  ])('%j is refused beside its field', async (wrong, field) => {
    const { fields } = await admin.send('saveCompany', { ...settings, ...wrong });
    expect(Object.keys(fields)).toEqual([field]);
  });

  test('only a changed agreement is a new version, and a stale edit is refused', async () => {
    const current = await admin.get('getAgreement');
    expect((await admin.get('saveAgreement', current)).version).toBe(1);
    const edited = { version: 1, text: { ...current.text, en: 'Be kind.' } };
    expect((await admin.get('saveAgreement', edited)).version).toBe(2);
    expect((await admin.send('saveAgreement', edited)).error).toBe('errors.changedMeanwhile');
  });
});
