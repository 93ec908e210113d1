import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isList, readOwn } from '../../contract/json.ts';
import type { Option } from '../../contract/page/basics.ts';
import { translateOptions } from '../../contract/page/translateOptions.ts';
import { useReportState } from '../page/PageState.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { NO_READ, readQuery } from './readQuery.ts';

const FRESH_FOR = 5 * 60_000;

/** A dictionary's options in the viewer's language. Undefined while they load, or with no name. */
export function useDictionary(name: string | undefined): Option[] | undefined {
  const runtime = useRuntime();
  const { t } = useTranslation();
  const { operations, profile, dictionaries } = runtime.site;
  const operation = name === undefined ? undefined : operations[profile.dictionaryCall ?? ''];

  const query = useQuery(
    operation ? { ...readQuery(runtime, operation, { name }), staleTime: FRESH_FOR } : NO_READ,
  );
  useReportState(query.isLoading ? 'loading' : 'ready');

  const loaded = readOwn(query.data?.data, 'options');
  const hasFailed = query.isError;
  return useMemo(() => {
    if (name === undefined) return undefined;
    if (!operation) return translateOptions(dictionaries?.[name] ?? [], t);
    if (isList(loaded)) return loaded as Option[];
    return hasFailed ? [] : undefined;
  }, [name, operation, dictionaries, loaded, hasFailed, t]);
}
