import { useTranslation } from 'react-i18next';
import { isList, isRecord, readOwn, readPath } from '../../contract/json.ts';
import type { Report, ReportBlock } from '../../contract/page/block.ts';
import { CallError } from '../data/CallError.ts';
import { useRead } from '../data/useRead.ts';
import { useRuntime } from '../runtime/Runtime.ts';

interface Definition {
  report?: Report;
  error: Error | null;
  retry: () => void;
}

/** A report's definition: the one that came with the page, or else the report service's. */
export function useDefinition({ name, report }: ReportBlock): Definition {
  const { t } = useTranslation();
  const operation = useRuntime().site.profile.reports?.definition;
  const call = report || operation === undefined ? undefined : { operation };
  const { status, data, error, retry } = useRead(call, { input: { name }, quiet: true });

  if (report) return { report, error: null, retry };
  if (status !== 'ready') return { error: status === 'error' ? error : null, retry };
  if (isReport(data)) return { report: data, error: null, retry };
  return { error: new CallError('malformed', t('call.malformed')), retry };
}

function isReport(data: unknown): data is Report {
  return (
    isList(readPath(data, 'list.columns')) &&
    isList(readOwn(data, 'figures')) &&
    isRecord(readOwn(data, 'operations'))
  );
}
