import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect } from 'vitest';
import { parseJson } from '../../../src/contract/wire/losslessJson.ts';
import { renderPage, type Fixture } from '../dom/renderPage.tsx';
import { answering, jsonContent } from '../jsonContent.ts';

interface FormFixture extends Omit<Fixture, 'page' | 'contract'> {
  /** The request schema of `save`. */
  input: object;
  /** The form block, apart from its call. */
  form?: object;
  /** Further keys of the `save` operation, such as `x-terms`. */
  operation?: object;
  /** Further reads, each with its answer's schema and its required text inputs. */
  reads?: Record<string, { answer: object; inputs?: string[] }>;
  /** Puts the form somewhere else than straight on the page. */
  place?: (block: object) => object;
}

export const object = (properties: object, required: string[] = [], rest: object = {}) => ({
  type: 'object',
  properties,
  required,
  ...rest,
});

/** A promise that a test resolves by hand, to hold an answer back. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export const refuse = (message: string, fields?: object) =>
  HttpResponse.json({ message, fields }, { status: 422 });

/** Draws a page with one form, which submits to `POST /save`. */
export async function renderForm(fixture: FormFixture) {
  const { input, form, operation, reads = {}, place = (block) => block } = fixture;
  const paths = Object.entries(reads).map(([name, { answer, inputs = [] }]) => {
    const schema = { type: 'string' };
    const parameters = inputs.map((one) => ({ name: one, in: 'query', required: true, schema }));
    return [`/${name}`, { get: { operationId: name, parameters, responses: answering(answer) } }];
  });
  const post = {
    operationId: 'save',
    requestBody: { required: true, ...jsonContent(input) },
    responses: answering(object({ id: { type: 'integer' } })),
    ...operation,
  };
  const view = await renderPage({
    settings: { profile: { envelope: { data: '', message: 'message', fields: 'fields' } } },
    ...fixture,
    contract: { paths: { '/save': { post }, ...Object.fromEntries(paths) } },
    page: {
      title: 'app',
      params: { q: 'string' },
      body: [place({ form: { call: 'save', ...form } })],
    },
    handlers: [
      ...(fixture.handlers ?? []),
      http.post('*/save', () => HttpResponse.json({ id: 7 })),
    ],
  });

  const saved = () =>
    view.requests
      .filter(({ url, text }) => url.pathname.endsWith('/save') && text !== '')
      .map(({ text }) => parseJson(text));
  const button = () => document.querySelector<HTMLElement>('.rt-form [type="submit"]')!;
  /** Resolves once a submit has run its course. */
  const idle = () => waitFor(() => expect(document.querySelector('[aria-busy="true"]')).toBeNull());
  return {
    ...view,
    saved,
    button,
    idle,
    field: (label: string) => screen.getByLabelText(label, { selector: 'input,select,textarea' }),
    async submit() {
      await view.user.click(button());
      await idle();
    },
  };
}
