import type { ReactNode } from 'react';
import type { Text } from '../../contract/page/basics.ts';
import { useText } from '../text/useText.ts';
import './blocks.css';

/** The heading of a block that is not drawn on a card. */
export function BlockTitle({ title }: { title: Text | undefined }): ReactNode {
  const say = useText();
  return title && <h2 className="rt-block-title">{say(title)}</h2>;
}
