import { expect } from 'vitest';
import { QUALITIES, THINGS } from '../../../generators/mocks/values/vocabulary.ts';
import { mapValues } from '../../../src/contract/json.ts';
import { flattenMenu } from '../../../src/contract/page/menu.ts';
import { nameOfLanguage } from '../../../src/renderer/shell/site/language.ts';
import { DEMO_PASSWORD } from '../../../src/server/demo/people.ts';
import { STATE_NAMES } from '../../../src/server/places/states.ts';
import { maskName } from '../../../src/server/text/mask.ts';
import { Proofreader } from '../language/Proofreader.ts';
import { storedValues, usersTexts } from '../language/usersTexts.ts';
import { Api } from '../server/Api.ts';
import { startDemoServer } from '../server/startDemoServer.ts';
import { signIn } from './pages.ts';
import type { Account } from './recordAddresses.ts';
import { setUpBrowser, type PC } from './setUpBrowser.ts';
import type { ReaderAt } from './sweep.ts';

export interface Look {
  language: string;
  viewport: typeof PC;
  colorScheme: 'light' | 'dark';
}

/** Editors, which show a text in all its languages, and a dictionary's values as they are. */
const FOR_AUTHORS = /^\/(studio\/dictionaries|bulletinEditor\/preview)/;

/** The page editor's preview runs on mocks, whose made-up names are English in every language. */
const ON_MOCKS = /^\/studio\/pages\/./;

export const isGallery = (route: string) => route.startsWith('/gallery/');

/** A demo server and a browser, for a file that goes through many pages. */
export async function setUpSweep() {
  const { url, platform } = await startDemoServer();
  const { project } = platform;
  const openWindow = setUpBrowser();

  const stored = await storedValues(platform.db);
  const accounts = await platform.db.selectFrom('users').select(['account', 'name']).execute();
  const languages = Object.keys(project.texts);
  const always = [
    ...accounts.flatMap(({ account, name }) => [account, maskName(name)]),
    // An address ends with its state as the post office writes it.
    ...Object.values(STATE_NAMES).map((name) => `, ${name}`),
    ...languages.map(nameOfLanguage),
    // The name of the file that `recordAddresses` imports.
    'upload',
  ];
  const authored = [
    ...languages.flatMap((language) => usersTexts(stored, language)),
    ...Object.values(project.texts).flatMap((texts) => Object.values(texts)),
    ...Object.entries(project.dictionaries).flatMap(([name, options]) => [
      name,
      ...options.map(({ value }) => String(value)),
    ]),
  ];
  const readers = mapValues(project.texts, (_, language): ReaderAt => {
    const written = [...always, ...usersTexts(stored, language)];
    const plain = new Proofreader(project, language, written);
    const mocked = new Proofreader(project, language, [...written, ...QUALITIES, ...THINGS]);
    const lenient = new Proofreader(project, language, [...always, ...authored]);
    return (address) => {
      if (ON_MOCKS.test(address)) return mocked;
      return FOR_AUTHORS.test(address) ? lenient : plain;
    };
  });

  /** Her routes come from the server, so that a new page is covered by itself. */
  async function meet(account: Account) {
    const caller = await new Api(url, project.contract).signIn(account, DEMO_PASSWORD);
    const routes = flattenMenu((await caller.get('getMyMenu')).menu)
      .filter(({ page, meta }) => page && meta.type === 'menu')
      .map(({ path }) => path);
    return { caller, routes };
  }

  const open = ({ viewport, colorScheme }: Look) =>
    openWindow({ baseURL: url, viewport, colorScheme, reducedMotion: 'reduce' });

  async function enter(account: Account, look: Look) {
    const page = await open(look);
    await signIn(page, account, look.language);
    const root = page.locator('.rattan');
    expect(await root.getAttribute('data-theme')).toBe(look.colorScheme);
    expect((await root.getAttribute('lang'))?.toLowerCase()).toBe(look.language);
    return page;
  }

  return { platform, readers, meet, open, enter };
}
