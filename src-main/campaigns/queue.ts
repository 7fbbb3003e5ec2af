export type Queue = <T>(job: () => Promise<T>) => Promise<T>

/** Runs jobs one at a time, in order. One that fails does not stop the next. */
export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (job) => {
    const result = last.then(job)
    last = result.catch(() => null)
    return result
  }
}
