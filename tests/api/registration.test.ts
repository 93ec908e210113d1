import { sql } from 'kysely';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { issueCode } from '../../src/server/auth/codes/codes.ts';
import { setActive } from '../../src/server/members/changeMember.ts';
import { findMember } from '../../src/server/members/findMember.ts';
import { nextMemberNo } from '../../src/server/registration/nextMemberNo.ts';
import { agreement } from '../../src/server/settings/company.ts';
import { faultOf } from '../../src/server/text/faultOf.ts';
import { maskPhone } from '../../src/server/text/mask.ts';
import { readPhone, writePhone } from '../../src/server/text/phone.ts';
import { newcomer, registrationUnder } from '../support/server/newcomer.ts';
import { startTestServer } from '../support/server/startTestServer.ts';
import { upload } from '../support/server/upload.ts';

const { db, visitor, newMember, newStaff, signedIn, transact, advance } = await startTestServer();

const times = (count: number, make) => Promise.all(Array.from({ length: count }, make));
const outcomes = (answers) => answers.map(({ error }) => error ?? 'ok').sort();
const recruit = (sponsor, position, details = {}) =>
  newMember(0, { under: { sponsorId: sponsor.id, parentId: sponsor.id, position }, ...details });

async function register(by, changes = {}) {
  const { memberNo } = await by.get('registerMember', { ...registrationUnder(by), ...changes });
  return signedIn((await findMember(db, { memberNo }))!.id, memberNo);
}

describe('what people type', () => {
  const isMyKad = (number: string) => !faultOf('IdNumber', number, { idType: 'myKad' });

  test('a MyKad needs a real day, as the calendar has it', () => {
    const two = (number: number) => String(number).padStart(2, '0');
    for (const year of [0, 1, 4, 10, 12, 96, 99]) {
      for (let month = 0; month <= 13; month += 1) {
        for (let day = 0; day <= 32; day += 1) {
          const date = new Date(Date.UTC(2000 + year, month - 1, day));
          const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
          const number = `${two(year)}${two(month)}${two(day)}145678`;
          expect(isMyKad(number), number).toBe(isReal);
        }
      }
    }
  });

  test('a MyKad needs a place code that is in use', () => {
    const codes = Array.from({ length: 100 }, (_, code) => String(code).padStart(2, '0'));
    const refused = codes.filter((code) => !isMyKad(`900101${code}5678`));
    expect(refused.join(' ')).toBe('00 17 18 19 20 69 70 73 80 81 94 95 96 97');
  });

  test.each([
    ['012-345 6789', '+60123456789'],
    ['（０１２）３４５－６７８９', '+60123456789'],
    ['+60 11-2345 6789', '+601123456789'],
    ['+60 (0)12 345 6789', '+60123456789'],
    ['60123456789', '+60123456789'],
    ['123456789', '+60123456789'],
    ['03-2345 6789', undefined],
    ['011-234 5678', undefined],
    ['012-345 67890', undefined],
    ['+65 9123 4567', undefined],
    ['+1 234 567 89', undefined],
  ])('the phone %s is %s', (typed, stored) => {
    expect(readPhone(typed)).toBe(stored);
  });

  test.each([
    ['+60123456789', '012-345 6789', '012-*** *789'],
    ['+601123456789', '011-2345 6789', '011-**** *789'],
  ])('the phone %s is written %s, and masked %s', (stored, written, masked) => {
    expect([writePhone(stored), maskPhone(written)]).toEqual([written, masked]);
    expect(readPhone(written)).toBe(stored);
  });
});

