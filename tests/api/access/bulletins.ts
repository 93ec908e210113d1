const forAll = { sharedBecause: 'Bulletins are the same for every member.' };

export async function records({ db }) {
  // A demo that was restored from a backup has no failed email to list.
  const notice = await db
    .selectFrom('notices')
    .select('id')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  await db.insertInto('unmailedNotices').values({ noticeId: notice.id, dueAt: null }).execute();
  return { getBulletin: forAll, markBulletinsRead: forAll };
}
