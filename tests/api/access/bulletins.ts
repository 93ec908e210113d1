const forAll = { sharedBecause: 'Bulletins are the same for every member.' };

export function records() {
  return Promise.resolve({ getBulletin: forAll, markBulletinsRead: forAll });
}
