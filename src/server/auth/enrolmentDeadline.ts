import { DAY, later } from '../time/Clock.ts';

/**
 * A password alone enrols an authenticator, so only one that was just drawn at random may: never one
 * that has been in use, or has lain about.
 */
export function enrolmentDeadline(passwordDrawnAt: Date): Date {
  return later(passwordDrawnAt, 3 * DAY);
}
