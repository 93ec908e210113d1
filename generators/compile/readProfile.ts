import type { Profile } from '../../src/contract/wire/profile.ts';
import type { ProfileSource } from '../language/project.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings, expressionsOf } from './expression/compileExpression.ts';
import { carry, findOperation } from './operations.ts';
import { recordOf } from './shapes.ts';
import { DEVICE, viewerShapes } from './viewerShapes.ts';

const DAY_SECONDS = 86_400;

/** A profile with its defaults filled in. How lists work goes with each list's operation instead. */
export function readProfile(source: ProfileSource = {}): Profile {
  const { envelope, session, ...rest } = source;
  delete rest.list;
  return {
    baseUrl: '',
    timeout: 60_000,
    slowTimeout: 400_000,
    ...rest,
    envelope: envelope && { success: [], listSuccess: [], signedOut: [], ...envelope },
    session: session && { login: '/login', rememberSeconds: DAY_SECONDS, ...session },
  };
}

/** Checks what the profile names, and puts its operations among those of the cursor's unit. */
export function checkProfile(cursor: Cursor): void {
  const { profile, routes } = cursor.compilation;
  const { session, uploads, reports, stamp } = profile;
  const calls: [string[], string | undefined][] = [
    [['session', 'user', 'call'], session?.user?.call],
    [['session', 'menu'], session?.menu],
    [['session', 'signOut'], session?.signOut],
    [['dictionaryCall'], profile.dictionaryCall],
    [['exportCall'], profile.exportCall],
    [['uploads', 'image'], uploads?.image],
    [['uploads', 'file'], uploads?.file],
    [['reports', 'definition'], reports?.definition],
    [['reports', 'query'], reports?.query],
    [['reports', 'export'], reports?.export],
  ];
  for (const [path, name] of calls) {
    const operation = name === undefined ? undefined : findOperation(cursor.at(...path), name);
    if (operation) carry(cursor, operation, name);
  }

  const text = { type: 'string' } as const;
  const stamping = { now: {}, device: DEVICE, session: recordOf({ key: text, id: text }) };
  compileBindings(cursor.at('stamp', 'fields').reading(stamping), stamp?.fields);
  if (session?.user) {
    const user = cursor.at('session', 'user').reading(viewerShapes(cursor.compilation));
    expressionsOf(user, session.user, 'name', 'detail', 'avatar', 'role', 'permissions');
  }
  if (session && !routes.has(session.login)) {
    cursor.at('session', 'login').report(`The menu has no public page at ${session.login}.`);
  }
}
