import { STRUCTURE_TOUGHNESS } from '../rules/wreckage'
import { isWord, nameOf, tokenise, trimMarks, type Token } from './tokens'

const isLabel = (token: Token | undefined): boolean => isWord(token, 'toughness')

/** `Tower 50`, `Tower (50)` or `Shed, Toughness 12`. A lone number below a house's is part of the name: `Pier 3`. */
export function readStructure(text: string): { name: string; toughness: number | null } {
  const tokens = trimMarks(tokenise(text), ').')
  const last = tokens.at(-1)
  const before = trimMarks(tokens.slice(0, -1), '(:=,-')
  const labelled = isLabel(before.at(-1))
  const figure =
    last?.kind === 'number' && !(last.glued && tokens.at(-2)?.kind === 'word')
      ? /^\d{1,3}$/.exec(last.text)
      : null
  if (figure && (labelled || Number(figure[0]) >= STRUCTURE_TOUGHNESS.house))
    return {
      name: nameOf(labelled ? trimMarks(before.slice(0, -1), '(:,-') : before),
      toughness: Number(figure[0]),
    }
  return { name: last?.kind === 'quoted' && tokens.length === 1 ? last.key : text.trim(), toughness: null }
}
