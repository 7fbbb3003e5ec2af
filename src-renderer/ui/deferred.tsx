import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'
import { firstFrameShown } from '../state/after-paint'

/**
 * A component that is left out of the first frame's code, and loaded straight after that frame. Unlike `lazy`,
 * it then appears in the same render that asks for it, in time to take the very next key press.
 */
export function deferred<P extends object>(
  load: () => Promise<ComponentType<P>>,
  StandIn: ComponentType<P> = () => null,
): ComponentType<P> {
  const useLoaded = create<{ Loaded?: ComponentType<P>; failure?: Error }>(() => ({}))
  const fetch = (): void =>
    void load().then(
      (Loaded) => useLoaded.setState({ Loaded }),
      (failure: Error) => useLoaded.setState({ failure }),
    )
  void firstFrameShown.then(fetch)
  return function Deferred(props: P): ReactNode {
    const { Loaded, failure } = useLoaded()
    useEffect(() => void (Loaded ?? fetch()), [Loaded])
    if (!Loaded && failure) throw failure
    return Loaded ? <Loaded {...props} /> : <StandIn {...props} />
  }
}
