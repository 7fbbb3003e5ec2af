const PATIENCE_MS = 3000

/** Any use of IndexedDB may fail or never answer, and must then cost only history. Undefined where it does. */
export function orNothing<T>(use: () => PromiseLike<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, undefined)
    void Promise.resolve()
      .then(use)
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer))
  })
}
