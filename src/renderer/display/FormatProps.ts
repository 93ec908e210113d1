import type { Tone } from '../../contract/page/basics.ts';
import type { Display } from '../../contract/page/display.ts';

/** What each format's view is given. */
export interface FormatProps {
  /** One value that is not empty. It may be of any type. */
  value: unknown;
  display: Display;
  tone: Tone | undefined;
}
