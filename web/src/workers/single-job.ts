// A worker that does one job at a time. A job that is dropped is never heard of again.

import { EngineWorker } from "./engine-worker";

export class SingleJob {
  private running: EngineWorker | undefined;
  private current: object | undefined;

  get worker(): EngineWorker {
    return (this.running ??= new EngineWorker());
  }

  /** `isWanted` lets the job keep quiet about its progress once it has been dropped. */
  start<T>(
    job: (isWanted: () => boolean) => Promise<T>,
    onResult: (result: T) => void,
    onError: (error: unknown) => void,
  ): void {
    this.drop();
    const ticket = (this.current = {});
    const isWanted = () => this.current === ticket;
    const once =
      <V>(hear: (value: V) => void) =>
      (value: V) => {
        if (!isWanted()) return;
        this.current = undefined;
        hear(value);
      };
    job(isWanted).then(once(onResult), once(onError));
  }

  /** An idle worker stays, since it may hold a Python that is ready. */
  drop(): void {
    if (!this.current) return;
    this.running?.terminate();
    this.running = this.current = undefined;
  }
}
