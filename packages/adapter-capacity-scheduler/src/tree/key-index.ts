import { atKey, type Diagnostic, type Noted } from '@allot/core';
import { LABELS, PREFIX } from '../keys';
import { report } from '../rules';
import type { Setup } from '../setup';
import type { KeyIndex } from './queue';

function add(names: Map<string, Set<string>>, path: string, name: string): void {
  names.set(path, (names.get(path) ?? new Set<string>()).add(name));
}

/** Finds the labels and weighted users of every queue in one pass. A fault's `queue` is the path in its key. */
export function indexKeys({ config, release }: Setup): Noted<KeyIndex> {
  const index = { labels: new Map<string, Set<string>>(), users: new Map<string, Set<string>>() };
  const diagnostics: Diagnostic[] = [];
  const weighted = release.flexibleUserLimits
    ? /^(.+?)\.user-settings\.(\S+)\.weight$/
    : /^(.+?)\.user-settings\.(\w+)\.weight$/;
  for (const setting of config.settings.values()) {
    if (!setting.key.startsWith(PREFIX)) continue;
    const name = setting.key.slice(PREFIX.length);
    const [path = '', afterLabels] = name.split(`.${LABELS}.`);
    if (afterLabels?.includes('.')) add(index.labels, path, afterLabels.slice(0, afterLabels.indexOf('.')));
    else if (afterLabels !== undefined) {
      const message = `${setting.key} names a label but no setting for it, which stops the ResourceManager.`;
      const remedy = `Write ${setting.key}.capacity, or remove it.`;
      diagnostics.push(report('capacity-bad-label', message, { ...atKey(setting), remedy, queue: path }));
    }
    const [, queue, user] = (name.endsWith('.weight') && weighted.exec(name)) || [];
    if (queue !== undefined && user !== undefined) add(index.users, queue, user);
  }
  return { value: index, diagnostics };
}
