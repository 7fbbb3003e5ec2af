import { shotsLeft, withShotsFired } from '@shared/encounter/ammunition'
import { currentProfile } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { WeaponLine } from '../../characters/WeaponLine'
import { IconButton } from '../../ui/Button'
import { Check, NumberInput } from '../../ui/fields'
import { editForm } from './edit-form'
import { overruler, type FighterProps } from './overrule'

export function FighterWeapons(props: FighterProps): ReactNode {
  const { fight, fighter } = props
  const overrule = overruler(props)
  const { weapons } = formOf(fighter.sheet, fighter.vitals.eruption !== null)
  const carry = (carried: typeof weapons): void =>
    overrule({ sheet: editForm(fighter, (form) => (form.weapons = carried)) })
  return (
    <div className="stack tight">
      {currentProfile(fighter, fight.rules).arms.map((arm, index) => {
        const { key, weapon } = arm
        const others = fighter.stowed.filter((stowed) => stowed !== key)
        const shots = weapon.shots ?? 0
        if (arm.implicit) return null
        return (
          <div key={key} className="row">
            <span className="grow clip">
              {key}{' '}
              <span className="soft small-print">
                {arm.scoreName} {arm.score}, {arm.stun}/{arm.wound}
              </span>
            </span>
            {shots > 0 && (
              <NumberInput
                label={`Shots left in the ${key}`}
                min={0}
                max={shots}
                value={shotsLeft(fighter, arm) ?? 0}
                onChange={(left) =>
                  overrule({ fired: withShotsFired(fighter.fired, key, shots - left) }, key)
                }
              />
            )}
            <Check
              label="Drawn"
              value={!fighter.stowed.includes(key)}
              onChange={(drawn) => overrule({ stowed: drawn ? others : [...others, key] })}
            />
            <IconButton
              small
              label={`Take the ${key} away`}
              icon={X}
              onClick={() => carry(weapons.filter((_, place) => place !== index))}
            />
          </div>
        )
      })}
      <WeaponLine
        label="Give a weapon"
        placeholder="Give a weapon: Spear, or Bottle STR+1"
        carried={weapons.length}
        onAdd={(given) => carry([...weapons, ...given])}
      />
    </div>
  )
}
