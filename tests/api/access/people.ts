const ofMember = { input: () => ({ memberNo: 'M100002' }) };

export const lists = { listMemberHistory: ofMember, listMemberMovements: ofMember };
