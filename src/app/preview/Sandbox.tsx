import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { mapValues } from '../../contract/json.ts';
import type { Page } from '../../contract/page/page.ts';
import { createTranslator, type Texts } from '../../contract/text/createTranslator.ts';
import { NavigationContext, withChanges, type Navigation } from '../../renderer/page/Navigation.ts';
import { PageBody } from '../../renderer/page/PageBody.tsx';
import { PageFrame } from '../../renderer/page/PageFrame.tsx';
import { UnsavedContext } from '../../renderer/page/UnsavedContext.ts';
import { RuntimeContext, useRuntime } from '../../renderer/runtime/Runtime.ts';
import { ViewerContext } from '../../renderer/session/ViewerContext.ts';
import { describeUser } from '../../renderer/shell/access/describeUser.ts';
import { userQuery } from '../../renderer/shell/access/userQuery.ts';
import { ErrorState } from '../../renderer/ui/ErrorState.tsx';
import { LoadingState } from '../../renderer/ui/LoadingState.tsx';
import { createSandbox } from './createSandbox.ts';

/** Nothing typed into a preview is worth a warning on leaving. */
const NOT_WORTH_SAVING = { mark: (): void => undefined };

interface Props {
  /** A compiled page, as JSON. */
  json: string;
  /** Its own texts, in the present language. */
  texts: Texts;
}

/** Draws a page with the real renderer, on invented data. */
export function Sandbox({ json, texts }: Props): ReactNode {
  const real = useRuntime();
  const { language } = useTranslation().i18n;
  const [sandbox] = useState(() => createSandbox(real));
  const runtime = useMemo(() => {
    const known = real.translator.getResourceBundle(language, 'translation') as Texts | undefined;
    const translator = createTranslator({ [language]: { ...known, ...texts } }, language);
    return { ...sandbox, translator };
  }, [real.translator, sandbox, language, texts]);

  return (
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={runtime.translator}>
        <QueryClientProvider client={runtime.queries}>
          <UnsavedContext value={NOT_WORTH_SAVING}>
            {/* A frame of its own, so that its state is not taken for that of the open page. */}
            <PageFrame key={json} isOpen={false}>
              <AsAnyone json={json} />
            </PageFrame>
          </UnsavedContext>
        </QueryClientProvider>
      </I18nextProvider>
    </RuntimeContext>
  );
}

/** The invented viewer holds every permission, so that pages for members can be seen too. */
function AsAnyone({ json }: Pick<Props, 'json'>): ReactNode {
  const runtime = useRuntime();
  const page = useMemo(() => JSON.parse(json) as Page, [json]);
  const navigation = useStayingNavigation(page);
  const { data, error, refetch } = useQuery(userQuery(runtime));
  const viewer = useMemo(() => {
    const user = data?.data ?? null;
    const { role, permissions = [] } = describeUser(runtime.site.profile.session?.user, user);
    return { user, permissions, role: page.roles?.[0] ?? role };
  }, [data, page, runtime.site]);

  if (error) return <ErrorState error={error} retry={() => void refetch()} />;
  if (!data) return <LoadingState />;
  return (
    <NavigationContext value={navigation}>
      <ViewerContext value={viewer}>
        <PageBody page={page} />
      </ViewerContext>
    </NavigationContext>
  );
}

/** Keeps the query in memory, and says where a link would lead rather than going there. */
function useStayingNavigation({ params }: Page): Navigation {
  const { t } = useTranslation();
  const { toasts } = useRuntime();
  const [query, setQuery] = useState(() => new URLSearchParams());
  return useMemo(
    () => ({
      params: mapValues(params, (type) => (type === 'boolean' ? 'true' : '1')),
      query,
      updateQuery: (changes) => setQuery((current) => withChanges(current, changes)),
      go: (route) => toasts.show('info', t('studio.wouldGo', { route })),
      back: () => toasts.show('info', t('studio.wouldGoBack')),
      hrefOf: (route) => route,
    }),
    [params, query, t, toasts],
  );
}
