import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import './chip.css';

interface Props {
  label: string;
  /** The input beside it, which gets the focus when the chip goes. */
  inputId: string;
  disabled: boolean | undefined;
  onRemove: () => void;
}

/** One of several values in a box, with a button that removes it. */
export function Chip({ label, inputId, disabled, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="rt-chip">
      <span>{label}</span>
      {!disabled && (
        <Button
          iconOnly
          look="quiet"
          icon="times"
          label={t('widgets.remove', { name: label })}
          onClick={() => {
            document.getElementById(inputId)?.focus();
            onRemove();
          }}
        />
      )}
    </span>
  );
}
