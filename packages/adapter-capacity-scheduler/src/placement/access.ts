import { at, isStated, type Diagnostics, type Sourced, type Submitter } from '@allot/core';
import { javaTrim } from '@allot/formats';
import * as O from 'fp-ts/Option';
import { ACLS_ENABLED } from '../keys';
import type { Model } from '../model';
import { report } from '../rules';
import { lineage, type Queue } from '../tree/queue';

interface Acl {
  readonly setting?: Sourced<string>;
  readonly everyone: boolean;
  readonly users: readonly string[];
  readonly groups: readonly string[];
}

/** Users, one space, groups. Unset, the root is open to everyone and other queues to nobody. */
function aclOf({ config }: Model, queue: Queue, name: string): Acl {
  const setting = O.toUndefined(config.get(queue.keyOf(name)));
  const text = setting?.value ?? (queue.parent ? ' ' : '*');
  const space = text.includes(' ') ? text.indexOf(' ') : text.length;
  const parts = [text.slice(0, space), text.slice(space)].map(javaTrim);
  const [users = [], groups = []] = parts.map((part) => part.split(/(?:(?<!\s)\s+)?[,\n]\s*/).filter(Boolean));
  return { everyone: parts.includes('*'), users, groups, ...(setting && { setting }) };
}

/** Whoever may submit to or administer the queue, or any queue above it, is let in. */
export function checkAccess(model: Model, leaf: Queue, { user, groups }: Submitter): Diagnostics {
  if (!model.config.boolean(ACLS_ENABLED, false).value) return [];
  // Hadoop 3.3 asks before the new queue exists, and so asks its parent.
  const acls = lineage(leaf)
    .filter(({ dynamic }) => !dynamic || model.release.flexibleCreation)
    .flatMap((queue) => ['acl_submit_applications', 'acl_administer_queue'].map((name) => aclOf(model, queue, name)));
  const admits = (acl: Acl): boolean =>
    acl.everyone || acl.users.includes(user.value) || acl.groups.some((group) => groups?.includes(group));
  if (acls.some(admits)) return [];
  const setting = acls.find((acl) => acl.setting)?.setting;
  const where = setting ? at(setting) : {};
  const restsOnGroups = groups === undefined && acls.some((acl) => acl.groups.length > 0);
  if (restsOnGroups || (!isStated(user.origin) && acls.some((acl) => acl.users.length > 0))) {
    const message = `Only some users and groups may submit to ${leaf.path}. allot assumes that this one may.`;
    return [report('capacity-assumed-identity', message, { ...where, remedy: 'Give --user and --groups.' })];
  }
  const message = `${user.value} may not submit to ${leaf.path}: no ACL of that queue or of one above it allows it.`;
  const remedy = `Add the user to ${leaf.keyOf('acl_submit_applications')}.`;
  return [report('capacity-access-denied', message, { ...where, remedy })];
}
