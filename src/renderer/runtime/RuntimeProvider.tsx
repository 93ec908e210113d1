import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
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
  children: ReactNode;
}

/** The root of everything that Rattan draws. Its styles reach no further than this element. */
export function RuntimeProvider({ runtime, theme, variables, children }: Props): ReactNode {
  const [portal, setPortal] = useState<HTMLElement | null>(null);
  return (
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={runtime.translator}>
        <QueryClientProvider client={runtime.queries}>
          <PortalContext value={portal}>
            <div className="rattan" data-theme={theme} style={variables}>
              <OverlayHost>{children}</OverlayHost>
              <div ref={setPortal} />
              <ToastList />
            </div>
          </PortalContext>
        </QueryClientProvider>
      </I18nextProvider>
    </RuntimeContext>
  );
}
