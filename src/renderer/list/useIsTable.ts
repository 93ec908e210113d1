import type { ListBlock } from '../../contract/page/block.ts';
import { useIsPhone } from '../ui/useIsPhone.ts';

/** Whether a list is drawn as a table just now, rather than as cards. */
export function useIsTable({ look }: ListBlock): boolean {
  return !useIsPhone() && look === 'table';
}
