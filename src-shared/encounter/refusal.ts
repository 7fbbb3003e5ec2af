/** `forbidden` is against the rules, and the GM may force it; `impossible` cannot be done at all. */
export interface Refusal {
  kind: 'forbidden' | 'impossible'
  reason: string
}

export const forbidden = (reason: string): Refusal => ({ kind: 'forbidden', reason })
export const impossible = (reason: string): Refusal => ({ kind: 'impossible', reason })

/** Carries a refusal from a handler up to `apply`. Handlers refuse before they change anything. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason)
  }
}

export function refuse(reason: string): never {
  throw new Refused(impossible(reason))
}
