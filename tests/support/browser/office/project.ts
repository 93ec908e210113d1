import type { Files } from '../../writeProject.ts';

const CONTRACT = `
  openapi: 3.1.0
  info: { title: Office, version: '1' }
  paths:
    /api/session:
      post:
        operationId: signIn
        security: []
        requestBody:
          content:
            application/json:
              schema:
                type: object
                properties:
                  account: { type: string }
                  password: { type: string, format: password }
                  remember: { type: boolean }
        responses: &session
          '200':
            description: Done
            content:
              application/json:
                schema: { type: object, properties: { key: { type: string }, id: { type: string } } }
      delete: { operationId: signOut, responses: *session }
    /api/me:
      get:
        operationId: getMe
        responses:
          '200':
            description: Done
            content:
              application/json:
                schema: { type: object, properties: { name: { type: string }, role: { type: string } } }
    /api/menu:
      get: { operationId: getMenu, responses: *session }
    /api/notes:
      get:
        operationId: listNotes
        responses:
          '200':
            description: Done
            content:
              application/json:
                schema:
                  type: array
                  items: { type: object, properties: { id: { type: integer }, text: { type: string } } }
      post:
        operationId: addNote
        requestBody:
          content:
            application/json:
              schema: { type: object, properties: { text: { type: string } } }
        responses: *session
`;

const TEXTS = {
  office: 'Office',
  login: 'Sign in',
  thanks: 'Thanks',
  home: 'Home',
  work: 'Work',
  notes: 'Notes',
  write: 'Write',
  note: 'Note',
  safe: 'Safe',
  help: 'Help',
  map: 'Map',
  news: 'News',
  first: 'First note',
  second: 'Second note',
  fields: {
    account: 'Account',
    password: 'Password',
    remember: 'Remember',
    id: 'No.',
    text: 'Text',
  },
};

const FORM = { form: { call: 'addNote', submit: 'ui.save', then: { notify: 'ui.done' } } };
const openNote = (label: string, id: string) => ({ label, go: { to: '/notes/:id', with: { id } } });

const SESSION = {
  login: '/login',
  rememberSeconds: 86_400,
  user: { call: 'getMe', name: 'user.name', role: 'user.role' },
  menu: 'getMenu',
  signOut: 'signOut',
};

export interface Variant {
  /** With false, nobody signs in. */
  hasSessions?: boolean;
  /** Adds a page and its menu line. */
  hasNews?: boolean;
}

/** A small application that has nothing of the platform in it. It frames a page of `origin`. */
export function officeProject(origin: string, { hasSessions = true, hasNews }: Variant): Files {
  const authentication = { in: 'header', name: 'Authorization' };
  const signIn = { key: 'result.key', id: 'result.id', remember: 'form.remember' };
  const fields = {
    account: { autocomplete: 'username' },
    password: { autocomplete: 'current-password' },
    remember: {},
  };
  const { news, ...texts } = TEXTS;
  return {
    'rattan.yaml': {
      title: 'office',
      version: '2.5.0',
      languages: ['en', 'ja'],
      roles: ['boss'],
      storageKey: 'office',
      trustedOrigins: [origin],
      profile: { baseUrl: origin, ...(hasSessions && { authentication, session: SESSION }) },
    },
    'openapi/openapi.yaml': CONTRACT,
    'locales/en/office.json': JSON.stringify({ ...texts, ...(hasNews && { news }) }),
    'locales/ja/office.json': JSON.stringify({ ...texts, ...(hasNews && { news }), notes: 'メモ' }),
    'schemas/menu.yaml': {
      public: [
        ...(hasSessions ? [{ path: '/login', page: 'login' }] : []),
        { path: '/thanks', page: 'thanks' },
      ],
      menu: [
        { path: '/home', page: 'home', icon: 'home', affix: true, bar: true },
        {
          title: 'work',
          children: [
            { path: '/notes', page: 'notes', bar: true },
            { path: '/write', page: 'write' },
            { path: '/notes/:id', page: 'note', hidden: true },
          ],
        },
        { path: '/safe', page: 'safe' },
        { link: `${origin}/elsewhere`, title: 'help' },
        { path: '/map', iframe: `${origin}/elsewhere`, title: 'map' },
        ...(hasNews ? [{ path: '/news', page: 'news' }] : []),
      ],
    },
    ...(hasSessions && {
      'schemas/pages/login.yaml': {
        title: 'login',
        body: [{ form: { call: 'signIn', fields, then: { signIn } } }],
      },
    }),
    ...(hasNews && { 'schemas/pages/news.yaml': { title: 'news', body: [{ text: 'office' }] } }),
    'schemas/pages/thanks.yaml': { title: 'thanks', body: [{ text: 'ui.done' }] },
    'schemas/pages/home.yaml': {
      title: 'home',
      body: [{ actions: [openNote('first', '1'), { label: 'ui.add', dialog: { body: [FORM] } }] }],
    },
    'schemas/pages/notes.yaml': {
      title: 'notes',
      body: [
        {
          list: {
            call: 'listNotes',
            pageSize: 50,
            open: { go: { to: '/notes/:id', with: { id: 'row.id' } } },
          },
        },
      ],
    },
    'schemas/pages/write.yaml': {
      title: 'write',
      data: { notes: 'listNotes' },
      body: [{ text: 'office' }, FORM],
    },
    'schemas/pages/note.yaml': {
      title: 'note',
      params: { id: 'integer' },
      body: [{ text: { value: 'params.id', actions: [openNote('second', '2')] } }, FORM],
    },
    'schemas/pages/safe.yaml': { title: 'safe', role: 'boss', body: [{ text: 'office' }] },
  };
}
