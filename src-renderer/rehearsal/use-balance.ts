import type { Encounter } from '@shared/campaign/encounter'
import { areFoes } from '@shared/encounter/alliances'
import {
  BALANCE,
  dialled,
  firstValues,
  nextValue,
  roomFor,
  withRecords,
  type Dial,
  type Point,
} from '@shared/rehearsal/balance'
import { deathChance, fightToRehearse, forecastJobs } from '@shared/rehearsal/forecast'
import type { Report } from '@shared/rehearsal/report'
import { TACTICS, type Tactics } from '@shared/rehearsal/tactics'
import { useMemo, useState } from 'react'
import { campaign } from '../state/campaign'
import { useRehearsals } from './use-rehearsals'
import { ALL_CORES } from './workers'

/** Stands for the id of a copy that is only tried. */
const TRIAL_ID = 'balance-trial'

export interface Column {
  value: number
  /** With the chosen tactics; null until it has figures. */
  report: Report | null
  /** With each of the tactics that has figures. */
  range: Report[]
}

interface Balance {
  columns: Column[]
  /** Null while the search goes on. */
  points: (Point & { report: Report })[] | null
  obstacle: string | null
}

/** Rehearses each value of a dial, and then more values, until the nearest to `danger` is among them. */
export function useBalance(encounter: Encounter, dial: Dial, tactics: Tactics, danger: number): Balance {
  const most = roomFor(encounter, campaign, dial.place)
  const [search, setSearch] = useState({ danger, tactics, added: [] as number[] })
  const trials = useMemo(
    () =>
      [...firstValues(dial, most), ...search.added]
        .sort((a, b) => a - b)
        .map((value) => {
          const records = dialled(campaign, encounter, dial, value, TRIAL_ID)
          return { value, fight: fightToRehearse(records[0], withRecords(campaign, records)) }
        }),
    [encounter, dial, most, search.added],
  )
  const obstacle = trials.map(({ fight }) => fight).find((fight) => typeof fight === 'string')
  const tried = useMemo(
    () =>
      trials.flatMap(({ value, fight }) =>
        typeof fight === 'string' ? [] : forecastJobs(fight, BALANCE).map((job) => ({ ...job, value })),
      ),
    [trials],
  )
  const { shown, current } = useRehearsals(tried, ALL_CORES)

  const reportOf = (value: number, wanted: Tactics): Report | null =>
    shown?.reports[shown.jobs.findIndex((job) => job.value === value && job.tactics === wanted)] ?? null
  const columns = trials.map(({ value }) => ({
    value,
    report: reportOf(value, tactics),
    range: TACTICS.flatMap((each) => reportOf(value, each) ?? []),
  }))
  const points = columns.flatMap(({ value, report }) =>
    report ? { value, report, death: deathChance(report) } : [],
  )
  const hero = points[0]?.report.fighters.find((fighter) => fighter.hero)
  const more = dial.by === 'count' && hero ? { isFoe: areFoes(encounter, hero, dial.entry), most } : null
  const next = current?.isDone ? nextValue(points, danger, more) : undefined
  if (search.danger !== danger || search.tactics !== tactics) setSearch({ danger, tactics, added: [] })
  else if (next) setSearch({ ...search, added: [...search.added, next] })
  return { columns, points: next === null ? points : null, obstacle: obstacle ?? current?.failure ?? null }
}
