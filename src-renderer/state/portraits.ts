import { useRecord } from './campaign'

/** A portrait's data URL, once it has come from the main process. */
export function usePortrait(id: string | null): string | undefined {
  return useRecord('portrait', id)?.dataUrl
}
