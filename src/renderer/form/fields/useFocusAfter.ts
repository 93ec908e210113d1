import { useEffect, useRef } from 'react';
import { focusWithin } from '../layout/focusWithin.ts';

type Find = () => Element | null | undefined;

/** Gives a function that moves the focus to something which the next drawing will bring. */
export function useFocusAfter(): (find: Find) => void {
  const wanted = useRef<Find>(undefined);
  useEffect(() => {
    focusWithin(wanted.current?.());
    wanted.current = undefined;
  });
  return (find) => {
    wanted.current = find;
  };
}
