// The two ways in which a run ends with no verdict and no fault. The engine tells them by their names.

/** The program needs something that the page does not have, and always will. */
export class Unsupported extends Error {
  override name = "Unsupported";
}

/** The reader has stopped the run. */
export class Stopped extends Error {
  override name = "Stopped";
}
