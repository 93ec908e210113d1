import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import './panel.css';

interface Props {
  kind: 'question' | 'search' | 'settings' | 'menu';
  title: string;
  /** Escape, the close button, or a click beside it. */
  onDismiss: () => void;
  children: ReactNode;
}

/**
 * The shell's own dialog. It is the browser's element and needs no chunk, as it must still open
 * when the connection is gone or a new release has replaced the code.
 */
export function Panel({ kind, title, onDismiss, children }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    // Closing gives the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className="rt-panel"
      data-kind={kind}
      role="dialog"
      aria-labelledby={id}
      onCancel={onDismiss}
      // Escape must not also close a page's dialog underneath.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
      onClick={({ target, currentTarget }) => target === currentTarget && onDismiss()}
    >
      <div className="rt-panel-head">
        <h2 id={id}>{title}</h2>
        <Button look="quiet" icon="times" label={t('ui.close')} iconOnly onClick={onDismiss} />
      </div>
      <div className="rt-panel-body">{children}</div>
    </dialog>
  );
}
