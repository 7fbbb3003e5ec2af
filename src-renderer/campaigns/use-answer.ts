import type { CallName, Input, Output, Result } from '@shared/ipc/contract'
import { useEffect, useState } from 'react'
import { bridge } from '../state/bridge'

/** Null until the main process answers. Give the component a `key` that changes with the question. */
export function useAnswer<N extends CallName>(name: N, input: Input<N>): Result<Output<N>> | null {
  const [answer, setAnswer] = useState<Result<Output<N>> | null>(null)
  useEffect(() => void bridge.call(name, input).then(setAnswer), [name, input])
  return answer
}
