import type { ReactNode } from 'react';
import { RuntimeProvider } from '../runtime/RuntimeProvider.tsx';
import { useProvided } from '../runtime/useProvided.ts';
import { StartFailed } from '../shell/StartFailed.tsx';
import { EmbeddedPage } from './EmbeddedPage.tsx';
import { EmbeddingContext } from './Embedding.ts';

export interface RattanPageProps {
  /** A route of the project's menu, with any query: `/orders/7?tab=items`. */
  route: string;
  /** A link or a `go` step leads to a route. Without this, that page takes this one's place. */
  onGo?: ((route: string) => void) | undefined;
  /** A `back` step. Without this, the page before returns, or with `onGo` the browser goes back. */
  onBack?: (() => void) | undefined;
  /** A filter, sort or page number changed. Gives the route with its new query, to keep if you wish. */
  onQueryChange?: ((route: string) => void) | undefined;
  /** Says whether a form holds unsaved changes, so that your router can ask before leaving. */
  onUnsavedChange?: ((hasChanges: boolean) => void) | undefined;
  /** The `href` of a link to a route, for opening it in a new window. By default, `#` and the route. */
  hrefOf?: ((route: string) => string) | undefined;
}

/** One page of the project, with no shell around it. It never reads or writes the window's address. */
export function RattanPage(props: RattanPageProps): ReactNode {
  const { opened, retry, theme, variables, viewer } = useProvided(
    EmbeddingContext,
    'a RattanProvider',
  );
  if (retry) return <StartFailed retry={retry} />;
  if (!opened) return <div className="rattan" data-page-state="loading" />;
  return (
    <RuntimeProvider
      runtime={opened.runtime}
      className="rt-embedded"
      showsToasts={false}
      {...{ theme, variables }}
    >
      <EmbeddedPage {...props} files={opened.files} viewer={viewer} />
    </RuntimeProvider>
  );
}
