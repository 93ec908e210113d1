import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { Modal } from './Modal.tsx';

export interface QuestionProps {
  title?: string;
  /** The label of the button that says yes. */
  accept?: string;
  isDangerous?: boolean;
  onAnswer: (accepted: boolean) => void;
  children: ReactNode;
}

/** A dialog that asks yes or no. */
export function Question({
  title,
  accept,
  isDangerous,
  onAnswer,
  children,
}: QuestionProps): ReactNode {
  const { t } = useTranslation();
  const footer = (
    <>
      <Button label={t('ui.cancel')} data-first-focus onClick={() => onAnswer(false)} />
      <Button
        label={accept ?? t('ui.confirm')}
        look={isDangerous ? 'danger' : 'primary'}
        // It may have opened under the pointer, between the two clicks of a double click.
        onClick={({ detail }) => detail <= 1 && onAnswer(true)}
      />
    </>
  );
  return (
    <Modal
      kind="question"
      title={title ?? t('ui.pleaseConfirm')}
      footer={footer}
      onDismiss={() => onAnswer(false)}
    >
      {children}
    </Modal>
  );
}
