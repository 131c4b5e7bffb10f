import { inFolder, type Result } from '../robustness/allot';
import { caseOf } from './cases';

export interface Report {
  readonly statuses: readonly number[];
  readonly fault?: string;
}

function faultOf({ status, output }: Result): string | undefined {
  if (/allot has a bug|plugin-failed/.test(output)) return output.slice(0, 600);
  if (/(?!\n)[\p{Cc}\u202a-\u202e]/u.test(output)) return 'A control character is printed.';
  return status !== 0 && output.trim() === '' ? 'It fails without a word.' : undefined;
}

async function tryCase(number: number): Promise<Report> {
  const { files, commands } = caseOf(number);
  return inFolder(files, async (allot) => {
    const statuses: number[] = [];
    for (const command of commands) {
      const result = await allot(command);
      const fault = faultOf(result);
      statuses.push(result.status);
      if (fault !== undefined) return { statuses, fault: `allot ${command.join(' ')}\n${fault}` };
    }
    return { statuses };
  });
}

process.on('message', (number: number) => void tryCase(number).then((report) => process.send?.(report)));
process.send?.({ statuses: [] });
