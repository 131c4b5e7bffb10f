import { defineRules } from '@allot/core';

export const { rules, report } = defineRules({
  'resource-type-invalid': {
    severity: 'error',
    summary: 'A resource type has a name, unit or kind that YARN refuses.',
  },
  'allocation-range': { severity: 'error', summary: 'A minimum allocation is negative, or above the maximum.' },
  'node-resource-invalid': { severity: 'error', summary: 'A NodeManager would not start with this resource setting.' },
  'node-spec-amount': { severity: 'error', noAnswer: true, summary: 'An amount given for nodes cannot be used.' },
  'resource-type-undeclared': {
    severity: 'warning',
    summary: 'Nodes offer, or settings describe, a type that `yarn.resource-types` does not list.',
  },
  'node-resource-zero': { severity: 'warning', summary: 'A node amount without a unit comes out as 0.' },
  'node-below-minimum': {
    severity: 'warning',
    summary: 'YARN shuts down a node that is below the minimum allocation.',
  },
  'node-labels-ignored': {
    severity: 'warning',
    summary: 'Nodes have labels, but labels are off or the scheduler is Fair.',
  },
  'maximum-above-nodes': {
    severity: 'warning',
    checkOnly: true,
    summary: 'The maximum allocation is more than any node can hold.',
  },
  'queue-file-unused': {
    severity: 'warning',
    checkOnly: true,
    summary: 'A Fair allocation file was read, but the Fair scheduler is not the active one.',
  },
  'yarn-not-modelled': { severity: 'warning', summary: 'A YARN setting could change the answer, and is not modelled.' },
  'worker-repeated': { severity: 'warning', summary: 'A host stands more than once in the workers file.' },
  'resource-type-unoffered': { severity: 'info', checkOnly: true, summary: 'No node offers a declared resource type.' },
  'node-size-detected': {
    severity: 'info',
    summary: 'Nodes detect an amount themselves, so the files do not give it.',
  },
  'node-size-default': { severity: 'info', summary: "yarn-site.xml gives no node size, so Hadoop's default applies." },
});
