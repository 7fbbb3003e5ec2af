import { LIMITS } from '../limits'
import { cite, Misread } from './misread'
import { traitNamed } from './names'
import { isMark, isWord, nameOf, textOf, tokenise, trimMarks, type Token } from './tokens'

/** One score as it was typed, before anyone has decided what it belongs to. */
export interface ScoreEntry {
  name: string
  quoted: boolean
  /** `Swords` and `Rapiers` in `Prowess(Swords(Rapiers)) 18`. */
  narrowed: string[]
  number: Token | null
  specialties: ScoreEntry[]
  /** Words after the score that are neither a specialty nor the name of a power level. */
  remark: string | null
  /** No comma stands between it and the entry before. */
  runsOn: boolean
  /** Written as the game's author does: `Axes: Very Good (16)`. */
  levelled: boolean
}

/** Words in parentheses are a `Group`. */
type Piece = Token | Group
interface Group {
  kind: 'group'
  pieces: Piece[]
}

const LEVEL =
  /^(?:(?:very|above|below) )?(?:helpless|feeble|terrible|poor|weak|mediocre|average|fair|good|great|excellent|superb|outstanding|exceptional|professional|elite|best alive|best ever|legendary|supernatural|untrained|dabbler|apprentice|journeyman|master|giant [ivx]+|(?:puny|weak|lesser|average|strong|mighty|colossal|titanic|greatest) giant)$/i

export function checkDepth(depth: number): void {
  if (depth > LIMITS.specialtyDepth)
    throw new Misread(`Specialties nest at most ${LIMITS.specialtyDepth} deep.`)
}

function nest(tokens: readonly Token[]): Piece[] {
  const top: Piece[] = []
  const open = [top]
  for (const token of tokens) {
    if (isMark(token, '(')) {
      const pieces: Piece[] = []
      open.at(-1)?.push({ kind: 'group', pieces })
      // The line itself, and a score in parentheses at the deepest level, are no specialties.
      checkDepth(open.push(pieces) - 2)
    } else if (!isMark(token, ')')) open.at(-1)?.push(token)
    else if (open.pop() === top) throw new Misread('A parenthesis is closed that was never opened.')
  }
  if (open.length > 1) throw new Misread('A parenthesis is opened and never closed.')
  return top
}

const flat = (pieces: Piece[]): Token[] =>
  pieces.flatMap((piece) => (piece.kind === 'group' ? flat(piece.pieces) : piece))
const isArrow = (piece: Piece | undefined): boolean => piece?.kind === 'mark' && piece.key === '>'
const hasNumber = ({ pieces }: Group): boolean => flat(pieces).some(({ kind }) => kind === 'number')

/** `(Swords 16)` does; `(16)`, `(20 years)` and `(when sober)` do not. */
const holdsScores = (group: Group): boolean => hasNumber(group) && group.pieces[0]?.kind !== 'number'

function loneNumber({ pieces: [first, second] }: Group): Token | null {
  return first?.kind === 'number' && !second ? first : null
}

function pathIn({ pieces }: Group): string[] {
  const last = pieces.at(-1)
  const words = flat(last?.kind === 'group' ? pieces.slice(0, -1) : pieces)
  if (words.length === 0) throw new Misread('A specialty in parentheses has no name.')
  if (words.some((word) => isMark(word, ',;'))) {
    throw new Misread(`Give each of ${cite(textOf(words))} its own score.`)
  }
  return [nameOf(words), ...(last?.kind === 'group' ? pathIn(last) : [])]
}

