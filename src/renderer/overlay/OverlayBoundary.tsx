import { Component, Suspense, type ReactNode } from 'react';
import { ChunkError } from '../page/ChunkError.ts';

interface Props {
  onError: (error: unknown) => void;
  children: ReactNode;
}

/** An overlay that cannot be drawn has no place to show its error, so its host is told instead. */
export class OverlayBoundary extends Component<Props, { isBroken: boolean }> {
  override state = { isBroken: false };

  static getDerivedStateFromError(): { isBroken: boolean } {
    return { isBroken: true };
  }

  override componentDidCatch(error: unknown): void {
    if (error instanceof ChunkError) error.forget?.();
    this.props.onError(error);
  }

  override render(): ReactNode {
    return !this.state.isBroken && <Suspense>{this.props.children}</Suspense>;
  }
}
