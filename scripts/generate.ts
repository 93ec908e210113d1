// Writes the generated files. With --check it writes nothing, and fails if one is stale.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { packageRoot } from '../generators/packageRoot.ts';
import { apiTypes } from './generate/apiTypes.ts';
import { iconNames } from './generate/iconNames.ts';
import { languageSchemas } from './generate/languageSchemas.ts';

const onlyCheck = process.argv.includes('--check');
const files = { ...languageSchemas(), ...iconNames(), ...(await apiTypes()) };

for (const [name, content] of Object.entries(files)) {
  const file = path.join(packageRoot, name);
  if (content === (await readFile(file, 'utf8').catch(() => undefined))) continue;

  if (onlyCheck) {
    console.error(`${name} is stale. Run \`npm run generate\` and commit the result.`);
    process.exitCode = 1;
  } else {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
    console.error(`Wrote ${name}`);
  }
}
