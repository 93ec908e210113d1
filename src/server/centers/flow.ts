import type { Flow } from '../approvals/Flow.ts';
import { setServiceCenter } from '../members/setServiceCenter.ts';

export const centerFlow: Flow = {
  kind: 'serviceCenter',
  prefix: 'C',
  async describe({ db, translate }, { id }) {
    const { centerNo, centerName, remarks } = await db
      .selectFrom('centerApplications')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return {
      summary: translate('center.summary', { centerNo, centerName }),
      facts: [
        { label: 'center.centerNo', text: centerNo },
        { label: 'center.centerName', text: centerName },
        { label: 'fields.remarks', text: remarks },
      ],
    };
  },
  link: () => '/serviceCenter',
  takeEffect: ({ db }, { memberId }) => setServiceCenter(db, memberId, true),
  async drop({ db }, { memberId }) {
    await db.deleteFrom('centers').where('memberId', '=', memberId).execute();
  },
};
