import type { Character } from '@shared/campaign/character'
import type { Arrival, OnDuplicate } from '@shared/exchange/merge'
import { useMemo, useState } from 'react'
import type { ReadSource } from './import-worker'

interface Choices {
  /** For the duplicates whose row has no choice of its own. */
  usual: OnDuplicate
  choiceOf: (arrival: Arrival) => OnDuplicate
  choose: (arrival: Arrival, choice: OnDuplicate) => void
  chooseForAll: (duplicates: Arrival[], choice: OnDuplicate) => void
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
  const [usual, setUsual] = useState<OnDuplicate>('skip')
  const [exceptions, setExceptions] = useState(new Map<string | undefined, OnDuplicate>())
  const keys = useMemo(() => rowKeys(read), [read])
  return {
    usual,
    choiceOf({ character, twin }) {
      const choice = exceptions.get(keys.get(character)) ?? (twin ? usual : 'keep-both')
      // A namesake who came later can take the twin away, and the GM never asked for a second copy.
      return choice === 'replace' && !twin ? 'skip' : choice
    },
    choose: ({ character }, choice) => setExceptions(new Map(exceptions).set(keys.get(character), choice)),
    chooseForAll(duplicates, choice) {
      const others = new Map(exceptions)
      for (const { character } of duplicates) others.delete(keys.get(character))
      setExceptions(others)
      setUsual(choice)
    },
  }
}
