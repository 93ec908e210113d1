import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import './panel.css';

interface Props {
  label: string;
  /** The button shows one of these two. */
  icon?: string;
  face?: ReactNode;
  /** A badge on the button, and what it means. */
  mark?: ReactNode;
  description?: string | undefined;
  /** Buttons. Pressing any of them closes the list. */
  children: ReactNode;
}

/** A button that opens a short list of others. */
export function Dropdown({ label, icon, face, mark, description, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    return () => listening.abort();
  }, [isOpen]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') close();
  }

  return (
    <div ref={root} className="rt-dropdown" onKeyDown={onKeyDown}>
      <button
        ref={button}
        type="button"
        className="rt-button"
        data-look="quiet"
        data-icon-only={icon !== undefined || undefined}
        aria-label={label}
        aria-description={description}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {icon === undefined ? face : <Icon name={icon} />}
        {mark}
      </button>
      {isOpen && (
        <div className="rt-dropdown-list" onClick={close}>
          {children}
        </div>
      )}
    </div>
  );
}
