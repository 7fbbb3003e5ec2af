import { armouryOf } from '@shared/campaign/lookups'
import { searchByName } from '@shared/library/search'
import { LIMITS } from '@shared/limits'
import { readWeaponList } from '@shared/notation/typed-weapons'
import { weaponDetails } from '@shared/notation/weapon-details'
import type { Weapon } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { warnOf } from '../state/notices'
import { AddField, type Suggestion } from '../ui/AddField'

const SUGGESTED = 7

interface WeaponLineProps {
  label: string
  placeholder: string
  owner?: string
  /** How many weapons there are already. */
  carried: number
  onAdd: (weapons: Weapon[]) => void
}

/** Adds weapons from the armoury, or in a stat block's notation. */
export function WeaponLine({ carried, onAdd, ...field }: WeaponLineProps): ReactNode {
  const addTyped = (text: string): string | null => {
    const doubts: string[] = []
    const reading = readWeaponList(text, armouryOf(campaign), (doubt) => doubts.push(doubt))
    if ('problem' in reading)
      return suggest(text).length > 0
        ? `${reading.problem} Or press Down to choose from it.`
        : reading.problem
    if (carried + reading.value.length > LIMITS.listLength)
      return `A form has at most ${LIMITS.listLength} weapons.`
    onAdd(reading.value)
    warnOf(doubts)
    return null
  }
  const suggest = (text: string): Suggestion[] =>
    searchByName(armouryOf(campaign).weapons, text, SUGGESTED).map((weapon) => ({
      name: weapon.name,
      note: weaponDetails(weapon),
      take: () => onAdd([weapon]),
    }))
  return carried < LIMITS.listLength && <AddField {...field} onAdd={addTyped} suggest={suggest} />
}
