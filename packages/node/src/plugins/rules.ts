import { defineRules, type Rule } from '@allot/core';
import { guardRules } from '@allot/registry/guard';

const book = defineRules({
  'plugin-missing': { severity: 'error', noAnswer: true, summary: 'A plugin that was named cannot be found.' },
  'plugin-rejected': {
    severity: 'error',
    noAnswer: true,
    summary: 'A plugin does not load, is not a plugin, is for another API version, or takes a name that is in use.',
  },
});

export const { report } = book;

export const pluginRules: readonly Rule[] = [...book.rules, ...guardRules];
