import { useEffect, useState } from 'react'

const SLICE_MS = 6

/**
 * Calls `work` for each item, in slices short enough not to delay a key. True once it has been through them all.
 * `items` and `work` must keep their identity between renders.
 */
export function useWorkedThrough<T>(items: readonly T[], work: (item: T) => unknown): boolean {
  const [done, setDone] = useState<readonly T[] | null>(null)
  useEffect(() => {
    const left = items.values()
    function slice(): void {
      const end = performance.now() + SLICE_MS
      for (const item of left) {
        work(item)
        if (performance.now() > end) return void (timer = setTimeout(slice))
      }
      setDone(items)
    }
    let timer = setTimeout(slice)
    return () => clearTimeout(timer)
  }, [items, work])
  return done === items
}
