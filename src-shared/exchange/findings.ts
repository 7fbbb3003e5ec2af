import type { Character } from '../campaign/character'

export interface Remark {
  /** `Line 4`, `Row 3, Strength (C3)`; empty for the whole file. */
  where: string
  message: string
}

export interface Found {
  character: Character
  warnings: Remark[]
}

/** A fault that kept a character out. */
export interface Problem extends Remark {
  name: string
}

/** What a reader made of its input. */
export interface Findings {
  found: Found[]
  problems: Problem[]
  /** Those that are not about one character. */
  warnings: Remark[]
}

export const noFindings = (): Findings => ({ found: [], problems: [], warnings: [] })

/** For formats that carry no ids. The name is in it, so that two converted files do not claim the same character. */
export function nextId({ found }: Findings, name: string): string {
  const words =
    name
      .slice(0, 40)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  return [...words, found.length + 1].join('-')
}
