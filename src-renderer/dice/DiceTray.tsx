import './dice.css'
import type { Character } from '@shared/campaign/character'
import { displayName } from '@shared/rules/sheet'
import { slotsOf } from '@shared/tray/cast'
import { markedRows } from '@shared/tray/form'
import { Dices, Feather } from 'lucide-react'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import type { Panel } from '../state/panels'
import { newId } from '../state/random'
import { Button } from '../ui/Button'
import { Drawer } from '../ui/Drawer'
import { Field, TextInput } from '../ui/fields'
import { beginsDice } from '../ui/keys'
import { AnyDice, useAnyDice } from './AnyDice'
import { Odds } from './Odds'
import { Result } from './Result'
import { rememberRoll } from './roll-history'
import { RollHistory } from './RollHistory'
import { spendKarma } from './spending'
import { TestFields } from './TestFields'
import { useRoll } from './use-roll'
import { useTray } from './use-tray'

const NONE: ReadonlyMap<string, string> = new Map()

function narrate(character: Character): void {
  spendKarma(character, 'to narrate')
  rememberRoll({
    id: newId(),
    at: Date.now(),
    title: `${displayName(character)}: Karma`,
    outcomes: [],
    karma: 1,
  })
}

export default function DiceTray({ request, onClose }: Panel<'dice'>): ReactNode {
  const tray = useTray(request)
  const rolling = useRoll(tray)
  const { asks } = useSettings()
  const [typed, setTyped] = useState(NONE)
  const [problems, setProblems] = useState(NONE)
  const form = useRef<HTMLFormElement>(null)
  const problemId = useId()
  const anyDice = useAnyDice()
  const beforeTyping = useRef({ form: tray.form, typed })
  const focus = (selector: string): void => form.current?.querySelector<HTMLElement>(selector)?.focus()

  const { acting } = tray.characters
  const karma = acting?.role === 'extra' ? 0 : (tray.actor.being?.vitals.karma ?? 0)
  const [realDice] = useState(asks === 'everyone' || (asks === 'players' && acting?.role === 'player'))
  useEffect(() => {
    const places = [realDice && '[data-dice]', '[data-first]', '[type=submit]']
    places
      .map((place) => (place ? form.current?.querySelector<HTMLElement>(place) : null))
      .find(Boolean)
      ?.focus()
  }, [realDice])

  const submit = (): void => {
    // The test still holds the number from before. Leaving the field says so, and puts it back.
    if (form.current?.querySelector<HTMLInputElement>('.number[aria-invalid=true]')?.value.trim())
      return focus('[type=submit]')
    const found = rolling.roll(typed)
    setProblems(found)
    if (found.size > 0) return focus(`[data-dice="${[...found.keys()][0]}"]`)
    setTyped(NONE)
    // Out of the text fields, so that Undo takes back what was spent.
    focus('[type=submit]')
  }
  const slots = slotsOf(tray.checks, tray.rules)

  const refusals = slots.flatMap(({ key }) => problems.get(key) ?? [])
  return (
    <Drawer title="Dice tray" onClose={onClose}>
      <div className="stack tray">
        <form
          ref={form}
          className="stack"
          onSubmit={(event) => {
            event.preventDefault()
            submit()
          }}
          onFocus={() => void (beforeTyping.current = { form: tray.form, typed })}
          onPaste={anyDice.takePaste}
          onKeyDown={(event) => {
            if (anyDice.takesOver(event)) {
              // The digits before the d were not meant for the field that they went into.
              tray.set(beforeTyping.current.form)
              setTyped(beforeTyping.current.typed)
            }
            // On Roll, the space between two faces would have the app roll its own.
            if (event.target instanceof HTMLButtonElement && beginsDice(event.nativeEvent))
              focus('[data-dice]')
            if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return
            event.preventDefault()
            submit()
          }}
        >
          <TestFields tray={tray} />
          <Odds checks={tray.checks} rules={tray.rules} />
          <div className="tray-throw">
            {slots.map(({ key, label, hint }) => (
              <Field key={key} label={label}>
                <TextInput
                  label={label}
                  data-dice={key}
                  placeholder={hint}
                  title="Type the faces, such as 7 3, or = and the total. Leave it blank and the app rolls."
                  aria-invalid={problems.has(key)}
                  aria-describedby={problems.has(key) ? problemId : undefined}
                  value={typed.get(key) ?? ''}
                  onChange={(text) => {
                    setTyped(new Map(typed).set(key, text))
                    setProblems(NONE)
                  }}
                />
              </Field>
            ))}
            <Button type="submit" look="primary" icon={Dices} keys="Enter">
              Roll
            </Button>
          </div>
          {refusals.length > 0 && (
            <p id={problemId} role="alert" className="problem">
              {refusals.join(' ')}
            </p>
          )}
          {!rolling.shown && refusals.length === 0 && (
            <p className="soft small-print">Type real dice, or leave them blank for the app to roll.</p>
          )}
        </form>
        <Result rolling={rolling} marked={markedRows(tray.form)} onSpent={() => focus('[type=submit]')} />
        {acting && karma > 0 && (
          <div className="row small-print">
            <span className="grow soft">
              {displayName(acting)} has {karma} Karma
            </span>
            <Button small icon={Feather} onClick={() => narrate(acting)}>
              Spend 1 to narrate
            </Button>
          </div>
        )}
        <AnyDice {...anyDice} />
        <RollHistory except={[rolling.shown?.id, anyDice.shown?.id]} />
      </div>
    </Drawer>
  )
}
