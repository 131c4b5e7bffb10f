import { defineRules } from '@allot/core';

export const { rules: tuneRules, report } = defineRules({
  'tune-unsupported': { severity: 'error', noAnswer: true, summary: 'The workload does not say what `tune` may vary.' },
  'tune-nothing-fits': { severity: 'error', summary: 'No container within the bounds of `tune` is granted.' },
  'tune-too-few-slots': { severity: 'error', summary: 'No settings within the bounds give as many as `--slots`.' },
  'tune-vcores-bound': {
    severity: 'info',
    summary: 'Keeping tasks within the vcores of each node costs task slots, or memory.',
  },
});
