import { createUser } from '../auth/users.ts';
import { dayOf } from '../time/days.ts';
import { demoHashes } from './acts/demoHashes.ts';
import { FOUNDED_DAYS_AGO, type Story } from './Demo.ts';

/** Malaysia's public holidays that fall on the same date each year. */
const HOLIDAYS = ['01-01', '05-01', '08-31', '09-16', '12-25'];

const STAFF = [
  {
    account: 'finance',
    name: 'Siti Hajar Yusof',
    role: 'Finance',
    powers:
      /^admin\.(member\.read|file\.read|audit|withdrawal|remittance|refund|payout|grant|approval|report\.read)/,
  },
  {
    account: 'support',
    name: 'Arjun Nair',
    role: 'Support',
    powers:
      /^admin\.(member\.(read|edit|access)|file\.read|order|upgrade|serviceCenter|approval|feedback)/,
  },
];

/** The company's settings, and two members of staff with narrower roles. */
export const companyStory: Story = (demo) => {
  demo.at(FOUNDED_DAYS_AGO, 8.5, async ({ call, invoke }) => {
    const year = Number(dayOf(call.now).slice(0, 4));
    await invoke('admin', 'saveCompany', {
      name: 'Rattan Living',
      bankName: 'Maybank',
      bankAccountName: 'Rattan Living Sdn Bhd',
      bankAccountNumber: '514000123456',
      holidays: [year, year + 1].flatMap((one) => HOLIDAYS.map((day) => `${one}-${day}`)),
    });

    const { passwordHash } = await demoHashes();
    for (const { powers, ...user } of STAFF) {
      const permissions = [...call.project.contract.permissions].filter((id) => powers.test(id));
      await invoke('admin', 'addRole', { name: user.role, permissions });
      await createUser(call, { ...user, passwordHash });
    }
  });
};
