// Writes each built package's public API to its api.txt. With --check, fails instead where that would change it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packages, ROOT } from '../workspace/packages';
import { apiReports } from './report';

for (const [{ name, folder }, report] of apiReports(packages())) {
  const path = join(ROOT, folder, 'api.txt');
  if (existsSync(path) && readFileSync(path, 'utf8') === report) continue;
  if (process.argv.includes('--check')) {
    console.error(`The public API of ${name} has changed. If that is meant, run npm run api and commit the result.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, report);
    console.log(`Updated ${folder}/api.txt`);
  }
}
