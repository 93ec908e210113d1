import type { ReactNode } from 'react';
import type { FormatProps } from '../FormatProps.ts';
import { Markdown } from '../Markdown.tsx';
import { plainText } from '../writeValue.ts';

export function MarkdownValue({ value }: FormatProps): ReactNode {
  return <Markdown source={plainText(value)} />;
}
