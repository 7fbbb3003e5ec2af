import { seedGenerator } from '@shared/rules/dice'
import { formulaName, parseFormula, rollFormula } from '@shared/tray/formula'
import type { PastRoll } from '@shared/tray/history'
import {
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react'
import { newId, newSeed } from '../state/random'
import { Button } from '../ui/Button'
import { Field, TextInput } from '../ui/fields'
import { rememberRoll } from './roll-history'
import { RollView, verdictOfRoll } from './RollView'

interface AnyDiceState {
  field: RefObject<HTMLInputElement | null>
  text: string
  problem: string | null
  shown: PastRoll | null
  type: (text: string) => void
  roll: () => void
  /** A d after digits, in a field for numbers, begins dice such as 2d6. The typing then goes on here. */
  takesOver: (event: KeyboardEvent) => boolean
  /** Such dice come here when they are pasted, too. */
  takePaste: (event: ClipboardEvent) => void
}

function digitsBeforeCaret(target: EventTarget): string | null {
  if (target instanceof HTMLButtonElement) return ''
  if (!(target instanceof HTMLInputElement) || !target.matches('.number, [data-dice]')) return null
  const before = target.value.slice(0, target.selectionStart ?? 0)
  return /^\d*$/.test(before) ? before : null
}

export function useAnyDice(): AnyDiceState {
  const field = useRef<HTMLInputElement>(null)
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string | null>(null)
  const [shown, setShown] = useState<PastRoll | null>(null)
  const type = (typed: string): void => {
    setText(typed)
    setProblem(null)
  }
  return {
    field,
    text,
    problem,
    shown,
    type,
    roll() {
      const formula = parseFormula(text)
      if ('problem' in formula) return setProblem(formula.problem)
      const outcomes = [rollFormula(formula, seedGenerator(newSeed()))]
      const roll = { id: newId(), at: Date.now(), title: formulaName(formula), outcomes, karma: 0 }
      rememberRoll(roll)
      setShown(roll)
      field.current?.select()
    },
    takesOver(event) {
      const isD = event.key.toLowerCase() === 'd' && !event.ctrlKey && !event.metaKey && !event.altKey
      const digits = isD ? digitsBeforeCaret(event.target) : null
      if (digits === null) return false
      event.preventDefault()
      type(`${digits}d`)
      field.current?.focus()
      return true
    },
    takePaste(event) {
      const pasted = event.clipboardData.getData('text/plain').trim()
      if (!/^\d*\s*d/i.test(pasted) || digitsBeforeCaret(event.target) === null) return
      event.preventDefault()
      type(pasted)
      field.current?.focus()
    },
  }
}

/** Dice that are no test, such as 2d6+1. */
export function AnyDice({ field, text, problem, shown, type, roll }: AnyDiceState): ReactNode {
  return (
    <form
      className="stack tight tray-any"
      onSubmit={(event) => {
        event.preventDefault()
        roll()
      }}
    >
      <div className="tray-throw">
        <Field label="Any dice">
          <TextInput
            ref={field}
            label="Any dice"
            placeholder="2d6+1"
            aria-invalid={problem !== null}
            value={text}
            onChange={type}
          />
        </Field>
        <Button type="submit">Throw</Button>
      </div>
      <div aria-live="polite">
        {problem && <p className="problem">{problem}</p>}
        {shown && !problem && (
          <div key={shown.id} role="group" aria-label={shown.title} className="tray-result select-tone">
            <p className="tray-verdict">
              <strong>{verdictOfRoll(shown)}</strong> <span className="soft">{shown.title}</span>
            </p>
            <RollView roll={shown} />
          </div>
        )}
      </div>
    </form>
  )
}
