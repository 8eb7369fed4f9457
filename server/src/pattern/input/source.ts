/** Takes each entry of an input, with its number from 1. `fault` says why a log line or a record gave no URL. */
export type EntryHandler = (text: string, number: number, fault?: string) => void;

/** Reads one format as its text arrives. */
export interface Source {
  /** What the numbers of the entries count. */
  readonly unit: 'line' | 'entry';
  write(chunk: string): void;
  end(): void;
}
