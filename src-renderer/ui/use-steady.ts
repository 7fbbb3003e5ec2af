import { useCallback, useLayoutEffect, useRef } from 'react'

/** An event handler that keeps its identity and runs its latest version, so that it gives no cause to redraw. */
export function useSteady<A extends unknown[], R>(handler: (...given: A) => R): (...given: A) => R {
  const latest = useRef(handler)
  useLayoutEffect(() => void (latest.current = handler))
  return useCallback((...given: A) => latest.current(...given), [])
}
