import { useEffect, type ComponentType, type ReactNode } from 'react'
import { create } from 'zustand'

/** A component whose code loads when it is first shown. React's `lazy` would hold it back for 300 ms besides. */
export function onDemand<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
): ComponentType<P> {
  const useLoaded = create<{ Loaded?: ComponentType<P>; failure?: Error }>(() => ({}))
  const fetch = (): void =>
    void load().then(
      (loaded) => useLoaded.setState({ Loaded: loaded.default }),
      (failure: Error) => useLoaded.setState({ failure }),
    )
  return function OnDemand(props: P): ReactNode {
    const { Loaded, failure } = useLoaded()
    useEffect(() => void (Loaded ?? fetch()), [Loaded])
    if (!Loaded && failure) throw failure
    return Loaded && <Loaded {...props} />
  }
}
