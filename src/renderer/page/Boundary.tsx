import { Component, Suspense, type ReactNode } from 'react';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';

interface Props {
  children: ReactNode;
}

interface State {
  error: Error | null;
}

/** Keeps a slow or broken part to itself: it shows its own state, and the rest goes on working. */
export class Boundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: unknown): State {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error) return <ErrorState error={error} retry={() => this.setState({ error: null })} />;
    return <Suspense fallback={<LoadingState />}>{this.props.children}</Suspense>;
  }
}
