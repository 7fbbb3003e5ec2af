import type { CallName, Input, Output, Result } from '@shared/ipc/contract'
import { useEffect, useState } from 'react'
import { bridge } from '../state/bridge'

/**
 * Null until the main process answers. Give the component a `key` that changes with the question.
 * One that is gone within `afterMs` never asks.
 */
export function useAnswer<N extends CallName>(
  name: N,
  input: Input<N>,
  afterMs = 0,
): Result<Output<N>> | null {
  const [answer, setAnswer] = useState<Result<Output<N>> | null>(null)
  useEffect(() => {
    const timer = setTimeout(() => void bridge.call(name, input).then(setAnswer), afterMs)
    return () => clearTimeout(timer)
  }, [name, input, afterMs])
  return answer
}
