/** CPU time, which includes the compiler's and the collector's threads but not other programs. */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const started = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(started);
  return { value, ms: Math.round((user + system) / 1000) };
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
}

export function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? "ok" : "MISSED";
}
