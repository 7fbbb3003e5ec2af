import { percent, successChance, testChances } from '@shared/rules/chances'
import type { Test } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'

/** The odds on a button that calls for a roll. */
export function Chance({ test, to }: { test: Test; to?: string }): ReactNode {
  const { rules } = useSettings()
  return (
    <span className="vitals-chance">
      {' '}
      {percent(successChance(testChances(test, rules)))} {to && `to ${to}`}
    </span>
  )
}
