import { useTranslation } from 'react-i18next';
import type { Field } from '../../contract/page/field.ts';

/** The hint inside a field's empty control, if the page gives one. */
export function usePlaceholder({ placeholder }: Field): string | undefined {
  const { t } = useTranslation();
  return placeholder === undefined ? undefined : t(placeholder);
}
