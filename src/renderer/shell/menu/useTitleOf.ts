import { useTranslation } from 'react-i18next';
import type { MenuItem } from '../../../contract/page/menu.ts';

/** Gives a function that names a menu item in the present language. No item is the 404 page. */
export function useTitleOf(): (item: MenuItem | undefined) => string {
  const { t, i18n } = useTranslation();
  return (item) => {
    if (!item) return t('shell.notFoundTitle');
    const { title, titleKey } = item.meta;
    return titleKey !== undefined && i18n.exists(titleKey) ? t(titleKey) : title;
  };
}
