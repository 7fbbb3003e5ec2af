import { armouryOf } from '@shared/campaign/lookups'
import { shotsLeft, withShotsFired } from '@shared/encounter/ammunition'
import { readWeapon } from '@shared/exchange/notation'
import { currentProfile } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import { X } from 'lucide-react'
import { useId, useState, type ReactNode } from 'react'
import { useCampaign } from '../../state/campaign'
import { IconButton } from '../../ui/Button'
import { Check, NumberInput, TextInput } from '../../ui/fields'
import { editForm } from './edit-form'
import { overruler, type FighterProps } from './overrule'

export function FighterWeapons(props: FighterProps): ReactNode {
  const { fight, fighter } = props
  const overrule = overruler(props)
  const armoury = useCampaign(armouryOf)
  const suggestions = useId()
  const [typed, setTyped] = useState({ text: '', problem: '' })
  const { weapons } = formOf(fighter.sheet, fighter.vitals.eruption !== null)
  const carry = (carried: typeof weapons): void =>
    overrule({ sheet: editForm(fighter, (form) => (form.weapons = carried)) })
  const add = (): void => {
    const reading = readWeapon(typed.text, armoury)
    if ('problem' in reading) return setTyped({ ...typed, problem: reading.problem })
    carry([...weapons, reading.value])
    setTyped({ text: '', problem: '' })
  }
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
      <TextInput
        label="Give a weapon"
        placeholder="Give a weapon: Spear, or Bottle STR+1"
        list={suggestions}
        aria-invalid={typed.problem !== ''}
        value={typed.text}
        onChange={(text) => setTyped({ text, problem: '' })}
        onKeyDown={({ key }) => key === 'Enter' && typed.text.trim() && add()}
      />
      <datalist id={suggestions}>
        {armoury.weapons.map(({ name }, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
      {typed.problem && (
        <p role="alert" className="problem small-print">
          {typed.problem}
        </p>
      )}
    </div>
  )
}
