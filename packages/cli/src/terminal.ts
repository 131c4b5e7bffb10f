/** Where the command runs, and where its output goes. */
export interface Terminal {
  readonly cwd: string;
  readonly environment: Readonly<Record<string, string | undefined>>;
  readonly stdout: Output;
  readonly stderr: Output;
}

export interface Output {
  readonly write: (text: string) => void;
  /** Set only for a terminal. */
  readonly columns?: number;
  readonly isTTY?: boolean;
}

const WIDEST = 120;
const WIDTH_OF_A_PIPE = 100;

export const widthOf = ({ environment }: Terminal, { columns }: Output): number =>
  Math.min(WIDEST, Number(environment['COLUMNS']) || columns || WIDTH_OF_A_PIPE);

export function hasColour({ environment }: Terminal, { isTTY }: Output): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = environment;
  if (NO_COLOR) return false;
  return FORCE_COLOR === undefined ? isTTY === true && TERM !== 'dumb' : !['0', 'false'].includes(FORCE_COLOR);
}
