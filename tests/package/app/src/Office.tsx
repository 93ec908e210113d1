import { mountShell } from 'rattan';
import { useEffect, useRef } from 'react';
import { options } from './options.tsx';

const base = `${import.meta.env.BASE_URL}office/`;

/** The whole shell, at the addresses below `office/`. */
export default function Office() {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!location.pathname.startsWith(base)) history.pushState(null, '', base);
    return mountShell(element.current!, { ...options, base });
  }, []);
  return <div ref={element} />;
}
