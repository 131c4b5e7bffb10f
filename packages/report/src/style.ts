export interface TextOptions {
  /** Columns; 100 unless given. */
  readonly width?: number;
  /** ANSI colours; off unless given. */
  readonly colour?: boolean;
  /** Also shows where every value came from, and the limits that do not bind. */
  readonly verbose?: boolean;
}

export type Paint = (text: string) => string;

export interface Style extends Readonly<Record<'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan', Paint>> {
  readonly width: number;
  readonly verbose: boolean;
}

export function styleOf({ width = 100, colour = false, verbose = false }: TextOptions): Style {
  const paint =
    (on: number, off: number): Paint =>
    (text) =>
      colour && text !== '' ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  return {
    width: Math.max(40, width),
    verbose,
    bold: paint(1, 22),
    dim: paint(2, 22),
    red: paint(31, 39),
    green: paint(32, 39),
    yellow: paint(33, 39),
    cyan: paint(36, 39),
  };
}
