import type { Character } from '@shared/campaign/character'
import { usesEnergy } from '@shared/party/eruptions'
import { conditionName, woundNames } from '@shared/party/vitals'
import { bleedsOutIn } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import type { Vitals } from '@shared/rules/vitals'
import { ChevronDown, ChevronRight, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import { forgetWithCampaign } from '../state/per-campaign'
import { Button, IconButton } from '../ui/Button'
import { awardKarma } from './actions'
import { MemberCard } from './MemberCard'

/** By character, the cards that the GM has opened or closed. */
const useOpened = create<Record<string, boolean | undefined>>(() => ({}))
forgetWithCampaign(() => useOpened.setState({}, true))

function marksOf(vitals: Vitals): [text: string, tone: string][] {
  if (vitals.down === 'dead') return [['Dead', 'danger']]
  const marks = (texts: (string | false | null)[], tone: string): [string, string][] =>
    texts.flatMap((text) => (text ? [[text, tone] as [string, string]] : []))
  return [
    ...marks([vitals.down && 'Knocked out', bleedsOutIn(vitals) !== null && 'Bleeding'], 'danger'),
    ...marks(woundNames(vitals.wounds), 'warn'),
    ...marks([vitals.eruption && 'Erupted'], 'mystic'),
    ...marks(vitals.conditions.map(conditionName), 'plain'),
  ]
}

/** Wounds, Karma and energy at a glance. Each opens into a card, as it does by itself for anyone on the clock. */
export function StateRows({ party, watched }: { party: Character[]; watched: Character[] }): ReactNode {
  const opened = useOpened()
  const isOpen = (character: Character): boolean => opened[character.id] ?? watched.includes(character)
  // Closing a card must not keep it shut when its character later begins to bleed.
  const setOpen = (characters: Character[], opens: boolean): void =>
    useOpened.setState(
      Object.fromEntries(
        characters.map((each) => [each.id, opens || (watched.includes(each) ? false : undefined)]),
      ),
    )
  const open = party.filter(isOpen)
  const allOpen = open.length === party.length
  const hasEnergy = (character: Character): boolean =>
    usesEnergy(character) || character.vitals.eruption !== null
  return (
    <tbody>
      <tr>
        <th scope="row">
          <Button
            small
            look="quiet"
            className="party-all"
            icon={allOpen ? ChevronDown : ChevronRight}
            title="Everyone’s wounds, conditions and energy"
            aria-expanded={allOpen}
            onClick={() => setOpen(party, !allOpen)}
          >
            Health
          </Button>
        </th>
        {party.map((character) => {
          const marks = marksOf(character.vitals)
          return (
            <td key={character.id}>
              <button
                type="button"
                className="party-state"
                title="Edit wounds, conditions and energy"
                aria-expanded={isOpen(character)}
                onClick={() => setOpen([character], !isOpen(character))}
              >
                <span className="unseen">{displayName(character)}: </span>
                {marks.length === 0 && 'Unhurt'}
                {marks.map(([text, tone], place) => (
                  <span key={place} className={`chip ${tone}-tone`}>
                    {text}
                  </span>
                ))}
              </button>
            </td>
          )
        })}
      </tr>
      {open.length > 0 && (
        <tr>
          <td colSpan={party.length + 1} className="party-opened">
            <div className="party-cards">
              {open.map((character) => (
                <MemberCard key={character.id} character={character} member />
              ))}
            </div>
          </td>
        </tr>
      )}
      <tr>
        <th scope="row">Karma</th>
        {party.map((character) => (
          <td key={character.id}>
            <span className="party-karma">
              {character.vitals.karma}
              <IconButton
                small
                icon={Plus}
                label={`Award Karma to ${displayName(character)}`}
                onClick={() => awardKarma(character)}
              />
            </span>
          </td>
        ))}
      </tr>
      {party.some(hasEnergy) && (
        <tr>
          <th scope="row">Primal / Celestial</th>
          {party.map((character) => (
            <td key={character.id} className={hasEnergy(character) ? undefined : 'party-lacked'}>
              {character.vitals.primal} / {character.vitals.celestial}
            </td>
          ))}
        </tr>
      )}
    </tbody>
  )
}
