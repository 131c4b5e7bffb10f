import type { Standards } from '@allot/planner';

/** What every command that reads a cluster takes. Each field is the flag of the same name. */
export interface ClusterOptions extends Standards {
  /** Folders, files, `-` or ResourceManager URLs. */
  readonly from?: readonly string[];
  readonly nodes?: readonly string[];
  /** `KEY=VALUE`, as `-D` takes them. */
  readonly overrides?: readonly string[];
  readonly calculator?: string;
  /** By system, such as `{ hadoop: '3.3', spark: '4.1' }`. */
  readonly versions?: Readonly<Record<string, string | undefined>>;
  /** npm packages or paths, resolved from `cwd`. */
  readonly plugins?: readonly string[];
  /** allot's own configuration file, or `false` for none. Without it, the nearest allot.config.json. */
  readonly config?: string | false;
  /** The process's own, unless given. */
  readonly cwd?: string;
  readonly environment?: Readonly<Record<string, string | undefined>>;
}

export interface SubmitterOptions {
  readonly workload?: string;
  readonly user?: string;
  /** The primary group first. */
  readonly groups?: readonly string[];
}

export interface JobOptions extends SubmitterOptions {
  /** The words of a command line, such as the arguments of spark-submit. */
  readonly args?: readonly string[];
  /** A script or a properties file. `FILE:LINE` chooses among several jobs. */
  readonly jobFile?: string;
}
