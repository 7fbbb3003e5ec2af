import './kaiju.css'
import { STUN_ROUNDS } from '@shared/rules/injury'
import { displayName, type Power, type PowerEffect } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { NumberInput, Select, TextInput } from '../../ui/fields'

const KINDS = [
  [undefined, 'As described'],
  ['attack', 'Attacks'],
  ['condition', 'Gives a condition to'],
] as const
const OTHERS = [
  ['target', 'one target'],
  ['zone', 'a whole zone'],
] as const

const FIRST_EFFECTS: Record<PowerEffect['type'], PowerEffect> = {
  attack: { type: 'attack', at: 'target', stun: 35, wound: 35 },
  condition: { type: 'condition', at: 'target', name: 'Hindered', modifier: -3, rounds: STUN_ROUNDS },
}

interface EffectProps {
  power: Power
  /** Edits in a row to one `field` undo as one. */
  onChange: (effect: PowerEffect | undefined, field?: string) => void
}

/** What a power does in a fight, as a sentence of fields. */
export function PowerEffectFields({ power, onChange }: EffectProps): ReactNode {
  const [name, { effect }] = [displayName(power), power]
  const figure = (
    label: string,
    value: number,
    set: (value: number) => PowerEffect,
    min?: number,
  ): ReactNode => (
    <label className="sheet-setting">
      {label}
      <NumberInput
        label={`${label} of ${name}`}
        min={min}
        value={value}
        onChange={(typed) => onChange(set(typed), label)}
      />
    </label>
  )
  return (
    <div className="sheet-settings power-effect">
      <Select
        label={`Effect of ${name}`}
        className="bare"
        value={effect?.type}
        options={KINDS}
        onChange={(type) => onChange(type && FIRST_EFFECTS[type])}
      />
      {effect?.type === 'attack' && (
        <>
          <Select
            label={`Aim of ${name}`}
            className="bare"
            value={effect.at}
            options={OTHERS}
            onChange={(at) => onChange({ ...effect, at })}
          />
          {figure('Stun', effect.stun, (stun) => ({ ...effect, stun }), 0)}
          {figure('Wound', effect.wound, (wound) => ({ ...effect, wound }), 0)}
        </>
      )}
      {effect?.type === 'condition' && (
        <>
          <Select
            label={`Aim of ${name}`}
            className="bare"
            value={effect.at}
            options={[...OTHERS, ['self', 'its user'] as const]}
            onChange={(at) => onChange({ ...effect, at })}
          />
          <TextInput
            label={`Condition of ${name}`}
            size={10}
            value={effect.name}
            onChange={(typed) => onChange({ ...effect, name: typed }, 'name')}
          />
          {figure('Modifier', effect.modifier, (modifier) => ({ ...effect, modifier }))}
          {figure('Rounds', effect.rounds ?? 0, (rounds) => ({ ...effect, rounds: rounds || null }), 0)}
          {effect.rounds === null && <span className="soft small-print">until you lift it</span>}
        </>
      )}
    </div>
  )
}