function entriesIn(pieces: Piece[]): ScoreEntry[] {
  let at = 0
  const takeWhile = (wanted: (token: Token) => boolean): Token[] => {
    const taken: Token[] = []
    for (let next = pieces[at]; next && next.kind !== 'group' && wanted(next); next = pieces[++at])
      taken.push(next)
    return taken
  }
  const takeGroup = (wanted: (group: Group) => boolean): Group | null => {
    const next = pieces[at]
    if (next?.kind !== 'group' || !wanted(next)) return null
    at++
    return next
  }
  const isText = (token: Token): boolean => token.kind === 'word' || token.kind === 'quoted'

  /** `First Aid 7 when sober`: words that run to the end of the entry, with no score of their own. */
  const takeRemark = (): Token[] => {
    const start = at
    const words = takeWhile((token) => isText(token) || isMark(token, '-.:'))
    const next = pieces[at]
    if (words.some(isText) && (!next || (next.kind !== 'group' && isMark(next, ',;/>'))))
      return trimMarks(words, '-.:')
    at = start
    return []
  }

  const readEntry = (runsOn: boolean): ScoreEntry => {
    let words = trimMarks(
      takeWhile((token) => isText(token) || isMark(token, './')),
      '.',
    )
    if (words.length === 0)
      throw new Misread(`${cite(textOf(flat(pieces.slice(at, at + 3))))} needs a name before it.`)
    // `Prowess Very Good (15)`
    if (traitNamed(words[0]?.text ?? '') && LEVEL.test(textOf(words.slice(1)))) words = words.slice(0, 1)
    const name = nameOf(words)
    // `Prowess (PRO): 15`
    takeGroup(
      ({ pieces: [only, more] }) =>
        !more && only?.kind === 'word' && traitNamed(only.text) === (traitNamed(name) ?? name),
    )
    const path = takeGroup((group) => !hasNumber(group))
    takeWhile((token) => isMark(token, ':=-.'))
    const level = takeWhile(isText)
    const bracketed = takeGroup((group) => loneNumber(group) !== null)
    if (level.length > 0 && !bracketed && !(LEVEL.test(textOf(level)) && pieces[at]?.kind === 'number')) {
      throw new Misread(`${cite(textOf(level))} is not a score: give ${cite(name)} a number.`)
    }
    const next = pieces[at]
    const plain = !bracketed && next?.kind === 'number' ? next : null
    if (plain) at++

    const entry: ScoreEntry = {
      name,
      quoted: words[0]?.kind === 'quoted',
      narrowed: path ? pathIn(path) : [],
      number: bracketed ? loneNumber(bracketed) : plain,
      specialties: [],
      remark: null,
      runsOn,
      levelled: level.length > 0,
    }
    const remarks: string[] = []
    for (let group; (group = takeGroup(() => true));) {
      const inside = textOf(flat(group.pieces))
      if (LEVEL.test(inside) || inside === '') continue
      if (!holdsScores(group)) remarks.push(inside)
      else for (const specialty of entriesIn(group.pieces)) entry.specialties.push(specialty)
    }
    const after = entry.number ? textOf(takeRemark()) : ''
    if (after && !LEVEL.test(after)) remarks.push(after)
    if (remarks.length > 0) entry.remark = remarks.join(', ')
    if (entry.number || entry.specialties.length > 0 || isArrow(pieces[at])) return entry
    throw new Misread(`${cite(name)} has no score.`)
  }

  const entries: ScoreEntry[] = []
  let before: ScoreEntry | undefined
  let depth = 0
  for (;;) {
    const separators = takeWhile((token) => isMark(token, ',;/-.>') || isWord(token, 'and', '&'))
    if (at === pieces.length) return entries
    const entry = readEntry(separators.length === 0 && entries.length > 0)
    const parent = separators.some(isArrow) && (entry.quoted || !traitNamed(entry.name)) ? before : undefined
    depth = parent ? depth + 1 : 0
    checkDepth(depth)
    const siblings = parent?.specialties ?? entries
    siblings.push(entry)
    before = entry
  }
}

export const scoreEntriesOf = (tokens: readonly Token[]): ScoreEntry[] => entriesIn(nest(tokens))

/** Reads `Riding 13, Firearms 10 (Pistols +2)`, `Prowess(Knives): 13`, `PRO 15 STR 13` and their like. */
export function readScoreEntries(text: string): ScoreEntry[] {
  return scoreEntriesOf(tokenise(text))
}
