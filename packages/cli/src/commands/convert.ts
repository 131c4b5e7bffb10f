import { convert } from '@allot/node';
import { outputFlags } from '../flags';
import type { Subcommand } from '../subcommand';

export const convertCommand: Subcommand = {
  name: 'convert',
  summary: "convert an amount between YARN's units, dropping the fraction as YARN does",
  examples: ['allot convert 2G Mi'],
  statuses: ['converted'],
  declare: (command) =>
    outputFlags(
      command
        .argument('<amount>', 'a whole number and a unit, such as 2G')
        .argument('<unit>', "p n u m k M G T P Ki Mi Gi Ti Pi, or '' for none"),
    ),
  run: ([amount = '', unit = '']) => convert(amount, unit),
};
