import { useCallback } from 'react';
import { CallError } from '../data/CallError.ts';
import { saveDownload } from '../data/saveDownload.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { locateFile } from './locateFile.ts';

/**
 * Gives a function that opens a public file in a new tab, and saves a private one: shown from
 * memory, that would run as a page of this origin. A failure is shown, not thrown.
 */
export function useOpenFile(): (url: string, name?: string) => Promise<void> {
  const { site, api, toasts, translator } = useRuntime();
  return useCallback(
    async (url, name) => {
      const file = locateFile(url, site.profile);
      if (file?.isPrivate) {
        try {
          saveDownload(await api.call(file.operation, file.input), name ?? 'file');
        } catch (error) {
          if (!(error instanceof CallError)) throw error;
        }
      } else if (file?.href.startsWith('http')) {
        window.open(file.href, '_blank', 'noopener,noreferrer');
      } else {
        toasts.show('danger', translator.t('display.unavailable'));
      }
    },
    [site, api, toasts, translator],
  );
}
