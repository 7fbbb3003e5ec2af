import { DICE_STYLE_NAMES } from '@shared/reference/names'
import { FLAT_DIE, type RowDice } from '@shared/rules/general-effect'
import { DICE_STYLES } from '@shared/rules/house-rules'
import { sumOf } from '@shared/rules/modifiers'
import type { TestKind } from '@shared/tray/form'
import type { ReactNode } from 'react'
import { Check, Field, NumberInput, Segments, Select, type Options } from '../ui/fields'
import { SeatFields } from './SeatFields'
import type { Tray } from './use-tray'

const KINDS: Options<TestKind> = [
  ['difficulty', 'Difficulty'],
  ['opposed', 'Opposed'],
  ['performance', 'Performance'],
  ['effect', 'General'],
  ['blast', 'Blast'],
]

const ROW_DICE: Options<RowDice> = [
  ['each', 'A die each'],
  ['shared', 'One shared die'],
  ['flat', `A flat ${FLAT_DIE}`],
]

const STYLES = DICE_STYLES.map((style) => [style, DICE_STYLE_NAMES[style]] as const)

const NUMBERS = { difficulty: 'Difficulty', situation: 'Situation', stun: 'Stun', wound: 'Wound' } as const

function NumberField({ tray, name }: { tray: Tray; name: keyof typeof NUMBERS }): ReactNode {
  return (
    <Field label={NUMBERS[name]}>
      <NumberInput
        label={NUMBERS[name]}
        data-first={name !== 'situation' || undefined}
        value={tray.form[name]}
        onChange={(value) => tray.set({ [name]: value })}
      />
    </Field>
  )
}

function PrimalField({ tray: { form, set, sparePrimal } }: { tray: Tray }): ReactNode {
  return (
    sparePrimal > 0 && (
      <Field label={`Primal (of ${sparePrimal})`}>
        <NumberInput
          label="Primal to spend"
          min={0}
          max={sparePrimal}
          value={form.primal}
          onChange={(primal) => set({ primal })}
        />
      </Field>
    )
  )
}

function RowFields({ tray: { form, set, actor } }: { tray: Tray }): ReactNode {
  const { kind, rowDice, hiddenScore } = form
  return (
    <div className="row wrap">
      <Select
        label="What the rows add"
        value={rowDice}
        options={ROW_DICE}
        onChange={(next) => set({ rowDice: next })}
      />
      {kind === 'effect' && (
        <Check
          label="Hidden target"
          value={hiddenScore !== null}
          onChange={(on) => set({ hiddenScore: on ? sumOf(actor.modifiers) : null })}
        />
      )}
      {kind === 'effect' && hiddenScore !== null && (
        <NumberInput
          label="Hidden target’s score"
          value={hiddenScore}
          onChange={(score) => set({ hiddenScore: score })}
        />
      )}
    </div>
  )
}

export function TestFields({ tray }: { tray: Tray }): ReactNode {
  const { request, form, set, rules, setStyle, characters, actor, opponent } = tray
  const { kind } = form
  // A blast is nobody's roll.
  const kinds = KINDS.filter(([each]) => !request || each !== 'blast')

  return (
    <>
      {request && <h3 className="tray-title">{request.title}</h3>}
      <Segments label="Kind of test" value={kind} options={kinds} onChange={(next) => set({ kind: next })} />
      {!request && kind !== 'blast' && (
        <SeatFields
          who="Who rolls"
          scoreLabel="Score"
          seat={form.acting}
          character={characters.acting}
          contestant={actor}
          rules={rules}
          onChange={(acting) => set({ acting })}
        />
      )}
      {kind === 'opposed' && (
        <SeatFields
          who="Opponent"
          scoreLabel="Opposing score"
          seat={form.opponent}
          character={characters.resisting}
          contestant={opponent}
          rules={rules}
          onChange={(seat) => set({ opponent: seat })}
        />
      )}
      <div className="row wrap ends tray-numbers">
        {kind === 'difficulty' && <NumberField tray={tray} name="difficulty" />}
        {kind === 'blast' && <NumberField tray={tray} name="stun" />}
        {kind === 'blast' && <NumberField tray={tray} name="wound" />}
        <NumberField tray={tray} name="situation" />
        <PrimalField tray={tray} />
        <Field label="Dice style">
          <Select label="Dice style" value={rules.dice} options={STYLES} onChange={setStyle} />
        </Field>
      </div>
      {kind !== 'blast' && actor.modifiers.some(({ topic }) => topic === 'speed') && (
        <Check label="The speed boost counts" value={form.speed} onChange={(speed) => set({ speed })} />
      )}
      {(kind === 'effect' || kind === 'blast') && <RowFields tray={tray} />}
    </>
  )
}
