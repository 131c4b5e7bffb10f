import { defineRules } from '@allot/core';

export const { rules: shellRules, report } = defineRules({
  'shell-syntax': { severity: 'error', noAnswer: true, summary: 'A job script is not valid POSIX shell.' },
  'shell-too-complex': { severity: 'error', noAnswer: true, summary: 'A job script is too large to follow.' },
  'shell-command-cut': { severity: 'warning', summary: 'A continued command ends before its last lines.' },
  'shell-odd-character': { severity: 'warning', summary: 'A script holds an invisible character outside quotes.' },
  'shell-rest-unread': { severity: 'warning', summary: 'A script stops being valid shell after its Spark command.' },
  'shell-source-unread': { severity: 'info', summary: 'A script sources a file that could not be read.' },
  'shell-assumed-unset': { severity: 'info', summary: "A script's own default stands in for a variable or argument." },
  'shell-line-ends': { severity: 'info', summary: 'A script has Windows line ends, which a shell misreads.' },
});
