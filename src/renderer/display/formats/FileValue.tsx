import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOneAtATime } from '../../action/useOneAtATime.ts';
import { useRuntime } from '../../runtime/Runtime.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { FormatProps } from '../FormatProps.ts';
import { fileOf, locateFile } from '../locateFile.ts';
import { OuterLink } from '../OuterLink.tsx';
import { useOpenFile } from '../useOpenFile.ts';
import { plainText } from '../writeValue.ts';

/** A URL's last part is worth showing if it looks like a file's name, and not like an ID. */
function nameIn(url: string): string | undefined {
  const name = /[^/]+\.\w{1,5}$/.exec(url.replace(/[?#].*/s, '').slice(-255))?.[0];
  try {
    return name && decodeURIComponent(name);
  } catch {
    return name;
  }
}

export function FileValue({ value, display }: FormatProps): ReactNode {
  const { t } = useTranslation();
  const { site } = useRuntime();
  const open = useOpenFile();
  const alone = useOneAtATime();
  const file = fileOf(value);
  const place = file && locateFile(file.url, site.profile);
  if (!file || !place) return plainText(value);

  const name = file.name ?? nameIn(file.url);
  const words = (
    <span className="rt-marked">
      <Icon name="paperclip" />
      {name ?? t('display.file')}
    </span>
  );
  if (display.open) return words;
  if (!place.isPrivate) return <OuterLink to={place.href}>{words}</OuterLink>;
  return (
    <button
      type="button"
      className="rt-link"
      onClick={(click) => alone(() => open(file.url, name), click)}
    >
      {words}
    </button>
  );
}
