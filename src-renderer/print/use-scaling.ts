import { useEffect } from 'react'
import { scaledForPrint } from '../pictures/scale'
import { bridge } from '../state/bridge'

/** Scales the pictures that the main process asks for while it makes a PDF. */
export function useScaling(): void {
  useEffect(
    () =>
      bridge.listen('pdf:scale', ({ ticket, source, most }) => {
        void scaledForPrint(source, most)
          .catch(() => null)
          .then((dataUrl) => bridge.call('pdf:scaled', { ticket, dataUrl }))
      }),
    [],
  )
}
