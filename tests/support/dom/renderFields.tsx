import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect } from 'vitest';
import { answering, jsonContent } from '../jsonContent.ts';
import { renderPage, type Fixture } from './renderPage.tsx';

interface Fields extends Omit<Fixture, 'page' | 'contract'> {
  /** The schemas of the form's inputs. */
  properties: Record<string, object>;
  required?: string[];
  fields?: Record<string, object>;
  /** The record to start from, as JSON text. */
  stored?: string;
  /** Further operations. */
  paths?: object;
}

/** Draws a form of these fields, for a test of their widgets. */
export async function renderFields(options: Fields) {
  const { properties, required, fields, stored, paths, handlers = [], ...fixture } = options;
  const record = { type: 'object', properties, required };
  const saved: string[] = [];
  const view = await renderPage({
    ...fixture,
    page: {
      title: 'app',
      body: [{ form: { call: 'save', load: stored && 'load', fields, submit: 'ui.submit' } }],
    },
    contract: {
      paths: {
        '/record': {
          get: { operationId: 'load', responses: answering(record) },
          post: { operationId: 'save', requestBody: jsonContent(record), responses: answering({}) },
        },
        ...paths,
      },
    },
    handlers: [
      ...handlers,
      http.get(
        '*/record',
        () => new HttpResponse(stored, { headers: { 'Content-Type': 'application/json' } }),
      ),
      http.post('*/record', async ({ request }) => {
        saved.push(await request.text());
        return HttpResponse.json({});
      }),
    ],
  });
  const press = async () => view.user.click(await screen.findByRole('button', { name: 'Submit' }));

  return {
    ...view,
    /** The text of each body that was sent. */
    saved,
    /** Submits, and gives what was sent. */
    async submit(): Promise<unknown> {
      await press();
      await waitFor(() => expect(saved).toHaveLength(1));
      return JSON.parse(saved[0]!);
    },
    /** Submits, and expects a refusal that the control describes. */
    async expectRefusal(control: HTMLElement, reason: RegExp) {
      await press();
      await waitFor(() => expect(control).toHaveAccessibleDescription(reason));
      expect(control).toHaveFocus();
      expect(saved).toEqual([]);
    },
  };
}
