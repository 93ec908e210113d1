import { dryRun } from '../../support/server/imports.ts';

let refused: number;

/** No member can name an import. This only gives the lists something to show. */
export async function records({ platform, admin }) {
  const header = 'memberNo,name,level,sponsorNo,parentNo,position';
  refused = (await dryRun(platform, admin, `${header}\nA1,,tin\nA2,,tin`)).id;
  return {};
}

export const lists = { listImportProblems: { input: () => ({ id: refused }) } };
