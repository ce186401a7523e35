// One job at a time for an assistant. A job that is dropped is never heard of again.

import { Assistant } from "./assistant";

export class Errand {
  private helper: Assistant | undefined;
  private current: object | undefined;

  get assistant(): Assistant {
    return (this.helper ??= new Assistant());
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

  /** An idle assistant stays, since it may hold a Python that is ready. */
  drop(): void {
    if (!this.current) return;
    this.helper?.dismiss();
    this.helper = this.current = undefined;
  }
}
