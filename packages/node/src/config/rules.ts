import { defineRules } from '@allot/core';

export const { rules: configRules, report } = defineRules({
  'config-unknown-key': {
    severity: 'error',
    noAnswer: true,
    summary: "allot's configuration file has a key that means nothing.",
  },
  'config-repeated-key': { severity: 'error', noAnswer: true, summary: "allot's configuration file has a key twice." },
  'config-too-new': { severity: 'error', noAnswer: true, summary: 'The configuration file is for a later allot.' },
  'config-skipped': {
    severity: 'info',
    summary: 'An allot.config.json was passed over, because it lies among the files being examined.',
  },
});
