import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSend } from '../../action/useSend.tsx';
import { CallError } from '../../data/CallError.ts';
import { inputOf } from '../../data/inputOf.ts';
import { fileOf } from '../../display/locateFile.ts';
import { useOperations } from '../../page/OperationsContext.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { itemSchemaOf, valuesOf } from '../choice/Choice.ts';
import { explainFailure } from '../explainFailure.ts';
import { settingOf } from '../settingOf.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { refuseFile, writeSize, type FileLimits } from './refuseFile.ts';
import { useUploadQueue, type UploadQueue } from './useUploadQueue.ts';

/** A file that the field holds: on the server, or here until the form is sent. */
export interface HeldFile {
  name: string;
  content: string | File;
}

export interface Files extends Omit<UploadQueue, 'add'> {
  isMultiple: boolean;
  limits: FileLimits;
  held: HeldFile[];
  /** What went wrong with the files last chosen. */
  problems: string[];
  take: (files: File[]) => void;
  /** Takes a file that the server has already. */
  pick: (url: string, name: string) => void;
  remove: (index: number) => void;
  /** Moves a file one place up. */
  raise: (index: number) => void;
}

/** The files of an `image` or `file` field: vetting, uploading and removing them. */
export function useFiles({ field, schema, value, onChange, onBusy }: WidgetProps): Files {
  const { t } = useTranslation();
  const send = useSend();
  const operationOf = useOperations();
  const scope = useScope();
  const [problems, setProblems] = useState<string[]>([]);
  const [names, setNames] = useState<ReadonlyMap<string, string>>(new Map());

  const isMultiple = schema.type === 'array';
  const values = valuesOf(value);
  const limits = {
    maxSize: settingOf(field, 'maxSize', 'number'),
    accept:
      settingOf(field, 'accept', 'string') ?? (field.widget === 'image' ? 'image/*' : undefined),
  };
  const keep = (added: unknown[]): void => onChange(isMultiple ? [...values, ...added] : added[0]);

  const { add, ...queue } = useUploadQueue({
    async send(file, signal, onProgress) {
      if (!field.call) throw new Error('The field has no call to upload with.');
      const input = { ...inputOf(field.call, scope), file };
      const options = { signal, onProgress, quiet: true };
      const reply = await send(operationOf(field.call.operation), input, options);
      const stored = reply && fileOf(reply.data);
      if (reply && !stored) throw new CallError('malformed', t('call.malformed'));
      return stored;
    },
    onDone(file, stored) {
      if (!stored) return;
      setNames(new Map(names).set(stored.url, stored.name ?? file.name));
      keep([stored.url]);
    },
    onFailed({ name }, error) {
      const problem = t('widgets.upload.failed', { name, reason: explainFailure(error, t) });
      setProblems([...problems, problem]);
    },
  });

  const isBusy = queue.uploads.length > 0;
  const tell = useEffectEvent((state: boolean) => onBusy?.(state));
  useEffect(() => {
    if (!isBusy) return undefined;
    tell(true);
    return () => tell(false);
  }, [isBusy]);

  const limit = isMultiple ? (schema.maxItems ?? Infinity) : 1;
  const room = isMultiple ? limit - values.length - queue.uploads.length : 1;

  function pick(url: string, name: string): void {
    if (room < 1) return setProblems([t('widgets.upload.tooMany', { name, limit })]);
    if (!isMultiple) queue.uploads.forEach(queue.cancel);
    setProblems([]);
    setNames(new Map(names).set(url, name));
    keep([url]);
  }

  function take(files: File[]): void {
    const words = { limit, size: writeSize(limits.maxSize ?? 0), types: limits.accept };
    const taken: File[] = [];
    const refusals: string[] = [];
    for (const file of files) {
      const refusal =
        refuseFile(file, limits) ?? (taken.length >= room && 'widgets.upload.tooMany');
      if (refusal) refusals.push(t(refusal, { ...words, name: file.name }));
      else taken.push(file);
    }
    setProblems(refusals);
    if (taken.length === 0) return;
    if (itemSchemaOf(schema).format === 'binary') return keep(taken);
    if (!isMultiple) queue.uploads.forEach(queue.cancel);
    add(taken);
  }

  const held = values.map((item, index): HeldFile => {
    if (item instanceof File) return { name: item.name, content: item };
    const { url = '', name = names.get(url) ?? nameIn(url) } = fileOf(item) ?? {};
    return { name: name ?? t('widgets.upload.stored', { number: index + 1 }), content: url };
  });

  function remove(index: number): void {
    setProblems([]);
    onChange(values.length > 1 ? values.toSpliced(index, 1) : undefined);
  }
  const raise = (index: number): void =>
    onChange(values.toSpliced(index - 1, 2, values[index], values[index - 1]));

  return { ...queue, isMultiple, limits, held, problems, take, pick, remove, raise };
}

/** A URL's last part, if that is a file's name rather than a server's key for it. */
function nameIn(url: string): string | undefined {
  const name = /\/([^/?#]+\.\w{2,5})(?:[?#]|$)/.exec(url)?.[1];
  if (name === undefined || /[\w-]{20}/.test(name)) return undefined;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
