import { flattenMenu, type MenuEntry } from '../../src/contract/page/menu.ts';
import type { Site } from '../../src/contract/page/site.ts';
import { checkChoices } from './compileChoices.ts';
import { compileNames } from './compileGuard.ts';
import { compileKey } from './compileText.ts';
import { Cursor, type Compilation } from './Cursor.ts';
import { checkProfile } from './readProfile.ts';

type Settings = Omit<Site, 'publicRoutes' | 'menu' | 'texts' | 'pages'>;

/** The part of a site that comes from `rattan.yaml` and the dictionaries. */
export function compileSettings(compilation: Compilation, menu: MenuEntry[]): Settings {
  const { project, profile, routes } = compilation;
  const { settings, sources, dictionaries, defaultLanguage } = project;
  const { languages, timeZone, version = '', trustedOrigins = [], storageKey } = settings;
  const cursor = Cursor.open(compilation, sources.settings);

  checkProfile(cursor.at('profile'));
  for (const id of Object.keys(settings.operations ?? {})) {
    compileNames(cursor.at('operations', id), 'call', id, project.contract.operations.keys());
  }
  compileNames(cursor.at('home'), 'menu target', settings.home, routes.keys());
  if (timeZone !== undefined && !isTimeZone(timeZone)) {
    compileNames(cursor.at('timeZone'), 'time zone', timeZone, Intl.supportedValuesOf('timeZone'));
  }
  trustedOrigins.forEach((origin, index) => {
    if (/^https?:/.test(origin) && URL.canParse(origin) && new URL(origin).origin === origin)
      return;
    cursor
      .at('trustedOrigins', index)
      .report(`"${origin}" is not an origin, such as https://maps.example.com.`);
  });
  for (const [name, choices] of Object.entries(dictionaries)) {
    checkChoices(
      Cursor.open(compilation, sources.dictionaries ?? sources.settings).at(name),
      choices,
    );
  }

  const firstPage = flattenMenu(menu).find(
    ({ type, page, hidden }) => type === 'menu' && page && !hidden,
  );
  return {
    title: compileKey(cursor.at('title'), settings.title),
    home: settings.home ?? firstPage?.path ?? '/',
    ...{ version, languages, defaultLanguage, timeZone, trustedOrigins, storageKey, profile },
    expects: { widgets: settings.widgets, blocks: settings.blocks },
    operations: cursor.unit.operations,
    dictionaries: profile.dictionaryCall === undefined ? dictionaries : undefined,
  };
}

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}
