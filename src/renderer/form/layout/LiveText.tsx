import type { ReactNode } from 'react';
import type { Text } from '../../../contract/page/basics.ts';
import { useText } from '../../text/useText.ts';
import { LiveScope } from './LiveScope.tsx';

/** A title inside a form, whose placeholders may read what is entered. */
export function LiveText({ text }: { text: Text }): ReactNode {
  const said = <Said text={text} />;
  return text.values ? <LiveScope>{said}</LiveScope> : said;
}

function Said({ text }: { text: Text }): ReactNode {
  return useText()(text);
}
