import type { TFunction } from 'i18next';
import type { Issue } from '../../../contract/rules/Issue.ts';
import { CallError } from '../../data/CallError.ts';
import type { Filter } from './filterValues.ts';

export interface FilterMessages {
  /** By the name of the filter that each stands beside. */
  beside: Map<string, string>;
  /** Issues of the filters as a whole, or of one that has no control. */
  general: string[];
}

/** Places the browser's issues, and a server's refusal of fields, beside the filters at fault. */
export function filterMessages(
  shown: Filter[],
  issues: Issue[],
  error: Error | null,
  t: TFunction,
): FilterMessages {
  const messages: FilterMessages = { beside: new Map(), general: [] };
  function place(steps: readonly unknown[], message: string): boolean {
    const owner = shown.find(({ name, field }) =>
      [name, ...(field.parts ?? [])].some((own) => steps.includes(own)),
    );
    if (owner && !messages.beside.has(owner.name)) messages.beside.set(owner.name, message);
    return owner !== undefined;
  }

  for (const { path, message, values } of issues) {
    const text = t(message, { replace: values });
    if (!place(path.slice(0, 1), text)) messages.general.push(text);
  }
  for (const [path, text] of Object.entries(error instanceof CallError ? error.fields : {})) {
    // The report service may name a field from its own root, as in `input.from`.
    place([path, ...path.split('.', 2)], text);
  }
  return messages;
}
