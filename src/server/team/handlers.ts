import { found } from '../errors/Refusal.ts';
import { findMember, type Member } from '../members/findMember.ts';
import { atOneMoment } from '../operations/atOneMoment.ts';
import { callerOf, type Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { isAtOrBelow, isInTeam } from '../trees/ancestors.ts';
import type { Tree } from '../trees/links.ts';
import { readPlacementChart, readSponsorChart } from './charts.ts';
import { listTeam } from './listTeam.ts';
import { readGrowth } from './readGrowth.ts';
import { readSummary } from './readSummary.ts';

export const teamHandlers = {
  getPlacementChart: async (call, { memberNo }) =>
    readPlacementChart(call, (await teammate(call, memberNo, 'placement')).id),
  getSponsorChart: async (call, input) =>
    readSponsorChart(call, (await teammate(call, input.memberNo, 'sponsor')).id, input),
  listTeam: atOneMoment(async (call, input) => listTeam(call, await teammate(call), input)),
  getTeamSummary: atOneMoment(async (call, { memberNo }) =>
    readSummary(call, await teammate(call, memberNo)),
  ),
  getTeamGrowth: atOneMoment((call, days) => readGrowth(call.db, callerOf(call).id, days)),

  getAnyPlacementChart: async (call, { memberNo }) =>
    readPlacementChart(call, (await anybody(call, memberNo)).id),
  getAnySponsorChart: async (call, input) =>
    readSponsorChart(call, (await anybody(call, input.memberNo)).id, input),
  listAnyTeam: atOneMoment(async (call, input) =>
    listTeam(call, await anybody(call, input.memberNo), input),
  ),
  getAnyTeamSummary: atOneMoment(async (call, { memberNo }) =>
    readSummary(call, await anybody(call, memberNo)),
  ),
} satisfies Partial<Handlers>;

/** The caller, or somebody below her. Anybody else is missing. */
async function teammate(call: Call, memberNo?: string, tree?: Tree): Promise<Member> {
  const { db } = call;
  const { id } = callerOf(call);
  if (memberNo === undefined) return found(await findMember(db, { id }));
  const member = await anybody(call, memberNo);
  const isHers = await (tree ? isAtOrBelow(db, tree, member.id, id) : isInTeam(db, member.id, id));
  return found(isHers ? member : undefined);
}

async function anybody({ db }: Call, memberNo: string): Promise<Member> {
  return found(await findMember(db, { memberNo }));
}
