import { Component, Suspense, type ReactNode } from 'react';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { ChunkError } from './ChunkError.ts';

interface Props {
  children: ReactNode;
}

interface State {
  error: Error | null;
  /** The failure after which she last tried again. */
  retried: Error | null;
}

/** Keeps a slow or broken part to itself: it shows its own state, and the rest goes on working. */
export class Boundary extends Component<Props, State> {
  override state: State = { error: null, retried: null };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidCatch(error: unknown): void {
    if (!(error instanceof ChunkError)) return;
    error.forget?.();
    const { retried } = this.state;
    if (retried instanceof ChunkError && retried.forget === error.forget) void reloadIfReachable();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={<LoadingState />}>{this.props.children}</Suspense>;
    const retry = (): void => this.setState({ error: null, retried: error });
    return <ErrorState error={error} retry={retry} />;
  }
}

/**
 * Some browsers remember a failed import, and a new release removes the old chunks. Only a reload
 * cures either. With no connection it would put the browser's error page in place of a working one.
 */
async function reloadIfReachable(): Promise<void> {
  const answer = await fetch(document.baseURI, { cache: 'no-store' }).catch(() => undefined);
  if (answer?.ok) location.reload();
}
