/** "1 file", "2,048 files". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  // `toLocaleString` would take 20 ms to start.
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}
