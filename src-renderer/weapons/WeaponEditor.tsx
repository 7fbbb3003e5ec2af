import './weapons.css'
import { shootingSkill } from '@shared/rules/attack-score'
import { RELOADS, type Rating, type Reload, type Weapon } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Check, Field, NumberInput, Select, type Options } from '../ui/fields'

const BASES: Options<Rating['base']> = [
  ['strength', 'Strength +'],
  ['fixed', 'Fixed'],
]

const RELOAD_NAMES: Record<Reload, string> = {
  magazine: 'Magazine',
  break: 'Break action',
  clip: 'Clip or loader',
  hand: 'By hand',
  muzzle: 'Muzzle',
}
const RELOAD_OPTIONS: Options<Reload | null> = [
  [null, 'Not set'],
  ...RELOADS.map((each) => [each, RELOAD_NAMES[each]] as const),
]

const FLAGS = [
  ['pointImpact', 'Point-impact', 'Hit quality counts double'],
  ['ranged', 'Ranged', 'Is dodged, not parried'],
  ['long', 'Long', 'Has reach, but is clumsy in a grapple'],
  ['auto', 'Automatic', 'Fires bursts'],
  ['epic', 'Epic', 'Harms giants and structures, whatever its ratings'],
] as const

const FIRST_SHOTS = 6

interface WeaponEditorProps {
  weapon: Weapon
  /** The scores that it could attack with. */
  scoreNames: readonly string[]
  onChange: (fields: Partial<Weapon>) => void
}

function RatingField(props: {
  label: string
  rating: Rating
  onChange: (rating: Rating) => void
}): ReactNode {
  const { label, rating, onChange } = props
  return (
    <div className="field">
      <span>{label}</span>
      <div className="row weapon-rating">
        <Select
          label={`${label} is based on`}
          value={rating.base}
          options={BASES}
          onChange={(base) => onChange({ ...rating, base })}
        />
        <NumberInput
          label={`${label} rating`}
          value={rating.value}
          onChange={(value) => onChange({ ...rating, value })}
        />
      </div>
    </div>
  )
}

export function WeaponEditor({ weapon, scoreNames, onChange }: WeaponEditorProps): ReactNode {
  const { stun, wound, using, shots, reload } = weapon
  const names = [...new Set([...scoreNames, using ?? ''])].filter(Boolean)
  return (
    <div className="weapon-editor" role="group" aria-label={`Details of ${weapon.name}`}>
      <div className="row wrap ends">
        <RatingField label="Stun" rating={stun} onChange={(rating) => onChange({ stun: rating })} />
        <RatingField label="Wound" rating={wound} onChange={(rating) => onChange({ wound: rating })} />
        <Field label="Attacks with">
          <Select<string | null>
            label="Attacks with"
            value={using}
            options={[
              [null, `Its own name, else ${shootingSkill(weapon) ?? 'Prowess'}`],
              ...names.map((name) => [name, name] as const),
            ]}
            onChange={(name) => onChange({ using: name })}
          />
        </Field>
      </div>
      <div className="row wrap">
        {FLAGS.map(([flag, label, title]) => (
          <Check
            key={flag}
            label={label}
            title={title}
            value={weapon[flag]}
            onChange={(on) => onChange({ [flag]: on })}
          />
        ))}
        <Check
          label="Count shots"
          value={shots !== null}
          onChange={(on) => onChange({ shots: on ? FIRST_SHOTS : null })}
        />
      </div>
      {(shots !== null || reload !== null) && (
        <div className="row">
          {shots !== null && (
            <Field label="Shots">
              <NumberInput
                label="Shots"
                min={1}
                value={shots}
                onChange={(count) => onChange({ shots: count })}
              />
            </Field>
          )}
          <Field label="Reload">
            <Select
              label="Reload"
              value={reload}
              options={RELOAD_OPTIONS}
              onChange={(how) => onChange({ reload: how })}
            />
          </Field>
        </div>
      )}
    </div>
  )
}
