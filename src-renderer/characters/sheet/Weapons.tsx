import type { Profile } from '@shared/rules/profile'
import { memo, type ReactNode } from 'react'
import { useFieldsKey } from '../../ui/fields-key'
import { Part } from '../../ui/Part'
import { WeaponLine } from '../../weapons/WeaponLine'
import { editForm, type FormRef } from './edit'
import { WeaponRow } from './WeaponRow'

interface WeaponsProps extends FormRef {
  profile: Profile
  /** How many of the profile's arms are this form's own. */
  owned: number
}

export const Weapons = memo(function Weapons({ profile, owned, ...form }: WeaponsProps): ReactNode {
  const fieldsKey = useFieldsKey()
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
        <WeaponLine
          key={fieldsKey}
          owner={form.id}
          label={form.erupted ? 'Add an erupted weapon' : 'Add a weapon'}
          placeholder="Add a name from the armory, or: Whip STR+1/STR−2 long using Riding"
          carried={owned}
          onAdd={(weapons) => editForm(form, 'weapons', (draft) => draft.weapons.push(...weapons))}
        />
      </Part>
    </div>
  )
})
