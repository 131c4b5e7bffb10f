const STEPS: readonly string[] = ['MiB', 'GiB', 'TiB', 'PiB'];

/** A size in MiB for people, to one decimal at most: `512 MiB`, `3.2 GiB`, `5 TiB`. */
export function formatMemory(size: number | bigint): string {
  const mebibytes = Number(size);
  const step = Math.max(
    0,
    STEPS.findLastIndex((_, index) => Math.abs(mebibytes) >= 1024 ** index),
  );
  return `${Number((mebibytes / 1024 ** step).toFixed(1))} ${STEPS[step]}`;
}
