import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundary } from '../page/Boundary.tsx';
import { useStore } from '../runtime/createStore.ts';
import { useRuntime, type Runtime } from '../runtime/Runtime.ts';
import { RuntimeProvider } from '../runtime/RuntimeProvider.tsx';
import { accentVariables } from '../theme/accentVariables.ts';
import '../theme/fonts.css';
import { useTheme } from '../theme/useTheme.ts';
import { ownerOf } from './access/followSession.ts';
import { LeaveQuestion } from './layout/LeaveQuestion.tsx';
import { Progress } from './layout/Progress.tsx';
import { PublicScreen } from './PublicScreen.tsx';
import { isLogin } from './routing/routes.ts';
import { ShellContext, useShell, type Shell } from './Shell.ts';
import { Workspace } from './Workspace.tsx';

export function App({ runtime, shell }: { runtime: Runtime; shell: Shell }): ReactNode {
  const site = useStore(shell.files.site);
  const { mode, accent } = useStore(shell.appearance);
  const theme = useTheme(mode);
  // The window's own scroll bar and edges are outside the root element.
  useLayoutEffect(() => {
    if (!shell.isGuest) document.documentElement.style.colorScheme = theme;
  }, [shell, theme]);

  return (
    <RuntimeProvider
      runtime={useMemo(() => ({ ...runtime, site }), [runtime, site])}
      theme={theme}
      variables={accent === undefined ? undefined : accentVariables(accent, theme)}
    >
      <ShellContext value={shell}>
        <Boundary>
          <Screen />
        </Boundary>
        <Progress />
        <LeaveQuestion />
      </ShellContext>
    </RuntimeProvider>
  );
}

function Screen(): ReactNode {
  const { language } = useTranslation().i18n;
  const { site, session } = useRuntime();
  const { router, isGuest } = useShell();
  const address = useStore(router);
  const owner = ownerOf(useStore(session));
  useLayoutEffect(() => {
    if (!isGuest) document.documentElement.lang = new Intl.Locale(language).toString();
  }, [isGuest, language]);

  const { session: calls } = site.profile;
  const isOutside = calls && ((owner === undefined && !calls.optional) || isLogin(site, address));
  return isOutside ? <PublicScreen /> : <Workspace key={owner} />;
}
