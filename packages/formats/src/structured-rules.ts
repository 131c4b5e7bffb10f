import { defineRules } from '@allot/core';

export const { rules: structuredRules, report } = defineRules({
  'json-malformed': { severity: 'error', noAnswer: true, summary: 'The file is not valid JSON.' },
  'yaml-malformed': { severity: 'error', noAnswer: true, summary: 'The file is not valid YAML.' },
  'key-repeated': {
    severity: 'warning',
    checkOnly: true,
    summary: 'A JSON or YAML mapping has a key twice; the last wins.',
  },
  'wrong-shape': {
    severity: 'error',
    noAnswer: true,
    summary: 'A JSON or YAML file lacks a key, or holds the wrong kind of value under it.',
  },
});
