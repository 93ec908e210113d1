import type { Display } from '../../contract/page/display.ts';

/** A length among a format's settings, if it is set to something that can be one. */
export function numberSetting(settings: Display['settings'], name: string): number | undefined {
  const value = settings?.[name];
  return typeof value === 'number' && value >= 0 ? value : undefined;
}
