import type { Character } from '@shared/campaign/character'
import type { PageArrival } from '@shared/exchange/adopt/pages'
import { usualChoice } from '@shared/exchange/adopt/usual-choice'
import type { Arrival, OnDuplicate } from '@shared/exchange/merge'
import { useMemo, useState } from 'react'
import type { ReadSource } from './import-worker'

type Row = Arrival | PageArrival

interface Choices {
  choiceOf: (arrival: Row) => OnDuplicate
  choose: (arrival: Row, choice: OnDuplicate) => void
  /** Sets aside what was chosen row by row. */
  chooseForAll: (choice: OnDuplicate) => void
}

/** A row goes by its source and its name, so its choice outlasts a new reading of the text or of a mended file. */
function rowKeys(read: ReadSource[]): Map<Character, string> {
  const keys = new Map<Character, string>()
  const counts = new Map<string, number>()
  for (const { fileName, reading } of read) {
    for (const { character } of 'value' in reading ? reading.value.found : []) {
      const name = JSON.stringify([fileName, character.name])
      const count = (counts.get(name) ?? 0) + 1
      counts.set(name, count)
      keys.set(character, name + count)
    }
  }
  return keys
}

/** What the GM has chosen to do with each row of an import. */
export function useChoices(read: ReadSource[]): Choices {
  const [forAll, setForAll] = useState<OnDuplicate | null>(null)
  const [exceptions, setExceptions] = useState(new Map<string | undefined, OnDuplicate>())
  const keys = useMemo(() => rowKeys(read), [read])
  const keyOf = (row: Row): string | undefined => ('page' in row ? row.page.id : keys.get(row.character))
  return {
    choiceOf(arrival) {
      const choice = exceptions.get(keyOf(arrival)) ?? usualChoice(arrival, forAll)
      // A namesake who came later can take the twin away, and the GM never asked for a second copy.
      return choice === 'replace' && !arrival.twin ? 'skip' : choice
    },
    choose: (row, choice) => setExceptions(new Map(exceptions).set(keyOf(row), choice)),
    chooseForAll(choice) {
      setExceptions(new Map())
      setForAll(choice)
    },
  }
}
