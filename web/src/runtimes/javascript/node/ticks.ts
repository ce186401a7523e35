// `process.nextTick`. The package of streams gets this file as its `process`.

export function nextTick(task: (...values: unknown[]) => void, ...values: unknown[]): void {
  queueMicrotask(() => task(...values));
}

export const [stdout, stderr] = [undefined, undefined];
