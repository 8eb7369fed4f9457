/** "1 file", "2,048 files". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

export function withCommas(count: number): string {
  // `toLocaleString` would take 20 ms to start.
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
