import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { OverlayHost } from '../overlay/OverlayHost.tsx';
import { PortalContext } from '../overlay/PortalContext.ts';
import { ToastList } from '../overlay/ToastList.tsx';
import '../styles/tokens.css';
import '../styles/base.css';
import { RuntimeContext, type Runtime } from './Runtime.ts';

interface Props {
  runtime: Runtime;
  theme?: 'light' | 'dark';
  /** Overrides some of tokens.css. */
  variables?: Record<string, string> | undefined;
  className?: string;
  /** False where another provider shows the same runtime's toasts. */
  showsToasts?: boolean;
  children: ReactNode;
}

/** The root of everything that Rattan draws. Its styles reach no further than this element. */
export function RuntimeProvider(props: Props): ReactNode {
  const { runtime, theme, variables, className = '', showsToasts = true, children } = props;
  const { language } = useTranslation(undefined, { i18n: runtime.translator }).i18n;
  const [portal, setPortal] = useState<HTMLElement | null>(null);
  return (
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={runtime.translator}>
        <QueryClientProvider client={runtime.queries}>
          <PortalContext value={portal}>
            <div
              className={`rattan ${className}`.trim()}
              lang={new Intl.Locale(language).toString()}
              data-theme={theme}
              style={variables}
            >
              <OverlayHost>{children}</OverlayHost>
              <div ref={setPortal} />
              {showsToasts && <ToastList />}
            </div>
          </PortalContext>
        </QueryClientProvider>
      </I18nextProvider>
    </RuntimeContext>
  );
}
