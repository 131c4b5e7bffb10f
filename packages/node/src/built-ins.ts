import capacityScheduler from '@allot/adapter-capacity-scheduler';
import dataproc from '@allot/adapter-dataproc';
import emr from '@allot/adapter-emr';
import fairScheduler from '@allot/adapter-fair-scheduler';
import resourceManager from '@allot/adapter-resourcemanager';
import spark from '@allot/adapter-spark';
import yarn from '@allot/adapter-yarn';
import defaultCalculator from '@allot/calculator-default';
import dominantCalculator from '@allot/calculator-dominant';
import type { Registry } from '@allot/registry';

/** The plugins that ship with allot. A later reader gets the first look at a file, so the most general comes first. */
export const builtInRegistry: Registry = {
  plugins: [
    defaultCalculator,
    dominantCalculator,
    yarn,
    capacityScheduler,
    fairScheduler,
    spark,
    dataproc,
    emr,
    resourceManager,
  ],
};
