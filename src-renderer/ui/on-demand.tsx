import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'
import { firstFrameShown } from '../state/after-paint'

export type Load<P> = () => Promise<{ default: ComponentType<P> }>

export interface LoadOptions {
  /** Loads it straight after the first frame, for what the GM will want at a key's notice. */
  soon?: boolean
  meanwhile?: ReactNode
}

/** A component that is left out of the first frame's code. React's `lazy` would hold it back for 300 ms besides. */
export function onDemand<P extends object>(
  load: Load<P>,
  { soon, meanwhile }: LoadOptions = {},
): ComponentType<P> {
  const useLoaded = create<{ Loaded?: ComponentType<P>; failure?: Error }>(() => ({}))
  const fetch = (): void =>
    void load().then(
      (loaded) => useLoaded.setState({ Loaded: loaded.default }),
      (failure: Error) => useLoaded.setState({ failure }),
    )
  if (soon) void firstFrameShown.then(fetch)
  return function OnDemand(props: P): ReactNode {
    const { Loaded, failure } = useLoaded()
    useEffect(() => void (Loaded ?? fetch()), [Loaded])
    if (!Loaded && failure) throw failure
    return Loaded ? <Loaded {...props} /> : meanwhile
  }
}
