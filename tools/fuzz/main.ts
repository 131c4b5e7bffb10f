import { fork, type ChildProcess } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeFiles } from '../robustness/allot';
import { caseOf } from './cases';
import type { Report } from './worker';

const PATIENCE_SECONDS = 10;
const START_SECONDS = 120;
const HEAP_MEBIBYTES = 512;

/** The worker's next message, or a fault if it dies or stays silent. */
function nextReport(worker: ChildProcess, seconds: number): Promise<Report> {
  return new Promise((resolve) => {
    const settle = (report: Report): void => {
      clearTimeout(timer);
      worker.removeAllListeners('message').removeAllListeners('exit');
      resolve(report);
    };
    const timer = setTimeout(() => settle({ statuses: [], fault: `No answer in ${seconds} s.` }), seconds * 1000);
    worker.on('message', settle).on('exit', () => settle({ statuses: [], fault: 'The process died.' }));
  });
}

/** Cases run in a process of their own, since nothing else can stop a pattern that backtracks. */
async function startWorker(): Promise<ChildProcess> {
  const execArgv = [...process.execArgv, `--max-old-space-size=${HEAP_MEBIBYTES}`];
  const worker = fork(join(__dirname, 'worker.ts'), { execArgv });
  const { fault } = await nextReport(worker, START_SECONDS);
  if (fault === undefined) return worker;
  worker.kill('SIGKILL');
  throw new Error(`The worker did not start. ${fault}`);
}

function keep(number: number, fault: string): void {
  const { title, files } = caseOf(number);
  const folder = mkdtempSync(join(tmpdir(), `allot-fuzz-${number}-`));
  writeFiles(folder, files);
  console.log(`Case ${number}: ${title}, kept in ${folder}\n${fault}\n`);
}

async function fuzz(first: number, seconds: number): Promise<void> {
  let worker = await startWorker();
  const end = Date.now() + seconds * 1000;
  const statuses = [0, 0, 0];
  let [number, faults] = [first, 0];
  do {
    worker.send(number);
    const report = await nextReport(worker, PATIENCE_SECONDS);
    for (const status of report.statuses) statuses[status] = (statuses[status] ?? 0) + 1;
    if (report.fault !== undefined) {
      faults++;
      keep(number, report.fault);
    }
    if (report.statuses.length === 0) {
      worker.kill('SIGKILL');
      worker = await startWorker();
    }
    number++;
  } while (Date.now() < end);
  worker.kill();
  console.log(`Cases ${first} to ${number - 1}: ${faults} faults. Exit statuses 0, 1 and 2: ${statuses.join(', ')}.`);
  process.exitCode = faults > 0 ? 1 : 0;
}

const { values } = parseArgs({
  options: { first: { type: 'string', default: '1' }, seconds: { type: 'string', default: '60' } },
});
if (/^\d+ \d+$/.test(`${values.first} ${values.seconds}`)) void fuzz(Number(values.first), Number(values.seconds));
else {
  console.error('Usage: npm run fuzz -- [--first CASE] [--seconds N]');
  process.exitCode = 2;
}
