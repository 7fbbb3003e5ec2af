import './vitals.css'
import { LIMITS } from '@shared/limits'
import { setDown } from '@shared/party/vitals'
import type { Condition, Vitals } from '@shared/rules/vitals'
import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { NumberInput, Select, type Options } from '../ui/fields'
import { conditionKey, ConditionList } from './ConditionList'
import type { VitalsProps } from './vitals-edit'
import { AddWound, WoundList } from './WoundList'

const STATES: Options<Vitals['down']> = [
  [null, 'Conscious'],
  ['knocked-out', 'Knocked out'],
  ['dead', 'Dead'],
]

const POOLS = { karma: 'Karma', primal: 'Primal', celestial: 'Celestial' } as const
const NEW_CONDITION: Condition = { name: '', modifier: -1, affects: 'everything', endsIn: null }

export function PoolInput({ pool, vitals, onChange }: VitalsProps & { pool: keyof typeof POOLS }): ReactNode {
  return (
    <label className="vitals-pool">
      {POOLS[pool]}
      <NumberInput
        label={POOLS[pool]}
        min={0}
        drastic={pool === 'primal' && vitals.eruption ? 0 : undefined}
        value={vitals[pool]}
        onChange={(value) => onChange((draft) => void (draft[pool] = value), `set ${POOLS[pool]}`, pool)}
      />
    </label>
  )
}

interface EditorProps extends VitalsProps {
  karma?: boolean
  /** Shows Primal and Celestial too. */
  energy?: boolean
  /** It takes damage as a structure does, and so is offered no wound. */
  vehicle: boolean
  /** Where one editor serves several in turn: a clock chooses its unit when it first appears. */
  ownerId?: string
}

/** Edits anyone's state, in a fight or out of one. */
export function VitalsEditor({
  karma = true,
  energy = true,
  vehicle,
  ownerId,
  ...props
}: EditorProps): ReactNode {
  const { vitals, onChange } = props
  const [fresh, setFresh] = useState<number | null>(null)
  const addCondition = (): void => {
    const index = vitals.conditions.length
    setFresh(index)
    onChange(
      (draft) => void draft.conditions.push({ ...NEW_CONDITION }),
      'add a condition',
      conditionKey(index),
    )
  }
  return (
    <div className="vitals">
      <div className="row wrap">
        <Select
          label="State"
          value={vitals.down}
          options={STATES}
          onChange={(down) => onChange((draft) => setDown(draft, down), 'change the state')}
        />
        {karma && <PoolInput pool="karma" {...props} />}
        {energy && !vehicle && (
          <div className="row wrap">
            <PoolInput pool="primal" {...props} />
            <PoolInput pool="celestial" {...props} />
          </div>
        )}
      </div>
      {vitals.wounds.length + vitals.conditions.length > 0 && (
        <ul key={ownerId} className="plain-list" aria-label="Wounds and conditions">
          <WoundList {...props} />
          <ConditionList fresh={fresh} {...props} />
        </ul>
      )}
      <div className="vitals-adding">
        {!vehicle && (
          <>
            <span className="soft small-print">Wound</span>
            <AddWound {...props} />
          </>
        )}
        <Button
          small
          look="quiet"
          icon={Plus}
          aria-label="Add condition"
          disabled={vitals.conditions.length >= LIMITS.listLength}
          onClick={addCondition}
        >
          Condition
        </Button>
      </div>
    </div>
  )
}
