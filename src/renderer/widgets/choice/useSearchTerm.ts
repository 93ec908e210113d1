import { useEffect, useState } from 'react';

const PAUSE = 250;

/** What to search for: the text, once she has paused. Nothing to search for takes effect at once. */
export function useSearchTerm(text: string): string {
  const [term, setTerm] = useState('');
  if (text === '' && term !== '') setTerm('');
  useEffect(() => {
    const timer = setTimeout(() => setTerm(text), PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  return term;
}
