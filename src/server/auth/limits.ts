import type { AttemptLimit } from './attempts.ts';

// A limit on a subject is always wider than what one address can use of it, so that a stranger at
// one address locks out only herself. docs/sign-in.md has these figures as a table.

const A_DAY = 24 * 60;

const signIn = { name: 'signIn', minutes: 15, whenLocked: 'errors.signInLocked' } as const;
export type SignInLimits = [pair: AttemptLimit, address: AttemptLimit, account: AttemptLimit];
/** Wrong passwords and authenticator codes, by every way in. */
export const SIGN_IN: SignInLimits = [
  { ...signIn, per: 'pair', tries: 10 },
  { ...signIn, per: 'address', tries: 100, isQuota: true },
  { ...signIn, per: 'subject', tries: 30 },
];
/** The same from a network that the account has been used on, with a count of its own for the account. */
export const SIGN_IN_WHERE_KNOWN: SignInLimits = [
  SIGN_IN[0],
  SIGN_IN[1],
  { ...SIGN_IN[2], name: 'knownSignIn' },
];

/** Only somebody who knows the password gets this far, so a long lock is no stranger's weapon. */
export const WRONG_TOTP: AttemptLimit[] = [
  {
    name: 'totp',
    per: 'subject',
    tries: 20,
    minutes: A_DAY,
    isQuota: true,
    whenLocked: 'errors.codesLocked',
  },
];

export const TRANSACTION_PASSWORD: AttemptLimit[] = [
  {
    name: 'transactionPassword',
    per: 'subject',
    tries: 5,
    minutes: 15,
    whenLocked: 'errors.transactionPasswordLocked',
  },
];

export const RESEND_WAIT: AttemptLimit[] = [
  {
    name: 'resend',
    per: 'subject',
    tries: 1,
    minutes: 1,
    isQuota: true,
    whenLocked: 'errors.codeJustSent',
  },
];

const sent = { name: 'codeSent', isQuota: true, whenLocked: 'errors.tooManyCodes' } as const;
export const CODES_SENT: AttemptLimit[] = [
  { ...sent, per: 'pair', tries: 6, minutes: A_DAY },
  { ...sent, per: 'address', tries: 30, minutes: 60 },
  { ...sent, per: 'subject', tries: 20, minutes: A_DAY },
];

const guessed = { name: 'codeGuessed', isQuota: true, whenLocked: 'errors.codesLocked' } as const;
export const WRONG_CODES: AttemptLimit[] = [
  { ...guessed, per: 'pair', tries: 15, minutes: A_DAY },
  { ...guessed, per: 'address', tries: 100, minutes: 60 },
];

const drawn = {
  per: 'address',
  minutes: 15,
  isQuota: true,
  whenLocked: 'errors.tooOften',
} as const;
export const IMAGE_CODES: AttemptLimit[] = [{ ...drawn, name: 'imageCode', tries: 200 }];
export const QR_CODES: AttemptLimit[] = [{ ...drawn, name: 'qrCode', tries: 200 }];
