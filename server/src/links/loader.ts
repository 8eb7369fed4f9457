import { contains } from './paths';

/**
 * Lets synchronous code use answers that may arrive later. What is not there yet reads as `undefined` and counts as a
 * miss; a result that was computed with a miss is thrown away and computed again.
 */
export class Loader {
  private misses = 0;
  private readonly awaited = new Set<Promise<unknown>>();

  miss(arrival: Promise<unknown>): undefined {
    this.misses++;
    this.awaited.add(arrival);
    return undefined;
  }

  /** The result, unless it had to do without something. */
  attempt<Value>(compute: () => Value): { value: Value } | undefined {
    const before = this.misses;
    const value = compute();
    return this.misses === before ? { value } : undefined;
  }

  /** Computes as often as it takes for nothing to be missed. */
  async settle<Value>(compute: () => Value): Promise<Value> {
    for (;;) {
      const result = this.attempt(compute);
      if (result) return result.value;
      const arrivals = [...this.awaited];
      await Promise.all(arrivals);
      for (const arrival of arrivals) this.awaited.delete(arrival);
    }
  }
}

/** One value for each path, loaded or computed when it is first asked for. */
export class PathCache<Value> {
  private readonly values = new Map<string, Value | undefined>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    private readonly loader: Loader,
    private readonly load: (path: string) => Value | undefined | Promise<Value | undefined>,
  ) {}

  has(path: string): boolean {
    return this.values.has(path);
  }

  wasAskedFor(path: string): boolean {
    return this.values.has(path) || this.loading.has(path);
  }

  get(path: string): Value | undefined {
    const known = this.values.get(path);
    if (known !== undefined || this.values.has(path)) return known;
    const underway = this.loading.get(path);
    if (underway) return this.loader.miss(underway);
    const result = this.loader.attempt(() => this.load(path));
    if (!result) return undefined;
    if (!(result.value instanceof Promise)) {
      this.values.set(path, result.value);
      return result.value;
    }
    const arrival: Promise<void> = result.value.then((value) => {
      // If the path was forgotten meanwhile, the answer may be out of date.
      if (this.loading.get(path) === arrival) this.set(path, value);
    });
    this.loading.set(path, arrival);
    return this.loader.miss(arrival);
  }

  set(path: string, value: Value | undefined): void {
    this.loading.delete(path);
    this.values.set(path, value);
  }

  forget(path: string): void {
    this.values.delete(path);
    this.loading.delete(path);
  }

  forgetWithin(folder: string): void {
    for (const path of [...this.values.keys(), ...this.loading.keys()]) if (contains(folder, path)) this.forget(path);
  }

  clear(): void {
    this.values.clear();
    this.loading.clear();
  }
}
