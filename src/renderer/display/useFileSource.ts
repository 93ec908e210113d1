import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { createStore, useStore } from '../runtime/createStore.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { locateFile } from './locateFile.ts';

export interface FileSource {
  /** What an `<img>` can load. Undefined while a private file is fetched, and after a failure. */
  source: string | undefined;
  hasFailed: boolean;
}

/** Makes a file's URL loadable. A private one is fetched with the session, and held in memory. */
export function useFileSource(url: string | undefined): FileSource {
  const { site, api, session } = useRuntime();
  const file = url === undefined ? undefined : locateFile(url, site.profile);
  const { data, isError } = useQuery({
    queryKey: ['file', session.get()?.id, url],
    queryFn: file?.isPrivate
      ? ({ signal }) => api.call(file.operation, file.input, { signal, quiet: true })
      : skipToken,
    staleTime: Infinity,
  });
  const content = data?.data instanceof Blob ? data.data : undefined;
  const held = useObjectUrl(content);

  if (!file) return { source: undefined, hasFailed: url !== undefined };
  if (!file.isPrivate) return { source: file.href, hasFailed: false };
  return { source: held, hasFailed: isError || (data !== undefined && !content) };
}

function useObjectUrl(content: Blob | undefined): string | undefined {
  const [store] = useState(() => createStore<{ content: Blob; url: string } | null>(null));
  useEffect(() => {
    if (!content) return undefined;
    const url = URL.createObjectURL(content);
    store.set({ content, url });
    return () => URL.revokeObjectURL(url);
  }, [content, store]);
  const held = useStore(store);
  return held?.content === content ? held?.url : undefined;
}
