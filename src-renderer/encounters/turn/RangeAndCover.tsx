import { RANGES, type Range } from '@shared/rules/house-rules'
import { RANGE_NAMES } from '@shared/rules/to-hit'
import type { ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { Select } from '../../ui/fields'
import { Amount } from './Amount'

// The GM's own range and cover for a shot. With a map, they stand until either fighter moves.

interface ShotProps<T> extends Pick<Running, 'send'> {
  fighterId: string
  targetIds: string[]
  value: T
}

export function RangeSelect({
  send,
  fighterId,
  targetIds,
  value,
  grappling = false,
}: ShotProps<Range> & { grappling?: boolean }): ReactNode {
  return (
    <Select
      label="Range"
      value={value}
      disabled={grappling}
      title={grappling ? 'Grappling sets the range' : undefined}
      options={RANGES.map((range) => [range, RANGE_NAMES[range]])}
      onChange={(range) => {
        for (const otherId of targetIds) send({ type: 'set-range', fighterId, otherId, range })
      }}
    />
  )
}

export function CoverAmount({ send, fighterId, targetIds, value }: ShotProps<number | undefined>): ReactNode {
  return (
    <Amount
      label={targetIds.length > 1 ? 'Cover of both' : 'Cover'}
      min={0}
      value={value}
      onChange={(cover) =>
        send({ type: 'set-cover', fighterId, targetIds, cover }, `${fighterId}/cover/${targetIds[0]}`)
      }
    />
  )
}
