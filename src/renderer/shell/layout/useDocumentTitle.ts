import { useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../runtime/Runtime.ts';

/** Names the window after the route and the application. */
export function useDocumentTitle(routeTitle: string | undefined): void {
  const { t } = useTranslation();
  const name = t(useRuntime().site.title);
  useLayoutEffect(() => {
    document.title = routeTitle === undefined ? name : `${routeTitle} - ${name}`;
  }, [routeTitle, name]);
}
