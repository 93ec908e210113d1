import { useEffect, useState, type FocusEvent, type KeyboardEvent } from 'react';
import { isComposing } from '../../ui/isComposing.ts';

export interface PopupState {
  isOpen: boolean;
  open: () => void;
  close: () => void;
  /** For the element that holds both the control and its `Popup`. */
  holder: {
    ref: (element: HTMLElement | null) => void;
    onBlur: (event: FocusEvent) => void;
    onKeyDown: (event: KeyboardEvent) => void;
  };
}

interface Hooks {
  /** The focus has left both the control and its popup. */
  onLeave?: () => void;
  /** Escape has closed it. */
  onEscape?: () => void;
}

/** A popup that closes on Escape, on a press elsewhere, and when the focus moves on. */
export function usePopup({ onLeave, onEscape }: Hooks): PopupState {
  const [isOpen, setOpen] = useState(false);
  const [holder, setHolder] = useState<HTMLElement | null>(null);

  useEffect(() => {
    if (!isOpen || !holder) return undefined;
    const closeIfOutside = (event: PointerEvent): void => {
      if (!event.composedPath().includes(holder)) setOpen(false);
    };
    document.addEventListener('pointerdown', closeIfOutside);
    return () => document.removeEventListener('pointerdown', closeIfOutside);
  }, [isOpen, holder]);

  return {
    isOpen,
    open: () => setOpen(true),
    close: () => setOpen(false),
    holder: {
      ref: setHolder,
      onBlur({ currentTarget, relatedTarget }) {
        // The focus also goes nowhere when a turn of the calendar's page removes its day.
        if (currentTarget.contains(relatedTarget) || (isOpen && !relatedTarget)) return;
        setOpen(false);
        onLeave?.();
      },
      onKeyDown(event) {
        if (!isOpen || event.key !== 'Escape') return;
        // A dialog around the control stays open.
        event.stopPropagation();
        if (isComposing(event)) return;
        setOpen(false);
        onEscape?.();
      },
    },
  };
}
