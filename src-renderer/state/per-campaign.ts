const forgetters = new Set<() => void>()

/** For what the window holds by a record's id, and does not save: a copy of a campaign has the same ids. */
export const forgetWithCampaign = (forget: () => void): void => void forgetters.add(forget)

export function forgetCampaign(): void {
  for (const forget of forgetters) forget()
}
