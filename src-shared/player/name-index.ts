import { keysOf, partsOf } from './name-words'

/** A name that the players know. */
export interface OpenName {
  name: string
  /** Set where it is that character's own, and so is no longer open once a fight hides them. */
  characterId?: string
}

export interface KeptName {
  characterId: string
  name: string
  /** What the players call its bearer; empty for nothing. */
  alias: string
  /** An extra's name is often an everyday word, so only the whole of it counts. */
  extra: boolean
}

/** A kept name, or a part of it, as words. */
export interface Pattern {
  keys: string[]
  isWhole: boolean
  of: KeptName
}

function grouped<T>(entries: (readonly [string, T])[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const [key, value] of entries) if (!groups.get(key)?.push(value)) groups.set(key, [value])
  return groups
}

/** Names by their words, so that reading a text costs the same however many there are. */
export class NameIndex {
  private readonly patterns: Map<string, Pattern[]>
  private readonly byCharacter: Map<string, KeptName[]>
  private open?: Map<string, (OpenName & { keys: string[] })[]>

  constructor(
    kept: KeptName[],
    private readonly openNames: () => OpenName[],
  ) {
    const patterns = kept.flatMap((of): Pattern[] => [
      { keys: keysOf(of.name), isWhole: true, of },
      ...(of.extra ? [] : partsOf(of.name).map((keys) => ({ keys, isWhole: false, of }))),
    ])
    this.patterns = grouped(patterns.map((pattern) => [pattern.keys[0] ?? '', pattern]))
    this.byCharacter = grouped(kept.map((name) => [name.characterId, name]))
  }

  keptOf(characterId: string): KeptName[] {
    return this.byCharacter.get(characterId) ?? []
  }

  startingWith(key: string): Pattern[] {
    return this.patterns.get(key) ?? []
  }

  /** Few texts come near a secret name, so the open ones are read only when one does. */
  openWith(key: string): (OpenName & { keys: string[] })[] {
    this.open ??= grouped(
      this.openNames().flatMap((open) => {
        const entry = { ...open, keys: keysOf(open.name) }
        return entry.keys.map((word) => [word, entry] as const)
      }),
    )
    return this.open.get(key) ?? []
  }
}
