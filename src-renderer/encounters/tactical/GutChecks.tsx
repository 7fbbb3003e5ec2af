import type { Encounter } from '@shared/campaign/encounter'
import type { TacticalFight } from '@shared/encounter/fight'
import { isStanding, labelOf } from '@shared/encounter/roster'
import { gutCheckChance } from '@shared/encounter/tactical/odds'
import { gutCheckCalls } from '@shared/fights/gut-checks'
import { percent } from '@shared/rules/chances'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { JoinedButton, OfferButtons } from '../../fights/OfferButton'
import type { CommandOffer } from '../../fights/offers'
import type { Running } from '../../fights/running'
import { campaign } from '../../state/campaign'
import { Field, NumberInput, Select, TextInput } from '../../ui/fields'
import type { Offers } from '../offers/groups'
import { GutCheckResults } from './GutCheckResults'

const USUAL_DIFFICULTY = 10
const NOBODY = { key: '', name: 'Choose', fighters: [] }

/** Between turns. */
export function GutChecks({
  fight,
  send,
  encounter,
  offers,
}: Running<TacticalFight> & { encounter: Encounter; offers: Offers }): ReactNode {
  const calls = gutCheckCalls(campaign, encounter).reverse()
  const last = calls[0]?.[0]
  const standing = fight.fighters.filter(isStanding)
  const groups = [
    ...fight.sides.map((side) => ({
      key: `side ${side.id}`,
      name: `All of ${displayName(side)}`,
      fighters: standing.filter(({ sideId }) => sideId === side.id),
    })),
    ...standing.map((fighter) => ({ key: fighter.id, name: labelOf(fight, fighter), fighters: [fighter] })),
  ].filter(({ fighters }) => fighters.length > 0)
  const [key, setKey] = useState<string>()
  const [text, setText] = useState(last?.text ?? 'morale')
  const [difficulty, setDifficulty] = useState(last?.difficulty ?? USUAL_DIFFICULTY)
  // Where those chosen have all gone, the next roll must not fall on the players by default.
  const group = key === undefined ? groups[0] : (groups.find((each) => each.key === key) ?? NOBODY)
  const fighterIds = group?.fighters.map(({ id }) => id) ?? []
  const call: CommandOffer = {
    label: 'Roll gut checks',
    key: 'G',
    command: { type: 'gut-check', fighterIds, text, difficulty },
  }

  return (
    <>
      <div className="row">
        <h2 className="grow">Every action is resolved</h2>
        <OfferButtons offers={offers.main} />
      </div>
      {group && (
        <form
          className="card stack"
          onSubmit={(event) => {
            event.preventDefault()
            send(call.command)
          }}
        >
          <h3 className="eyebrow">Call for a gut check?</h3>
          <div className="row wrap ends">
            <Field label="Who">
              <Select
                label="Who"
                value={group.key}
                options={(group === NOBODY ? [NOBODY, ...groups] : groups).map((each) => [
                  each.key,
                  each.name,
                ])}
                onChange={setKey}
              />
            </Field>
            <Field label="Against">
              <TextInput label="Against" size={12} value={text} onChange={setText} />
            </Field>
            <Field label="Difficulty">
              <NumberInput label="Difficulty" value={difficulty} onChange={setDifficulty} />
            </Field>
            <JoinedButton type="submit" onClick={undefined} offer={call} disabled={group === NOBODY} />
          </div>
          <p className="soft small-print" hidden={group === NOBODY}>
            To pass:{' '}
            {group.fighters
              .map(
                (fighter) =>
                  `${labelOf(fight, fighter)} ${percent(gutCheckChance(fight, fighter, difficulty))}`,
              )
              .join(', ')}
            .
          </p>
        </form>
      )}
      {calls.length > 0 && (
        <section className="stack" aria-label="Gut check results">
          {calls.map((checks, index) => (
            <GutCheckResults key={calls.length - index} fight={fight} send={send} checks={checks} />
          ))}
        </section>
      )}
    </>
  )
}
