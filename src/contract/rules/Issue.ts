import type { Path } from '../json.ts';
import type { TextKey } from '../page/basics.ts';
import type { Schema } from '../schema.ts';

/** One reason to refuse an input, before it is put into anybody's language. */
export interface Issue {
  /** The field at fault. It is empty when the fault is the input's as a whole. */
  path: Path;
  message: TextKey;
  values: Record<string, unknown>;
}

/** The issue for a failed schema keyword: the schema's own message for it, or the standard one. */
export function keywordIssue(
  path: Path,
  schema: Schema | undefined,
  keyword: string,
  values: Issue['values'] = {},
  standard: TextKey = `validation.${keyword}`,
): Issue {
  return { path, message: schema?.['x-messages']?.[keyword] ?? standard, values };
}
