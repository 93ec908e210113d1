import { expect, test } from 'vitest';
import { BANK, PASSWORD, startTestServer } from '../support/server/startTestServer.ts';

const { platform, newApplicant, newStaff } = await startTestServer();
const [member, admin] = [await newApplicant(), await newStaff()];

const ODD = [null, '', 'constructor', -0.5, 2 ** 31, [null], { a: {} }];

/** Sound values by field name, so that an odd one gets past validation of the others. */
const SOUND = {
  ...BANK,
  ...member.form,
  id: 1,
  reason: 'No',
  account: 'nobody',
  password: PASSWORD,
};

const operations = [...platform.project.contract.operations.values()].filter(
  ({ body, feature, input, path }) =>
    body !== 'multipart' && feature === undefined && input.properties && !path.includes('{'),
);

test.each(operations)('$id never fails on an odd value', async (operation) => {
  const { id, input, method, path, permission } = operation;
  const caller = permission?.startsWith('admin.') ? admin : member;
  const sound = Object.fromEntries(
    (input.required ?? []).map((name) => {
      const { examples, enum: allowed } = input.properties[name];
      return [name, SOUND[name] ?? examples?.[0] ?? allowed?.[0]];
    }),
  );
  const failures = [];
  for (const name of Object.keys(input.properties)) {
    for (const value of ODD) {
      const sent = { ...sound, [name]: value };
      const answer =
        method === 'GET'
          ? await caller.fetch(`${path}?${new URLSearchParams(sent)}`)
          : await caller.send(id, sent);
      if (answer.status >= 500) failures.push({ [name]: value });
    }
  }
  expect(failures).toEqual([]);
});
