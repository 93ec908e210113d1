import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TextKey } from '../../contract/page/basics.ts';
import { useCopy } from '../action/useCopy.ts';
import { Button } from '../ui/Button.tsx';

/** Copies `text`. `of` names what that is, to tell several such buttons apart. */
export function CopyButton({ text, of }: { text: string; of: TextKey }): ReactNode {
  const { t } = useTranslation();
  const copy = useCopy();
  return (
    <Button
      className="rt-copy"
      label={t('display.copy', { name: t(of) })}
      icon="copy"
      look="quiet"
      iconOnly
      inline
      onClick={() => void copy(text)}
    />
  );
}
