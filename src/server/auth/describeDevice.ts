import type { Translate } from '../text/Languages.ts';

type Marks = readonly (readonly [name: string, mark: RegExp])[];

/** Browsers name their ancestors too, so the most particular comes first. */
const BROWSERS: Marks = [
  ['WeChat', /MicroMessenger\//],
  ['Edge', /Edg(e|A|iOS)?\//],
  ['Opera', /OPR\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Huawei Browser', /HuaweiBrowser\//],
  ['Firefox', /(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /Safari\//],
];

const SYSTEMS: Marks = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['Windows', /Windows/],
  ['ChromeOS', /CrOS/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

/** Such as "Safari on iPhone". Only known names are used, since a caller writes her own header. */
export function describeDevice(userAgent: string | null, translate: Translate): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (marks) => marks.find(([, mark]) => mark.test(userAgent ?? ''))?.[0],
  );
  if (browser && system) return translate('sessions.browserOn', { browser, system });
  return browser ?? system ?? translate('sessions.unknownDevice');
}
