import { useState } from 'react';
import { useAfterPause } from '../../runtime/useAfterPause.ts';

/** What to search for: the text, once she has paused. Nothing to search for takes effect at once. */
export function useSearchTerm(text: string): string {
  const [term, setTerm] = useState('');
  if (text === '' && term !== '') setTerm('');
  useAfterPause(text, setTerm);
  return term;
}
