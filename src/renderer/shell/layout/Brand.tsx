import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { evaluate } from '../../../contract/expression/evaluate.ts';
import { NO_READ, readQuery } from '../../data/readQuery.ts';
import { useFileSource } from '../../display/useFileSource.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { useShell } from '../Shell.ts';

/** The name and logo that the profile's `brand` gives, and else the application's own. */
export function Brand(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { title, operations, profile } = runtime.site;
  const operation = operations[profile.brand?.call ?? ''];
  const { data: reply, isLoading } = useQuery(
    operation ? readQuery(runtime, operation, {}, true) : NO_READ,
  );
  const read = (part: 'name' | 'logo'): string | undefined => {
    const value = evaluate(profile.brand?.[part] ?? 'null', { data: reply?.data }, 'brand');
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  const { logo: ownLogo } = useShell();
  const logo = useFileSource(read('logo')).source ?? ownLogo;

  return (
    // It keeps its room meanwhile, and does not flash a name that is about to change.
    <div className="rt-brand" style={isLoading ? { visibility: 'hidden' } : undefined}>
      {logo !== undefined && <img src={logo} alt="" />}
      <span>{read('name') ?? t(title)}</span>
    </div>
  );
}
