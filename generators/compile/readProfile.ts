import { flattenMenu } from '../../src/contract/page/menu.ts';
import type { Profile, SessionCalls } from '../../src/contract/wire/profile.ts';
import type { ProfileSource } from '../language/project.ts';
import { compileNames } from './compileGuard.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings, expressionsOf } from './expression/compileExpression.ts';
import { answerShape, carry, findOperation, findRead } from './operations.ts';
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
  const { profile, project } = cursor.compilation;
  const { session, brand, uploads, reports, stamp } = profile;
  const calls: [string[], string | undefined, typeof findRead][] = [
    [['session', 'user', 'call'], session?.user?.call, findRead],
    [['session', 'menu'], session?.menu, findRead],
    [['session', 'badges', 'call'], session?.badges?.call, findRead],
    [['session', 'signOut'], session?.signOut, findOperation],
    [['brand', 'call'], brand?.call, findRead],
    [['dictionaryCall'], profile.dictionaryCall, findRead],
    [['exportCall'], profile.exportCall, findOperation],
    [['uploads', 'image'], uploads?.image, findOperation],
    [['uploads', 'file'], uploads?.file, findOperation],
    [['reports', 'definition'], reports?.definition, findRead],
    [['reports', 'query'], reports?.query, findRead],
    [['reports', 'export'], reports?.export, findOperation],
  ];
  for (const [path, name, find] of calls) {
    const operation = name === undefined ? undefined : find(cursor.at(...path), name);
    if (operation) carry(cursor, operation, name);
  }

  const text = { type: 'string' } as const;
  const stamping = { now: {}, device: DEVICE, session: recordOf({ key: text, id: text }) };
  compileBindings(cursor.at('stamp', 'fields').reading(stamping), stamp?.fields);
  if (session?.user) {
    const user = cursor.at('session', 'user').reading(viewerShapes(cursor.compilation));
    expressionsOf(user, session.user, 'name', 'detail', 'avatar', 'role', 'permissions');
  }
  if (session?.badges) checkBadges(cursor.at('session', 'badges'), session.badges);
  if (brand) {
    const data = answerShape(cursor.compilation, project.contract.operations.get(brand.call));
    expressionsOf(cursor.at('brand').reading({ data }), brand, 'name', 'logo');
  }
  const publicItems = flattenMenu(project.menu.public ?? []);
  if (session && !publicItems.some(({ path }) => path === session.login)) {
    cursor.at('session', 'login').report(`The menu has no public page at ${session.login}.`);
  }
}

function checkBadges(cursor: Cursor, badges: NonNullable<SessionCalls['badges']>): void {
  const { project, routes } = cursor.compilation;
  const data = answerShape(cursor.compilation, project.contract.operations.get(badges.call));
  compileBindings(cursor.at('counts').reading({ data }), badges.counts);
  const counted = Object.keys(badges.counts);
  for (const route of counted) {
    compileNames(cursor.at('counts', route), 'menu target', route, routes.keys());
  }
  compileNames(cursor.at('bell'), 'counted route', badges.bell, counted);
}