describe('registering', () => {
  test('makes a member at the entry level, who can sign in and has her bank account', async () => {
    const center = await newMember(0, { isServiceCenter: true });
    const form = {
      ...registrationUnder({ account: `ｍ-${center.account.slice(1)} ` }),
      ...{ idNumber: '９００２２８－１４ 5678', phone: '０１９ 876-5432', postcode: '４７３０１' },
    };
    const { memberNo } = await center.get('registerMember', form);
    expect(memberNo).toMatch(/^M\d{6}$/);

    const her = await visitor.signIn(memberNo, form.newPassword);
    expect((await her.get('getOwnAccount')).profile).toMatchObject({
      ...{ country: 'MY', idNumber: '900228-14-5678', phone: '019-876 5432', postcode: '47301' },
      ...{ levelName: 'Member', originalLevelName: 'Member', activatedOn: null },
      ...{ sponsorNo: center.account, parentNo: center.account, position: 'left' },
      ...{ centerNo: center.account, agreementVersion: 1, isCompany: false },
    });
    expect((await her.get('listCollectionAccounts', {})).rows).toMatchObject([
      { bankName: 'Maybank', accountNumber: '514012345678' },
    ]);
  });

  let sponsor;
  const bank = registrationUnder({ account: '' }).bank;
  test.each([
    ['sponsorNo', { sponsorNo: ' ' }, 'registration.sponsorRequired'],
    ['sponsorNo', { sponsorNo: 'M9' }, 'errors.unknownSponsor'],
    ['parentNo', { parentNo: undefined }, 'registration.placementRequired'],
    ['parentNo', { parentNo: 'M9' }, 'errors.unknownPlacement'],
    ['position', { position: undefined }, 'registration.positionRequired'],
    ['position', { position: 'third' }, 'errors.thirdAreaClosed'],
    ['name', { name: '' }, 'identity.nameRequired'],
    ['email', { email: '' }, 'identity.emailRequired'],
    ['email', { email: 'mei@' }, 'identity.emailInvalid'],
    ['phone', { phone: '' }, 'identity.phoneRequired'],
    ['phone', { phone: '03-2345 6789' }, 'errors.invalidPhone'],
    ['postcode', { postcode: '4730' }, 'identity.postcodeInvalid'],
    ['idNumber', { idNumber: '' }, 'identity.idNumberRequired'],
    ['idNumber', { idNumber: '900101-14-567' }, 'identity.myKadLength'],
    ['idNumber', { idNumber: '900229-14-5678' }, 'identity.myKadDate'],
    ['idNumber', { idNumber: '900101-17-5678' }, 'identity.myKadPlace'],
    ['idNumber', { idType: 'passport', idNumber: 'ABCDEFG' }, 'identity.passportInvalid'],
    ['idNumber', { idType: 'company', idNumber: '12345' }, 'identity.companyNumberInvalid'],
    ['bank.bankName', { bank: { ...bank, bankName: '' } }, 'collectionAccount.bankNameRequired'],
    [
      'bank.accountNumber',
      { bank: { ...bank, accountNumber: '' } },
      'collectionAccount.accountNumberRequired',
    ],
    [
      'bank.accountName',
      { bank: { ...bank, accountName: '' } },
      'collectionAccount.accountNameRequired',
    ],
    ['newPasswordAgain', { newPasswordAgain: 'Other-one' }, 'auth.passwordsDiffer'],
    [
      'newTransactionPassword',
      { newTransactionPassword: '' },
      'auth.newTransactionPasswordRequired',
    ],
    [
      'newTransactionPassword',
      { newTransactionPassword: 'orchid7', newTransactionPasswordAgain: 'orchid7' },
      'auth.transactionPasswordDigits',
    ],
    [
      'newTransactionPasswordAgain',
      { newTransactionPasswordAgain: '1' },
      'auth.transactionPasswordsDiffer',
    ],
    ['agreed', { agreed: false }, 'registration.agreementRequired'],
  ])('refuses %s in %j with its own message', async (field, changes, error) => {
    sponsor ??= await newMember(0);
    const answer = await sponsor.send('registerMember', {
      ...registrationUnder(sponsor),
      ...changes,
    });
    expect(answer).toMatchObject({ status: 422, error, fields: { [field]: expect.any(String) } });
  });

  test('the sponsor is in her team and not frozen, and the placement is under the sponsor', async () => {
    const top = await newMember(0);
    const [left, right] = [await recruit(top, 'left'), await recruit(top, 'right')];
    const refusal = async (by, changes) =>
      (await by.send('registerMember', { ...registrationUnder(left), ...changes })).error;

    expect(await refusal(left, { sponsorNo: top.account })).toBe('errors.unknownSponsor');
    expect(await refusal(top, { parentNo: right.account })).toBe('errors.unknownPlacement');
    expect(await refusal(top, {})).toBeUndefined();
    expect(await refusal(top, {})).toBe('errors.placeTaken');

    await transact((context) => setActive(context, left.id, false));
    expect(await refusal(top, { position: 'right' })).toBe('errors.frozenSponsor');
    expect(await top.get('validateMember', { memberNo: left.account })).toMatchObject({
      canSponsor: false,
      freePositions: ['right'],
    });
    expect(await refusal(top, { sponsorNo: top.account, position: 'right' })).toBeUndefined();
  });

  test('suggests the shorter edge, and any open area on request', async () => {
    const top = await newMember(0);
    const sponsorNo = top.account;
    const left = await recruit(top, 'left');
    const last = await recruit(left, 'left');
    expect((await top.get('getRegistrationTerms')).place).toMatchObject({
      parentNo: sponsorNo,
      position: 'right',
    });
    expect((await top.send('findOuterPlace', { sponsorNo, area: 'third' })).fields).toHaveProperty(
      'area',
    );

    const right = await recruit(top, 'right');
    const edge = async (area) => (await top.get('findOuterPlace', { sponsorNo, area })).parentNo;
    expect((await top.get('suggestPlace', { sponsorNo })).parentNo).toBe(right.account);
    expect([await edge('left'), await edge('third')]).toEqual([last.account, sponsorNo]);

    const place = { sponsorNo, parentNo: left.account };
    expect((await top.send('checkPlacement', { ...place, position: 'left' })).error).toBe(
      'errors.placeTaken',
    );
    expect(await top.get('checkPlacement', { ...place, position: 'right' })).toEqual({
      parentName: 'Siti Aminah',
    });
  });

  test('20 at once for one place give one member', async () => {
    const above = [await newMember(0)];
    while (above.length < 20) above.push(await recruit(above.at(-1), 'left'));
    const last = above.at(-1)!;
    const answers = await Promise.all(
      above.map((one) => one.send('registerMember', registrationUnder(last))),
    );
    expect(outcomes(answers)).toEqual([...Array(19).fill('errors.placeTaken'), 'ok']);
    expect((await last.get('getOwnAccount')).profile!.directCount).toBe(1);

    // One ID number, spelt in two ways, at twenty free places.
    const spellings = ['a 1234567', 'Ａ1234567'];
    const second = await Promise.all(
      above.map((one, index) =>
        one.send('registerMember', {
          ...registrationUnder(one),
          ...{ position: 'right', idType: 'passport', idNumber: spellings[index % 2] },
        }),
      ),
    );
    expect(outcomes(second), 'and so do 20 with one ID number').toEqual([
      ...Array(19).fill('errors.idNumberTaken'),
      'ok',
    ]);
  });

  test('she can find out only 30 times a day that a phone is in use', async () => {
    const phone = '+60198887777';
    const member = await newMember(0, { phone });
    const probe = () => member.send('registerMember', { ...registrationUnder(member), phone });
    expect(new Set(outcomes(await times(30, probe)))).toEqual(new Set(['errors.phoneTaken']));
    const unused = await member.send('registerMember', registrationUnder(member));
    expect(outcomes([await probe(), unused])).toEqual([
      'errors.tooManyClashes',
      'errors.tooManyClashes',
    ]);
  });

  test('a reserved number waits for her, and numbers in use are skipped', async () => {
    const [one, other] = [await newMember(0), await newMember(0)];
    const { memberNo } = await one.get('reserveMemberNo');
    expect(await one.get('reserveMemberNo')).toEqual({ memberNo });
    expect((await register(other)).account).not.toBe(memberNo);
    expect((await register(one)).account).toBe(memberNo);
    expect((await one.get('getRegistrationTerms')).memberNo).toBeNull();

    const drawn = Number((await nextMemberNo(db)).slice(1));
    await sql`insert into users (account, account_key, name, role, created_at)
      select 'M' || n, 'm' || n, 'Imported', 'member', now()
      from generate_series(${drawn + 1}::integer, ${drawn + 1500}::integer) n`.execute(db);
    expect([await nextMemberNo(db), await nextMemberNo(db)]).toEqual([
      `M${drawn + 1501}`,
      `M${drawn + 1502}`,
    ]);
  });

  test('a stale agreement is refused, and the version accepted is recorded', async ({
    onTestFinished,
  }) => {
    const member = await newMember(0);
    expect((await member.get('getRegistrationTerms')).agreement.text).toContain(
      'By joining Rattan',
    );
    await agreement.change(db, { version: 2, text: { en: 'New terms' } });
    onTestFinished(() => agreement.change(db, { version: 1, text: {} }));

    expect(await visitor.get('getSignUpTerms')).toEqual({
      agreement: { version: 2, text: 'New terms' },
    });
    expect(await member.send('registerMember', registrationUnder(member))).toMatchObject({
      status: 409,
      error: 'errors.agreementChanged',
    });
    const her = await register(member, { agreementVersion: 2 });
    expect((await her.get('getOwnAccount')).profile!.agreementVersion).toBe(2);
  });

  test('she sees whom she registered, and nothing private or outside her team', async () => {
    const top = await newMember(0, { name: 'Hidden Upline' });
    const middle = await recruit(top, 'left');
    const own = await register(middle, { name: 'Wong Kar Yan', phone: '017-222 3344' });
    const spilt = await register(top, { parentNo: middle.account, position: 'right' });

    const found = async (search) => (await middle.get('listRegistrations', { search })).rows;
    expect(await found('')).toMatchObject([{ memberNo: own.account, phone: '017-*** *344' }]);
    expect(await found('kar y')).toHaveLength(1);
    expect(await found(own.account.toLowerCase())).toHaveLength(1);
    expect(await found('%')).toEqual([]);

    const detail = await middle.get('getMembership', { memberNo: own.account });
    expect(detail).toMatchObject({ phone: '017-*** *344', sponsorNo: middle.account });
    expect(JSON.stringify(detail)).not.toMatch(/88052110|514012345678|example\.com/);
    expect(await middle.get('getMembership', { memberNo: spilt.account })).toMatchObject({
      ...{ sponsorNo: null, sponsorName: null, parentNo: middle.account },
    });
    expect((await middle.send('getMembership', { memberNo: top.account })).status).toBe(404);
  });
});

