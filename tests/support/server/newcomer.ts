let people = 0;

/** What every way of joining asks for. Each call gives another phone and ID number. */
export function newcomer() {
  const serial = String((people += 1)).padStart(4, '0');
  return {
    name: 'Chong Mei Yee',
    idType: 'myKad' as const,
    idNumber: `880521-10-${serial}`,
    phone: `016-777 ${serial}`,
    email: 'mei@example.com',
    newPassword: 'Orchid-in-May-7',
    newPasswordAgain: 'Orchid-in-May-7',
    newTransactionPassword: '582047',
    newTransactionPasswordAgain: '582047',
    agreed: true,
    agreementVersion: 1,
  };
}

/** A form for `registerMember` that puts a newcomer on the left of her sponsor. */
export function registrationUnder({ account }: { account: string }) {
  return {
    ...newcomer(),
    sponsorNo: account,
    parentNo: account,
    position: 'left' as const,
    bank: { bankName: 'Maybank', accountNumber: '5140 1234 5678', accountName: 'Chong Mei Yee' },
  };
}
