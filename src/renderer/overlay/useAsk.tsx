import { useCallback, type ReactNode } from 'react';
import { loadChunk } from '../page/loadChunk.ts';
import { useOpenOverlay } from './OverlayHost.tsx';
import type { QuestionProps } from './Question.tsx';

export type Ask = (
  question: ReactNode,
  options?: Pick<QuestionProps, 'title' | 'accept' | 'isDangerous'>,
) => Promise<boolean>;

/** Gives a function that puts a yes-or-no question. */
export function useAsk(): Ask {
  const open = useOpenOverlay();
  return useCallback(
    async (question, options) => {
      const { Question } = await loadChunk(() => import('./Question.tsx'));
      return open((finish) => (
        <Question {...options} onAnswer={finish}>
          {question}
        </Question>
      ));
    },
    [open],
  );
}
