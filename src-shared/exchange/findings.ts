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

/** For formats that carry no ids. An import replaces them. */
export const nextId = ({ found }: Findings): string => `character-${found.length + 1}`
