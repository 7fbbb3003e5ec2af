export type Fault = 'empty' | 'foreign' | 'incomplete' | 'newer' | 'limit'

/** A campaign file that cannot be used as a whole. The message names the cause, for the GM. */
export class UnreadableCampaign extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
  ) {
    super(message)
  }
}
