import type { Character } from '@shared/campaign/character'
import type { Part } from '@shared/library/quick/npc'
import { writeSkills } from '@shared/notation/write-scores'
import { profileOf } from '@shared/rules/profile'
import { allScores } from '@shared/rules/scores'
import { TRAITS, type Form } from '@shared/rules/sheet'
import { RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSettings } from '../../state/campaign'
import { IconButton } from '../../ui/Button'

function TraitStrip({ traits, title }: Pick<Form, 'traits'> & { title?: string }): ReactNode {
  const specialties = allScores({ traits, skills: [] }).filter(({ path }) => path.length > 1)
  return (
    <>
      {title && <p className="eyebrow">{title}</p>}
      <dl className="npc-traits">
        {TRAITS.map((trait) => (
          <div key={trait}>
            <dt title={trait}>{trait.slice(0, 3).toUpperCase()}</dt>
            <dd>{traits[trait].score}</dd>
          </div>
        ))}
      </dl>
      <p className="soft">{specialties.map(({ name, score }) => `${name} ${score}`).join(', ')}</p>
    </>
  )
}

interface CardProps {
  npc: Character
  /** The name was typed, or is the archetype's. */
  isNameFixed: boolean
  onReroll: (part: Part) => void
}

export function NpcCard({ npc, isNameFixed, onReroll }: CardProps): ReactNode {
  const { rules } = useSettings()
  const arms = [
    ...profileOf(npc, false, rules).arms.slice(0, Math.max(1, npc.weapons.length)),
    ...profileOf(npc, true, rules).arms.slice(0, npc.erupted?.weapons.length ?? 0),
  ]
  const part = (name: Part, content: ReactNode): ReactNode => (
    <div className="npc-part">
      <div className="grow">{content}</div>
      <IconButton
        small
        label={`Reroll the ${name} of ${npc.name}`}
        title={`Reroll the ${name}`}
        icon={RefreshCw}
        onClick={() => onReroll(name)}
      />
    </div>
  )
  return (
    <li className="npc-card">
      {isNameFixed ? <h3 className="npc-part">{npc.name}</h3> : part('name', <h3>{npc.name}</h3>)}
      {part(
        'traits',
        <>
          <TraitStrip traits={npc.traits} />
          {npc.erupted && <TraitStrip title="Erupted" traits={npc.erupted.traits} />}
        </>,
      )}
      {part('skills', writeSkills(npc.skills) || 'No skills')}
      {part(
        'weapons',
        <>
          {arms.map(({ key, score, stun, wound }, index) => (
            <p key={index}>
              <b>{key}</b> {score}{' '}
              <span className="soft">
                · Stun {stun}, Wound {wound}
              </span>
            </p>
          ))}
          {(npc.armor.body !== 0 || npc.armor.head !== 0) && (
            <p className="soft">
              Armor {npc.armor.body} body, {npc.armor.head} head
            </p>
          )}
        </>,
      )}
      {part(
        'story',
        <>
          <p>{npc.description}</p>
          <p className="soft npc-notes">{npc.notes}</p>
        </>,
      )}
    </li>
  )
}
