import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { messageOf } from '../../../contract/text/messageOf.ts';
import { usePageId } from '../../page/PageIdContext.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useText } from '../../text/useText.ts';
import type { List } from '../useList.ts';
import { exportRows, type ExportOrder } from './exportRows.ts';

type Format = ExportOrder['format'];

export interface Export {
  /** The format that is being made. */
  running?: Format;
  /** How many rows the browser has fetched, where it makes the file itself. */
  loaded: number;
  failure?: string;
  start: (format: Format) => void;
}

/** Runs one export at a time, and gives it up when its component goes. */
export function useExport(list: List, onSaved: () => void): Export {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const say = useText();
  const pageId = usePageId();
  const [status, setStatus] = useState<Omit<Export, 'start'>>({ loaded: 0 });
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function run(format: Format): Promise<void> {
    if (current.current) return;
    const { signal } = (current.current = new AbortController());
    const { title: text } = list.block;
    const title = text ? say(text) : pageId.replaceAll('/', '-');
    const onProgress = (loaded: number): void => setStatus({ running: format, loaded });
    onProgress(0);
    try {
      await exportRows(runtime, list, { format, title, signal, onProgress });
      onSaved();
    } catch (error) {
      const reason = messageOf(error);
      setStatus({ loaded: 0, failure: t('list.export.failed', { reason }) });
    } finally {
      current.current = undefined;
    }
  }
  return { ...status, start: (format) => void run(format) };
}