describe('signing up', () => {
  // All of them come from one address.
  beforeEach(() => void advance(61 * 60_000));

  async function signUpForm(inviteCode: string, changes = {}) {
    const form = { ...newcomer(), inviteCode, ...changes };
    const use = { purpose: 'register' as const, subject: readPhone(form.phone)! };
    return { ...form, code: await transact((context) => issueCode(context, use)) };
  }

  test('20 at once all join, one under the other on the outer edge', async () => {
    const inviter = await newMember(0);
    const { right } = await inviter.get('getInvitations');
    const forms = await times(20, () => signUpForm(right.code.toLowerCase()));
    const answers = await Promise.all(forms.map((form) => visitor.send('signUp', form)));
    expect(outcomes(answers)).toEqual(Array(20).fill('ok'));

    const line = await db
      .selectFrom('members')
      .selectAll()
      .where('sponsorId', '=', inviter.id)
      .orderBy('depth')
      .execute();
    expect(line.map(({ parentId, position, level }) => [parentId, position, level])).toEqual(
      [inviter, ...line.slice(0, 19)].map(({ id }) => [id, 'right', 'member']),
    );
    expect(await inviter.get('listRegistrations', { pageSize: 1 })).toMatchObject({
      total: 20,
      rows: [{ isInvited: true }],
    });
  });

  test('only a proven phone learns what is in use, and its code works once', async () => {
    const inviter = await newMember(0, { phone: '+60182000001' });
    const { left } = await inviter.get('getInvitations');
    const refusal = async (form) => (await visitor.send('signUp', form)).error;

    const taken = await signUpForm(left.code, { phone: '018-200 0001' });
    expect(await refusal({ ...taken, code: 'wrong' })).toBe('errors.wrongCode');
    expect(await refusal(taken)).toBe('errors.phoneTaken');

    const first = await signUpForm(left.code);
    expect(await refusal(first)).toBeUndefined();
    expect(await refusal(first)).toBe('errors.wrongCode');

    const second = await signUpForm(left.code);
    for (let tried = 0; tried < 5; tried += 1) {
      expect(await refusal({ ...second, idNumber: first.idNumber })).toBe('errors.idNumberTaken');
    }
    expect(await refusal(second)).toBe('errors.tooManySignUps');
  });

  test('one address has 40 tries an hour', async () => {
    const form = { ...newcomer(), inviteCode: 'none', code: '000000' };
    expect(outcomes(await times(41, () => visitor.send('signUp', form)))).toEqual([
      'errors.tooManySignUps',
      ...Array(40).fill('errors.unknownInvitation'),
    ]);
  });

  test('each open area has a code, until she renews them or is frozen', async () => {
    const inviter = await newMember(0);
    const check = async (inviteCode) =>
      (await visitor.send('checkInvitation', { inviteCode })).data;
    expect((await inviter.get('getInvitations')).third).toBeNull();
    await recruit(inviter, 'left');
    await recruit(inviter, 'right');
    const { third } = await inviter.get('getInvitations');
    expect(third!.link).toMatch(`/user_register?inviteCode=${third!.code}`);
    expect(await check(third!.code)).toEqual({ inviterName: 'S*** A*****' });

    const { memberNo } = await visitor.get('signUp', await signUpForm(third!.code));
    expect(await inviter.get('getMembership', { memberNo })).toMatchObject({ position: 'third' });

    const { left } = await inviter.get('renewInvitations');
    expect(await check(third!.code)).toBeNull();
    expect(await check(left.code)).not.toBeNull();
    await transact((context) => setActive(context, inviter.id, false));
    expect(await check(left.code)).toBeNull();
  });
});

