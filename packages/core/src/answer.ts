import type { Severity } from './diagnostic';
import type { Amounts } from './resource';

/** The version of the JSON below. Fields may be added within one version; none is removed or changes its meaning. */
export const SCHEMA_VERSION = 1;

/** Where a value came from, as answers show it. */
export interface Provenance {
  /** Only for a value from a file. */
  readonly origin?: { readonly file: string; readonly line: number; readonly column: number };
  /** For people: `yarn-site.xml:12`, `--nodes`, `$SPARK_EXECUTOR_MEMORY`, `default` or `assumed`. */
  readonly from?: string;
}

export interface Finding extends Provenance {
  readonly id: string;
  readonly severity: Severity;
  readonly message: string;
  readonly excerpt?: string;
  readonly remedy?: string;
  readonly queue?: string;
  readonly amounts?: Readonly<Record<string, Amounts>>;
}

export interface Named extends Provenance {
  readonly name: string;
}

export interface NodesSummary {
  /** `null` when the number of nodes is unknown. */
  readonly count: number | null;
  readonly resource: Amounts;
  readonly label?: string;
  readonly from: string;
}

export interface ClusterSummary {
  readonly scheduler: Named;
  readonly calculator?: Named;
  readonly types: readonly { readonly name: string; readonly unit: string }[];
  readonly nodes: readonly NodesSummary[];
  /** Absent when the number of nodes is unknown. */
  readonly total?: Amounts;
}

/** What every command answers. */
export interface Answer {
  readonly schemaVersion: typeof SCHEMA_VERSION;
  readonly command: string;
  /** `none` means that allot could not answer; the errors say why. */
  readonly outcome: 'yes' | 'no' | 'none';
  readonly diagnostics: readonly Finding[];
  /** The paths of the files that were read. */
  readonly files: readonly string[];
  /** By system: the version whose behaviour was modelled. */
  readonly versions: Readonly<Record<string, string>>;
  readonly cluster?: ClusterSummary;
}

export interface CheckAnswer extends Answer {
  readonly command: 'check';
}

export interface EntitlementAnswer {
  readonly configured: string;
  readonly guaranteedFraction?: number;
  readonly maximumFraction?: number;
  readonly guaranteed?: Amounts;
  readonly maximum?: Amounts;
  readonly amLimit?: Amounts;
  readonly userLimit?: Amounts;
  readonly steadyShare?: Amounts;
  readonly share?: Amounts;
}

export interface QueueAnswer extends EntitlementAnswer, Provenance {
  readonly path: string;
  readonly parent?: string;
  readonly leaf: boolean;
  readonly traits: readonly string[];
  readonly maximumAllocation?: Amounts;
  readonly maximumApplications?: number | null;
  readonly maximumRunning?: number | null;
  readonly labels?: readonly (EntitlementAnswer & { readonly label: string })[];
}

export interface QueuesAnswer extends Answer {
  readonly command: 'queues';
  readonly queues: readonly QueueAnswer[];
}

export interface ContributionAnswer {
  readonly kind: string;
  readonly name: string;
  readonly description: string;
  readonly plugin: string;
  readonly version: string;
  /** `built in`, or the file that the plugin was loaded from. */
  readonly source: string;
  /** Why it is in use, if it is. */
  readonly chosen?: string;
}

export interface PluginsAnswer extends Answer {
  readonly command: 'plugins';
  readonly contributions: readonly ContributionAnswer[];
  /** The settings that the plugins read, which `-D` can override. */
  readonly keys: readonly {
    readonly key: string;
    readonly plugin: string;
    readonly file?: string;
    readonly default?: string;
  }[];
}

export interface ConvertAnswer extends Answer {
  readonly command: 'convert';
  /** The amount with its unit, such as `1907Mi`. */
  readonly result?: string;
}
