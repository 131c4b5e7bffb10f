import type { DeviceUse, Job, MemoryPart, Role, WorkerRole } from '@allot/core';
import { list, object, optional, returning, type Fields, type Shape } from './shape';
import { bound, changes, count, name, number, resource, sourced, sourceFields, text, whole } from './values';

const roleFields = (): Fields<Role> => ({
  name,
  requested: resource(),
  memory: list(object<MemoryPart>({ ...sourceFields(), name, mebibytes: whole })),
  label: optional(sourced()),
  shrinkTo: optional(returning(changes())),
  moveTo: optional(returning(changes())),
});

const workerRole = (): Shape<WorkerRole> =>
  object<WorkerRole>({
    ...roleFields(),
    wanted: bound,
    needed: count,
    tasksEach: count,
    tasksLimitedBy: optional(text),
    devices: optional(list(object<DeviceUse>({ name, count, perTask: number }))),
  });

export const job = (): Shape<Job> =>
  object<Job>({
    user: optional(sourced()),
    queue: optional(sourced()),
    name: optional(text),
    tags: optional(list(text)),
    master: object<Role>(roleFields()),
    phases: list(list(workerRole())),
  });
