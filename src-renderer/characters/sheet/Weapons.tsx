import { armouryOf } from '@shared/campaign/lookups'
import { readWeaponList } from '@shared/exchange/notation'
import { searchByName } from '@shared/library/search'
import { weaponDetails } from '@shared/library/weapon-details'
import { LIMITS } from '@shared/limits'
import type { Profile } from '@shared/rules/profile'
import type { Weapon } from '@shared/rules/sheet'
import { memo, type ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { AddField, type Suggestion } from '../AddField'
import { editForm, type FormRef } from './edit'
import { useFieldsKey } from './fields-key'
import { Part } from './Part'
import { WeaponRow } from './WeaponRow'

const SUGGESTED = 7

interface WeaponsProps extends FormRef {
  profile: Profile
  /** How many of the profile's arms are this form's own. */
  owned: number
}

export const Weapons = memo(function Weapons({ profile, owned, ...form }: WeaponsProps): ReactNode {
  const fieldsKey = useFieldsKey()
  const add = (...weapons: Weapon[]): void =>
    editForm(form, 'weapons', (draft) => draft.weapons.push(...weapons))
  const addTyped = (text: string): string | null => {
    const reading = readWeaponList(text, armouryOf(campaign))
    if ('problem' in reading) return reading.problem
    if (owned + reading.value.length > LIMITS.listLength)
      return `A form has at most ${LIMITS.listLength} weapons.`
    add(...reading.value)
    return null
  }
  const suggest = (text: string): Suggestion[] =>
    searchByName(armouryOf(campaign).weapons, text, SUGGESTED).map((weapon) => ({
      name: weapon.name,
      note: weaponDetails(weapon),
      take: () => add(weapon),
    }))
  return (
    <div className="weapons">
      <Part title="Weapons">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span className="unseen">Weapon</span>
              </th>
              <th scope="col">Attack</th>
              <th scope="col">Stun</th>
              <th scope="col">Wound</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {profile.arms.map((arm, index) => (
              <WeaponRow
                key={index}
                form={form}
                arm={arm}
                scores={profile.scores}
                index={index < owned ? index : null}
              />
            ))}
          </tbody>
        </table>
        {form.erupted && owned === 0 && profile.arms.length > 1 && (
          <p className="soft small-print">It uses the small form’s weapons until it has its own.</p>
        )}
        {owned < LIMITS.listLength && (
          <AddField
            key={fieldsKey}
            owner={form.id}
            label={form.erupted ? 'Add an erupted weapon' : 'Add a weapon'}
            placeholder="Add a name from the armoury, or: Whip STR+1/STR−2 long using Riding"
            onAdd={addTyped}
            suggest={suggest}
          />
        )}
      </Part>
    </div>
  )
})
