import { shotsLeft, withShotsFired } from '@shared/encounter/ammunition'
import { currentProfile, isInEruptedForm } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../ui/Button'
import { Check, NumberInput, Select } from '../../ui/fields'
import { WeaponLine } from '../../weapons/WeaponLine'
import { carrying, withoutWeapon } from './edit-form'
import { overruler, type FighterProps } from './overrule'

export function FighterWeapons(props: FighterProps): ReactNode {
  const { fight, fighter } = props
  const overrule = overruler(props)
  const { weapons } = formOf(fighter.sheet, isInEruptedForm(fighter))
  const { arms, scores } = currentProfile(fighter, fight.rules)
  const carry = (carried: typeof weapons): void => overrule({ sheet: carrying(fighter, carried) })
  return (
    <div className="stack tight">
      {arms.map((arm, index) => {
        const { key, weapon } = arm
        const others = fighter.stowed.filter((stowed) => stowed !== key)
        const shots = weapon.shots ?? 0
        if (arm.implicit) return null
        // Wrestling need not be on the sheet.
        const choices = new Map(scores.map(({ name, score }) => [name, score])).set(arm.scoreName, arm.score)
        return (
          <div key={key} className="row wrap fighter-weapon">
            <span className="grow clip">
              {key}{' '}
              <span className="soft small-print">
                Stun {arm.stun}, Wound {arm.wound}
              </span>
            </span>
            <Select
              label={`The ${key} attacks with`}
              value={arm.scoreName}
              options={[...choices].map(([name, score]) => [name, `${name} ${score}`])}
              onChange={(using) =>
                carry(weapons.map((each, place) => (place === index ? { ...each, using } : each)))
              }
            />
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
            {shots > 0 && <span className="soft small-print">of {shots}</span>}
            <Check
              label="Drawn"
              value={!fighter.stowed.includes(key)}
              onChange={(drawn) => overrule({ stowed: drawn ? others : [...others, key] })}
            />
            <IconButton
              small
              label={`Take the ${key} away`}
              icon={X}
              onClick={() => overrule(withoutWeapon(fighter, index, fight.rules))}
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
