import { defineRules } from '@allot/core';

export const { rules: urlRules, report } = defineRules({
  'url-invalid': { severity: 'error', noAnswer: true, summary: 'The text is not an http or https URL.' },
  'url-unreachable': { severity: 'error', noAnswer: true, summary: 'The server cannot be reached, or is too slow.' },
  'url-unauthorized': { severity: 'error', noAnswer: true, summary: 'The server wants a login that allot lacks.' },
  'url-bad-reply': {
    severity: 'error',
    noAnswer: true,
    summary: 'The reply is too large, or is not that of an active ResourceManager.',
  },
  'url-partial': { severity: 'warning', summary: 'The ResourceManager withholds its settings or its node labels.' },
});
