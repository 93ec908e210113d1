import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { RuntimeProvider } from '../runtime/RuntimeProvider.tsx';
import { LeaveQuestion } from '../shell/layout/LeaveQuestion.tsx';
import { accentVariables } from '../theme/accentVariables.ts';
import { useTheme } from '../theme/useTheme.ts';
import { EmbeddingContext } from './Embedding.ts';
import type { SiteOptions } from './SiteOptions.ts';
import { useOpenSite } from './useOpenSite.ts';

export interface RattanProviderProps extends SiteOptions {
  /** A tag such as `en-GB`. The project's nearest language is used, or else its first. */
  language?: string | undefined;
  /** By default, `light`. */
  theme?: 'light' | 'dark' | 'system' | undefined;
  /** The theme colour, as `#rrggbb`. */
  accent?: string | undefined;
  /** Who is looking, in place of the profile's user and menu calls. */
  viewer?: { permissions?: readonly string[]; role?: string; user?: unknown } | undefined;
  children?: ReactNode;
}

/** Loads a project for the `RattanPage`s inside it. It adds no element around its children. */
export function RattanProvider(props: RattanProviderProps): ReactNode {
  const { accent, viewer, children } = props;
  const { opened, retry } = useOpenSite(props);
  const theme = useTheme(props.theme ?? 'light');
  if (accent !== undefined && !/^#[\da-f]{6}$/i.test(accent)) {
    throw new Error(`The accent must be a colour such as #0f766e, but it is "${accent}".`);
  }
  const variables = accent === undefined ? undefined : accentVariables(accent, theme);

  // A toast outlives the page that raised it, and several pages share one list.
  const notices = opened && (
    <RuntimeProvider runtime={opened.runtime} className="rt-notices" {...{ theme, variables }}>
      <LeaveQuestion />
    </RuntimeProvider>
  );
  return (
    <EmbeddingContext value={{ opened, retry, theme, variables, viewer }}>
      {children}
      {notices && createPortal(notices, document.body)}
    </EmbeddingContext>
  );
}
