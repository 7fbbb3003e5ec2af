import type { Character } from '../campaign/character'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import { stopBleeding } from '../rules/injury'
import { displayName } from '../rules/sheet'
import { copyVitals } from '../rules/vitals'
import { elapse } from './clock'
import { historyEntry } from './history'

export interface FirstAid {
  healer: Character
  patient: Character
  success: boolean
  /** 0 where the time has been counted already, as when two healers work at once. */
  seconds: number
}

/** The attempt's time passes for everyone first, so a patient or a healer with less than that left dies under it. */
export function giveFirstAid(
  campaign: CampaignReader,
  { healer, patient, success, seconds }: FirstAid,
  newId: () => string,
): { put: CampaignRecord[]; news: string[] } {
  const { settings, characters, history, news } = elapse(campaign, seconds, newId)
  const waited = characters.find(({ id }) => id === patient.id) ?? patient
  const put = [settings, ...characters.filter((each) => each !== waited), ...history]
  const [who, whom] = [displayName(healer), displayName(patient)]
  if (waited.vitals.down === 'dead') return { put: [...put, waited], news }
  const healerDied = characters.some(({ id, vitals }) => id === healer.id && vitals.down === 'dead')
  if (!success || healerDied) return { put: [...put, waited], news: [`${whom} is still bleeding.`, ...news] }

  const vitals = copyVitals(waited.vitals)
  stopBleeding(vitals)
  const line = historyEntry(newId(), patient.id, settings.clock, {
    about: 'wound',
    text: `${who} stopped the bleeding`,
  })
  return {
    put: [...put, { ...waited, vitals }, ...(patient.role === 'extra' ? [] : [line])],
    news: [`${whom} has stopped bleeding.`, ...news],
  }
}
