import { isError, type ConfigFile, type Diagnostic, type Diagnostics } from '@allot/core';
import { report } from './rules';

const identity = ({ id, message, origin }: Diagnostic): string => JSON.stringify([id, message, origin]);

/** Faults in files that no plugin has reported: harmless while nothing reads the file, and a trap once something does. */
export function unreadFaults(files: readonly ConfigFile[], reported: Diagnostics): Diagnostics {
  const faults = files.flatMap(({ diagnostics }) => diagnostics).filter(isError);
  const seen = new Set(faults.length > 0 ? reported.map(identity) : []);
  return faults
    .filter((fault) => !seen.has(identity(fault)))
    .map((fault) => {
      const { message, origin, excerpt, remedy } = fault;
      // A file past a limit was not read at all, so nothing is known of it.
      if (fault.noAnswer) return fault;
      return report('unread-file-fault', `${message} This answer does not rest on it.`, { origin, excerpt, remedy });
    });
}
