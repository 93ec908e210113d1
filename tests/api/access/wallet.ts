export async function records({ db }) {
  const transfer = await db.selectFrom('transfers').select('number').executeTakeFirstOrThrow();
  const remittance = await db
    .selectFrom('applications')
    .select('number')
    .where('kind', '=', 'remittance')
    .executeTakeFirstOrThrow();
  const byNumber = (number) => ({ number });
  return {
    listTransfersOut: [transfer.number, byNumber, 'T0'],
    listTransfersIn: [transfer.number, byNumber, 'T0'],
    listRemittances: [remittance.number, byNumber, 'R0'],
  };
}
