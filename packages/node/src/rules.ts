import { defineRules } from '@allot/core';

export const { rules: nodeRules, report } = defineRules({
  'path-missing': { severity: 'error', noAnswer: true, summary: 'A path on the command line does not exist.' },
  'file-unreadable': { severity: 'error', noAnswer: true, summary: 'A file is there, but cannot be read.' },
  'file-too-large': { severity: 'error', noAnswer: true, summary: 'A file is past the documented size limit.' },
  'file-remote': { severity: 'error', noAnswer: true, summary: 'A file names a URL, which allot does not fetch.' },
  'cluster-missing': { severity: 'error', noAnswer: true, summary: 'No file or flag describes a cluster.' },
  'job-missing': { severity: 'error', noAnswer: true, summary: 'No job was given, or a job file holds none.' },
  'job-ambiguous': { severity: 'error', noAnswer: true, summary: 'There are several jobs, and none was chosen.' },
  'id-unknown': { severity: 'error', noAnswer: true, summary: 'An id to ignore is not the id of any diagnostic.' },
  'system-unknown': {
    severity: 'error',
    noAnswer: true,
    summary: 'allot.config.json gives a version of an unknown system.',
  },
  'amount-invalid': { severity: 'error', noAnswer: true, summary: '`convert` cannot read or convert an amount.' },
  'environment-folder': { severity: 'warning', summary: 'A variable such as `HADOOP_CONF_DIR` names no folder.' },
});
