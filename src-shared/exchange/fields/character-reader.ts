import type { Armoury } from '../../campaign/armoury'
import { Misread, Unplaced, type Warn } from '../../notation/misread'
import { nextId, type Findings, type Remark } from '../findings'
import { finish, newDraft, type Draft } from './draft'

const MOST_PROBLEMS = 10

/** Reads one character line by line or cell by cell, and files what goes wrong under the place it came from. */
export class CharacterReader {
  readonly draft: Draft
  private readonly warnings: Remark[] = []
  private readonly problems: Remark[] = []

  constructor(
    private readonly findings: Findings,
    name: string,
    armoury: Armoury,
  ) {
    this.draft = newDraft(nextId(findings, name), name, armoury)
  }

  warnAt(where: string): Warn {
    return (message, leftOver) => {
      if (leftOver !== undefined) this.draft.notes.push(leftOver)
      this.warnings.push({
        where,
        message: leftOver === undefined ? message : `${message} It is kept in the notes.`,
      })
    }
  }

  refuse(where: string, message: string): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push({ where, message })
  }

  /** `asNote` is what the notes get where no field can hold it. */
  take(where: string, asNote: string, read: (warn: Warn) => void): void {
    if (this.problems.length >= MOST_PROBLEMS) return
    try {
      read(this.warnAt(where))
    } catch (error) {
      if (!(error instanceof Misread)) throw error
      if (error instanceof Unplaced) this.warnAt(where)(error.message, asNote)
      else this.refuse(where, error.message)
    }
  }

  /** Files the character, or else its problems. */
  close(where: string): void {
    const { findings, draft, warnings, problems } = this
    if (problems.length === 0)
      this.take(where, '', () => findings.found.push({ character: finish(draft), warnings }))
    for (const problem of problems) findings.problems.push({ ...problem, name: draft.character.name })
  }
}