describe('her own account', () => {
  async function photoOf(member) {
    const create = { width: 8, height: 8, channels: 3, background: 'teal' } as const;
    return (await upload(member, '/upload', await sharp({ create }).png().toBuffer())).data;
  }

  test('what is left out stays, and null clears', async () => {
    const member = await newMember(0);
    const { url } = await photoOf(member);
    await member.get('updateOwnAccount', { name: ' Siti Nur ', nickname: 'Siti', avatar: url });
    expect(await member.get('getUserBaseInfo')).toMatchObject({
      infoName: 'Siti Nur',
      infoImg: url,
    });
    expect((await member.get('updateOwnAccount', { avatar: null })).profile).toMatchObject({
      ...{ name: 'Siti Nur', nickname: 'Siti', avatar: null },
    });
  });

  test('an ID photo is her own file, and cannot be deleted while it is in use', async () => {
    const [member, other] = [await newMember(0), await newMember(0)];
    const { id, url } = await photoOf(member);
    expect((await other.send('updateOwnIdentity', { idFront: url })).error).toBe(
      'errors.unknownFile',
    );
    expect((await member.get('updateOwnIdentity', { idFront: url })).profile!.idFront).toBe(url);
    expect((await member.send('deleteFiles', { ids: [id] })).error).toBe('errors.fileInUse');
    await member.get('updateOwnIdentity', { idFront: null });
    expect(await member.get('deleteFiles', { ids: [id] })).toEqual({ deleted: 1 });
  });

  test('she sets an ID number once, and a company number keeps the company flag', async () => {
    const [member, other] = [await newMember(0), await newMember(0)];
    const identity = { idType: 'company', idNumber: '1234567-x' } as const;
    expect((await member.send('updateOwnIdentity', { idNumber: 'x' })).error).toBe(
      'identity.idTypeRequired',
    );
    expect((await member.get('updateOwnIdentity', identity)).profile).toMatchObject({
      ...{ idNumber: '1234567X', isCompany: true },
    });
    expect(
      (await member.send('updateOwnIdentity', { ...identity, idNumber: '7654321X' })).error,
    ).toBe('account.idNumberFixed');
    expect((await member.send('setCompanyFlag', { isCompany: false })).error).toBe(
      'account.flagNeeded',
    );

    expect((await other.send('updateOwnIdentity', identity)).error).toBe('errors.idNumberTaken');
    for (const isCompany of [true, false]) {
      expect((await other.get('setCompanyFlag', { isCompany })).profile).toMatchObject({
        isCompany,
      });
    }
  });

  test('push settings start off, in her language, and are kept', async () => {
    const member = (await newMember(0)).with({ 'Accept-Language': 'ja' });
    const first = await member.get('getPushSettings');
    expect(first).toEqual({ approvals: false, shipments: false, transfers: false, language: 'ja' });
    for (const name of ['approvals', 'transfers']) {
      await member.get('savePushSettings', { ...first, [name]: true });
      expect(await member.get('getPushSettings')).toEqual({ ...first, [name]: true });
    }
  });

  test('staff have a name and no profile', async () => {
    const staff = await newStaff();
    expect(
      await staff.get('updateOwnAccount', { name: 'Dan Wong', nickname: 'Dan' }),
    ).toMatchObject({
      ...{ name: 'Dan Wong', profile: null },
    });
  });
});

