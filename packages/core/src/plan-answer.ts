import type { Answer, Named, Provenance } from './answer';
import type { Amounts } from './resource';

export type Verdict = 'runs' | 'fits' | 'runs-short' | 'never-starts' | 'refused' | 'invalid-config';

export interface LimitAnswer extends Provenance {
  /** `nodes`, or the id of a gate. */
  readonly id: string;
  readonly title: string;
  readonly explanation: string;
  /** The setting behind it. */
  readonly key: string;
  /** Containers that this limit alone would allow; `null` for any number. */
  readonly allows: number | null;
  /** Whether it is what holds the role below the count that it wants. */
  readonly binding: boolean;
  readonly refuses?: boolean;
  readonly limit?: Amounts;
  readonly label?: string;
}

export interface RoleAnswer {
  readonly requested: Amounts;
  readonly granted?: Amounts;
  readonly rounding?: string;
  readonly memory: readonly (Named & { readonly key: string; readonly mebibytes: number })[];
  /** The rest is for workers. `null` is no limit. */
  readonly wanted?: number | null;
  readonly needed?: number;
  /** The worst case. Absent when the number of nodes is unknown. */
  readonly placed?: number;
  /** The best case, when it depends on which node takes the master. */
  readonly placedAtBest?: number;
  /** The most that one empty node holds. */
  readonly perNode?: number;
  readonly tasksEach?: number;
  readonly tasksLimitedBy?: string;
  /** For each kind of device, the addresses that each task slot of one container gets. */
  readonly devices?: readonly { readonly name: string; readonly slots: readonly (readonly string[])[] }[];
  /** When asked for: the count at other memory sizes, for each node if their number is unknown. */
  readonly curve?: readonly CurveStep[];
  readonly limits: readonly LimitAnswer[];
}

/** Nodes of one shape that hold the same containers. */
export interface LayoutAnswer {
  /** `null` when the number of nodes is unknown. */
  readonly count: number | null;
  readonly resource: Amounts;
  readonly label?: string;
  readonly phase: number;
  readonly containers: readonly { readonly role: string; readonly count: number }[];
  readonly idle: Amounts;
}

export interface ChangeAnswer extends Provenance {
  readonly key: string;
  readonly value: string;
  /** How to write it. */
  readonly text: string;
  readonly note?: string;
  /** The standard file to add it to, when it is not set anywhere yet. */
  readonly addTo?: string;
}

/** Changes that were planned again, and what came of that. */
export interface RemedyAnswer {
  readonly where: 'job' | 'cluster';
  readonly changes: readonly ChangeAnswer[];
  readonly verdict: Verdict;
  /** By worker role. */
  readonly placed: Readonly<Record<string, number>>;
}

/** Requests of `from` to `to` MiB, both included, get `count` containers, however many the job wants. */
export interface CurveStep {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export interface PlanAnswer extends Answer {
  readonly command: 'plan';
  /** Absent only when the outcome is `none`. */
  readonly verdict?: Verdict;
  /** For a job that is refused: its own client stops it, or the scheduler rejects it. */
  readonly refusedBy?: 'client' | 'scheduler';
  /** Where the job's command starts, if it came from a file. */
  readonly job?: Provenance;
  readonly workload?: { readonly name: string; readonly tunable: boolean };
  readonly user?: Named;
  readonly queue?: Provenance & { readonly path: string; readonly reason: string };
  /** The master comes first. */
  readonly roles: Readonly<Record<string, RoleAnswer>>;
  readonly layout: readonly LayoutAnswer[];
  /** How near the next change in containers per node is, in words. */
  readonly cliffs: readonly string[];
  readonly remedies: readonly RemedyAnswer[];
}
