import type { Character } from '@shared/campaign/character'
import { withEruptedForm, withGiantSize } from '@shared/library/giants'
import { MANIFESTATION_NAMES } from '@shared/library/natures'
import { LIMITS } from '@shared/limits'
import { withTypedPowers } from '@shared/notation/typed-powers'
import { ENERGY_NAMES, ERUPTION_ENDINGS, fuelOf } from '@shared/rules/kaiju'
import { GIANT_SIZE, hasGiantSize } from '@shared/rules/profile'
import { GIANT_LIMIT, MUNDANE_LIMIT } from '@shared/rules/scores'
import { displayName, MANIFESTATIONS, sheetSchema, type Power, type PowerEffect } from '@shared/rules/sheet'
import { Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { useSettings } from '../../state/campaign'
import { AddField } from '../../ui/AddField'
import { Button, IconButton } from '../../ui/Button'
import { Check, NumberInput, Select, TextInput } from '../../ui/fields'
import { Part } from '../../ui/Part'
import { editSheet } from './edit'
import { GrowingText } from './GrowingText'
import { PowerEffectFields } from './PowerEffectFields'

const MANIFESTATION_OPTIONS = MANIFESTATIONS.map((each) => [each, MANIFESTATION_NAMES[each]] as const)
const longestText = (): number | undefined =>
  sheetSchema.shape.powers.element.shape.text.maxLength ?? undefined

function PowerRow({
  character,
  power,
  index,
}: {
  character: Character
  power: Power
  index: number
}): ReactNode {
  const { id } = character
  const name = displayName(power)
  const set = (fields: Partial<Power>): void => {
    const field = ['power', index, ...Object.keys(fields)].join('/')
    editSheet(id, 'powers', (draft) => Object.assign(draft.powers[index] ?? {}, fields), field)
  }
  const setEffect = (effect: PowerEffect | undefined, field?: string): void => {
    const changed = { name: power.name, cost: power.cost, text: power.text, ...(effect && { effect }) }
    editSheet(
      id,
      'powers',
      (draft) => (draft.powers[index] = changed),
      field && `power/${index}/effect/${field}`,
    )
  }
  return (
    <>
      <div className="power-row">
        <TextInput
          label={`Rename ${name}`}
          className="bare"
          value={power.name}
          onChange={(typed) => set({ name: typed })}
        />
        <NumberInput
          label={`Cost of ${name}`}
          className="bare"
          min={0}
          value={power.cost}
          onChange={(cost) => set({ cost })}
        />
        <span className="score-note">{ENERGY_NAMES[fuelOf(character)]}</span>
        <GrowingText
          label={`What ${name} does`}
          placeholder="What it does"
          maxLength={longestText()}
          value={power.text}
          onChange={(text) => set({ text })}
        />
        <IconButton
          small
          label={`Remove ${name}`}
          icon={X}
          className="icon on-demand"
          onClick={() => editSheet(id, 'powers', (draft) => draft.powers.splice(index, 1))}
        />
      </div>
      <PowerEffectFields power={power} onChange={setEffect} />
    </>
  )
}

function addPowers({ id, powers }: Character, typed: string): string | null {
  const reading = withTypedPowers(powers, typed)
  if ('problem' in reading) return reading.problem
  editSheet(id, 'powers', (draft) => (draft.powers = reading.value))
  return null
}

/** The button goes away, so the focus moves on to the new form's first score. */
function addEruptedForm(character: Character): void {
  flushSync(() =>
    editSheet(character.id, 'erupted form', (draft) => Object.assign(draft, withEruptedForm(character))),
  )
  document.querySelector<HTMLElement>('.sheet-form.erupted .trait input')?.focus()
}

export function Powers({ character }: { character: Character }): ReactNode {
  const { id, nature, manifestation, powers, erupted } = character
  const { giantRogueCost } = useSettings().rules
  const full = powers.length >= LIMITS.listLength
  return (
    <Part title="Powers">
      {nature === 'kaiju' && (
        <div className="sheet-settings">
          <label className="sheet-setting">
            Manifestation
            <Select
              label="Manifestation"
              value={manifestation}
              options={MANIFESTATION_OPTIONS}
              onChange={(value) => editSheet(id, 'manifestation', (draft) => (draft.manifestation = value))}
            />
          </label>
          <span className="soft small-print grow">
            Out of Primal, {displayName(character)} {ERUPTION_ENDINGS[manifestation]}.
          </span>
          {!erupted && (
            <Button small icon={Plus} disabled={full} onClick={() => addEruptedForm(character)}>
              Add an erupted form
            </Button>
          )}
        </div>
      )}
      <div className="sheet-settings">
        <Check
          label={GIANT_SIZE}
          value={hasGiantSize(character)}
          disabled={full && !hasGiantSize(character)}
          onChange={(on) => editSheet(id, 'powers', (draft) => (draft.powers = withGiantSize(character, on)))}
        />
        <span className="soft small-print">
          Opens Strength {MUNDANE_LIMIT + 1} to {GIANT_LIMIT}. Only epic damage harms a giant, who has −
          {giantRogueCost} Rogue.
        </span>
      </div>
      {powers.map((power, index) => {
        const toldAbove = power.name === GIANT_SIZE && power.cost === 0 && power.text === ''
        return !toldAbove && <PowerRow key={index} character={character} power={power} index={index} />
      })}
      {!full && (
        <AddField
          owner={id}
          label="Add a power"
          placeholder="Add a name and a cost: Scalding Fog 2"
          onAdd={(text) => addPowers(character, text)}
        />
      )}
    </Part>
  )
}
