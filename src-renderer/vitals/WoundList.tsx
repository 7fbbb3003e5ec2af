import { LIMITS } from '@shared/limits'
import { duration, newWound, WOUND_EFFECTS } from '@shared/rules/injury'
import { signed } from '@shared/rules/modifiers'
import { SEVERITIES, type Wound } from '@shared/rules/vitals'
import { Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from '../ui/Button'
import { DurationInput } from '../ui/DurationInput'
import { Check } from '../ui/fields'
import type { VitalsProps } from './vitals-edit'

function WoundRow({
  wound,
  index,
  vitals,
  onChange,
}: { wound: Wound; index: number } & VitalsProps): ReactNode {
  const { name, penalty, bleedsOutIn: fullClock } = WOUND_EFFECTS[wound.severity]
  const alive = vitals.down !== 'dead'
  const setClock = (bleedsOutIn: number | null, label: string, merge?: string): void =>
    onChange((draft) => void draft.wounds.splice(index, 1, { ...wound, bleedsOutIn }), label, merge)
  return (
    <li className="vitals-item">
      <strong className="vitals-wound">
        {name} <span className="problem">{signed(penalty)}</span>
      </strong>
      {wound.bleedsOutIn !== null && alive && (
        <span className="chip danger-tone">{duration(wound.bleedsOutIn)} to live</span>
      )}
      <span className="vitals-timer">
        {fullClock !== null && alive && (
          <Check
            label={wound.bleedsOutIn === null ? 'Bleeding' : 'Bleeds out in'}
            value={wound.bleedsOutIn !== null}
            onChange={(on) =>
              setClock(on ? fullClock : null, on ? 'start the bleeding' : 'stop the bleeding')
            }
          />
        )}
        {wound.bleedsOutIn !== null && alive && (
          <DurationInput
            label="Time to bleed out"
            seconds={wound.bleedsOutIn}
            converts
            onChange={(seconds) => setClock(seconds, 'set a bleeding clock', `wound-${index}`)}
          />
        )}
      </span>
      <IconButton
        small
        label={`Heal the ${name}`}
        icon={X}
        onClick={() => onChange((draft) => void draft.wounds.splice(index, 1), `heal the ${name}`)}
      />
    </li>
  )
}

export function WoundList({ vitals, onChange }: VitalsProps): ReactNode {
  return vitals.wounds.map((wound, index) => (
    <WoundRow key={index} wound={wound} index={index} vitals={vitals} onChange={onChange} />
  ))
}

export function AddWound({ vitals, onChange }: VitalsProps): ReactNode {
  return SEVERITIES.map((severity) => {
    const { name } = WOUND_EFFECTS[severity]
    return (
      <Button
        key={severity}
        small
        icon={Plus}
        aria-label={`Add ${name}`}
        title={`Add ${name}`}
        disabled={vitals.wounds.length >= LIMITS.listLength}
        onClick={() => onChange((draft) => void draft.wounds.push(newWound(severity)), `add the ${name}`)}
      >
        {name.replace(' wound', '')}
      </Button>
    )
  })
}
