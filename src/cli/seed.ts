import { Command, InvalidArgumentError, Option } from 'commander';
import { databaseLocation } from '../server/environment.ts';

interface Options {
  members: number;
  shape: 'bushy' | 'deep';
  depth?: number;
  days: number;
  data?: string;
}

export const seed = new Command('seed')
  .description('Fill an empty database with a made-up company of any size, for measuring.')
  .option('--members <n>', 'how many members', upTo(10_000_000), 10_000)
  .addOption(
    new Option('--shape <shape>', 'a full binary tree, or long legs under a small top')
      .choices(['bushy', 'deep'])
      .default('bushy'),
  )
  .addOption(
    new Option('--depth <n>', 'how long the legs are (default: a tenth of the members)')
      .argParser(upTo(10_000_000))
      .implies({ shape: 'deep' }),
  )
  .option('--days <n>', 'closed days, on which members join and 2% order', upTo(3650), 3)
  .option(
    '--data <dir>',
    'folder of the embedded database, unless DATABASE_URL is set (default: .data)',
  )
  .action(run);

async function run({ members, shape, depth, days, data }: Options): Promise<void> {
  if (shape === 'bushy' && depth) seed.error('error: a bushy tree has no legs to give a --depth');
  const { openDatabase } = await import('../server/db/openDatabase.ts');
  const { seedCompany } = await import('../server/seed/seedCompany.ts');
  const { memberNoOf } = await import('../server/seed/seedTree.ts');
  const legDepth = shape === 'deep' ? (depth ?? Math.ceil(members / 10)) : undefined;

  const db = await openDatabase(databaseLocation(data));
  const { orders, password, transactionPassword } = await seedCompany(
    { db, now: new Date() },
    { members, legDepth, days },
    console.error,
  ).finally(() => db.destroy());
  const lines = [
    `Made ${members} members, ${orders} orders and ${days} closed ${days === 1 ? 'day' : 'days'}.`,
    `Accounts: admin, and ${memberNoOf(1)} to ${memberNoOf(members)}`,
    `Password: ${password}`,
    `Transaction password: ${transactionPassword}`,
  ];
  console.log(lines.join('\n'));
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It is a whole number from 1 to ${most}.`);
  };
}
