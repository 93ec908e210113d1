import { Dialog } from 'primereact/dialog';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui/Icon.tsx';
import './modal.css';
import { usePortal } from './PortalContext.ts';
import { useDismissal } from './useDismissal.ts';
import { useReturnFocus } from './useReturnFocus.ts';

interface Props {
  title: string;
  /** A `question` is small, and stays so on a phone. The others fill a phone's screen. */
  kind: 'question' | 'dialog' | 'drawer';
  /** Escape, the close button, or a phone's Back. */
  onDismiss: () => void;
  footer?: ReactNode;
  children: ReactNode;
}

const DIALOG_LAYER = 2000;

export function Modal({ title, kind, onDismiss, footer, children }: Props): ReactNode {
  const { t } = useTranslation();
  // PrimeReact does this only for a dialog that is hidden, and ours are removed.
  useReturnFocus();
  const id = useId();
  useDismissal(id, onDismiss);
  return (
    <Dialog
      id={id}
      visible
      header={<h2>{title}</h2>}
      footer={footer}
      onHide={onDismiss}
      closeOnEscape={false}
      focusOnShow={false}
      onShow={() => takeFocus(document.getElementById(id))}
      className={`rt-modal rt-modal-${kind}`}
      maskClassName="rt-modal-mask"
      position={kind === 'drawer' ? 'right' : 'center'}
      appendTo={usePortal()}
      baseZIndex={DIALOG_LAYER}
      ariaCloseIconLabel={t('ui.close')}
      closeIcon={<Icon name="times" />}
      draggable={false}
      resizable={false}
      transitionOptions={{ timeout: 0 }}
    >
      {children}
    </Dialog>
  );
}

/** PrimeReact would always focus the close button, even after a form has focused its first field. */
function takeFocus(dialog: HTMLElement | null): void {
  if (!dialog || dialog.contains(document.activeElement)) return;
  const marked = dialog.querySelector<HTMLElement>('[data-first-focus]');
  (marked ?? dialog.querySelector('button'))?.focus();
}
