import type { Character } from '@shared/campaign/character'
import type { HouseRules } from '@shared/rules/house-rules'
import { currentProfile } from '@shared/rules/kaiju'
import { pathName } from '@shared/rules/scores'
import { scoreAt, type Contestant, type Seat } from '@shared/tray/form'
import type { ReactNode } from 'react'
import { CharacterPicker } from '../ui/CharacterPicker'
import { Field, NumberInput, Select } from '../ui/fields'

interface SeatProps {
  who: string
  scoreLabel: string
  seat: Seat
  character: Character | undefined
  contestant: Contestant
  rules: HouseRules
  onChange: (seat: Seat) => void
}

/** One side of a test: a character and one of their scores, or just a number. */
export function SeatFields({
  who,
  scoreLabel,
  seat,
  character,
  contestant: { being },
  rules,
  onChange,
}: SeatProps): ReactNode {
  const scores = being ? currentProfile(being, rules).scores : []
  const chosen = being && scoreAt(seat, being, rules)
  return (
    <div className="tray-seat">
      <div className="field">
        <span aria-hidden>{who}</span>
        <CharacterPicker
          label={who}
          placeholder="Anyone, or type a name"
          chosen={character}
          onPick={(picked) => onChange({ ...seat, characterId: picked?.id ?? null })}
        />
      </div>
      <Field label={scoreLabel}>
        {chosen ? (
          <Select
            label={scoreLabel}
            value={pathName(chosen.path)}
            options={scores.map(({ name, score, path }) => [pathName(path), `${name} ${score}`] as const)}
            onChange={(path) => onChange({ ...seat, path })}
          />
        ) : (
          <NumberInput
            label={scoreLabel}
            data-first
            value={seat.score}
            onChange={(score) => onChange({ ...seat, score })}
          />
        )}
      </Field>
    </div>
  )
}