describe('service centers', () => {
  const apply = (member, centerNo) =>
    member.send('applyForCenter', { centerNo, remarks: 'A shop' });

  test('approval makes her one, and she cannot apply again', async () => {
    const [member, other, admin] = [await newMember(0), await newMember(0), await newStaff()];
    const { data } = await apply(member, 'ｋｌ-07');
    expect((await apply(member, 'KL08')).error).toBe('center.alreadyApplied');
    expect((await apply(other, 'KL07')).error).toBe('errors.centerNoTaken');
    expect((await member.get('getCenterTerms')).center).toBeNull();

    await admin.get('approveApplication', { id: data.id });
    expect((await member.get('getCenterTerms')).center).toEqual({
      centerNo: 'KL07',
      centerName: 'Siti Aminah',
    });
    expect((await member.get('listNotices', {})).rows[0].text).toContain(
      'You are a service center',
    );
    expect((await apply(member, 'KL08')).error).toBe('center.alreadyOne');
    expect((await apply(other, 'KL07')).error).toBe('errors.centerNoTaken');
    expect((await member.send('withdrawCenterApplication', { id: data.id })).error).toBe(
      'errors.alreadyDecided',
    );
    expect((await (await register(member)).get('getOwnAccount')).profile!.centerNo).toBe('KL07');
  });

  test('withdrawal and rejection free the number', async () => {
    const [member, other, admin] = [await newMember(0), await newMember(0), await newStaff()];
    await member.get('withdrawCenterApplication', { id: (await apply(member, 'PG01')).data.id });
    await admin.get('rejectApplication', {
      id: (await apply(other, 'PG01')).data.id,
      reason: 'No',
    });
    await apply(member, 'PG01');
    expect((await member.get('listCenterApplications', {})).rows).toMatchObject([
      { status: 'pending' },
      { status: 'cancelled' },
    ]);
    expect((await other.get('getCenterTerms')).center).toBeNull();
  });

  test('of those who ask for one number at once, one gets it', async () => {
    const members = await times(5, () => newMember(0));
    const answers = await Promise.all(members.map((member) => apply(member, 'JB01')));
    expect(outcomes(answers)).toEqual([...Array(4).fill('errors.centerNoTaken'), 'ok']);
  });

  test('needs a number of her own, and remarks', async () => {
    const member = await newMember(0);
    await newMember(0, { account: 'OLD77', isServiceCenter: true });
    expect((await apply(member, ' ')).error).toBe('center.numberRequired');
    expect((await apply(member, 'K/1')).error).toBe('center.numberInvalid');
    expect((await apply(member, 'M100001')).error).toBe('center.numberOfMember');
    expect((await apply(member, 'old77')).error).toBe('errors.centerNoTaken');
    expect((await member.send('applyForCenter', { centerNo: 'SB01' })).error).toBe(
      'center.remarksRequired',
    );
    expect((await apply(member, member.account)).status).toBe(200);
  });
});
