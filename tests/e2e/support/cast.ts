import { newCharacter, type Character } from '../../../src-shared/campaign/character'
import { newEncounter, newRosterEntry, type Encounter } from '../../../src-shared/campaign/encounter'
import { newSettings, type CampaignRecord, type Settings } from '../../../src-shared/campaign/records'
import { newWeapon } from '../../../src-shared/rules/sheet'
import type { App } from './app'
import { runnerOf } from './runner'

const strength = (value: number) => ({ base: 'strength', value }) as const
export const blade = (name: string, value: number) =>
  newWeapon({ name, stun: strength(value), wound: strength(value) })

export const ANA = newCharacter('ana', {
  name: 'Ana',
  role: 'player',
  weapons: [blade('Sword', 5), blade('Dirk', 1)],
})
export const GUARD = newCharacter('guard', { name: 'Guard', role: 'extra', weapons: [blade('Club', 2)] })

interface Staging
  extends
    Partial<Pick<Encounter, 'order' | 'structures' | 'crowds' | 'map'>>,
    Partial<Pick<Settings, 'asks'>> {
  hero?: Character
  foe?: Character
  foes?: number
  sheathed?: boolean
  dice?: Settings['rules']['dice']
  rules?: Partial<Settings['rules']>
  more?: CampaignRecord[]
}

/** Starts a fight of Ana against two Guards, with every roll typed, unless told otherwise. */
export async function stageFight(
  app: App,
  {
    hero = ANA,
    foe = GUARD,
    foes = 2,
    sheathed = false,
    dice,
    rules: changed,
    asks = 'everyone',
    more = [],
    ...fields
  }: Staging = {},
) {
  const roster = [newRosterEntry(hero, 'party', { sheathed }), newRosterEntry(foe, 'foes', { count: foes })]
  const encounter = newEncounter('gate', { name: 'At the gate', roster, ...fields })
  const settings = newSettings('Test')
  const rules = { ...settings.rules, dice: dice ?? settings.rules.dice, ...changed }
  const page = await app.launch({
    records: [{ ...settings, asks, rules }, hero, foe, encounter, ...more],
  })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('button', { name: /^At the gate/ }).click()
  await page.getByRole('button', { name: 'Start the fight' }).click()
  return { page, ...runnerOf(page) }
}
