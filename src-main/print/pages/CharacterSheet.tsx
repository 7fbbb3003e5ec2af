import { itemsOf } from '@shared/library/gear'
import { GIANT_SIZE_POWER } from '@shared/library/giants'
import { effectText } from '@shared/notation/power-effects'
import type { PrintedCharacter } from '@shared/print/printed-character'
import { ENERGY_NAMES, fuelOf, type Being } from '@shared/rules/kaiju'
import { powerLevel } from '@shared/rules/scores'
import type { Sheet } from '@shared/rules/sheet'
import { isSame } from '@shared/same'
import type { ReactNode } from 'react'
import { Entry, FormScores, Specialties } from './FormScores'
import { Block, HeadedPages, TextBlock, WritingSpace } from './parts'
import { Tracks } from './Tracks'
import { kindOf } from './wording'

function Skills({ sheet }: { sheet: Sheet }): ReactNode {
  if (sheet.skills.length === 0) return null
  return (
    <Block title="Skills">
      <ul className="skills">
        {sheet.skills.map(({ name, score, specialties }, index) => (
          <li key={index}>
            <Entry name={name} score={score} note={powerLevel(score, 'skill')} />
            <Specialties of={specialties} parent={score} />
          </li>
        ))}
      </ul>
    </Block>
  )
}

function Powers({ sheet }: { sheet: Sheet }): ReactNode {
  if (sheet.powers.length === 0) return null
  // Giant Size has nothing to explain, and a line of its own would cost a kaiju's sheet a second page.
  const others = sheet.powers.filter((power) => !isSame(power, GIANT_SIZE_POWER))
  const isInTitle = others.length > 0 && others.length < sheet.powers.length
  return (
    <Block title={isInTitle ? `${GIANT_SIZE_POWER.name} and other powers` : 'Powers'}>
      {' '}
      {(isInTitle ? others : sheet.powers).map(({ name, cost, text, effect }, index) => (
        <p key={index} className="power typed">
          <b>{name}</b> {cost > 0 && <span className="cost">{`${cost} ${ENERGY_NAMES[fuelOf(sheet)]}`}</span>}{' '}
          {effect && <i>{`${effectText(effect)}. `}</i>}
          {text}
        </p>
      ))}
    </Block>
  )
}

function Gear({ gear }: Pick<PrintedCharacter, 'gear'>): ReactNode {
  const items = itemsOf(gear).filter((item) => item.trim())
  if (items.length === 0) return null
  return (
    <Block title="Gear">
      <ul className="skills">
        {items.map((item, index) => (
          <li key={index} className="typed">
            {item}
          </li>
        ))}
      </ul>
    </Block>
  )
}

function Scores({
  being: { sheet, vitals },
  damage,
  kaiju,
}: { being: Being } & Pick<PrintedCharacter, 'damage' | 'kaiju'>): ReactNode {
  return (
    <>
      {sheet.erupted ? (
        <div className="two-forms">
          <FormScores sheet={sheet} erupted={false} title="Small form" />
          <FormScores
            sheet={sheet}
            erupted
            title={kaiju?.name ? `Erupted form: ${kaiju.name}` : 'Erupted form'}
          />
        </div>
      ) : (
        <FormScores sheet={sheet} erupted={false} title="Traits" />
      )}
      <Skills sheet={sheet} />
      <Powers sheet={sheet} />
      <Tracks vitals={vitals} sheet={sheet} damage={damage} />
    </>
  )
}

/** Someone whose scores the reader may not see: a face, what is known, and room for more. */
function Acquaintance({ character }: { character: PrintedCharacter }): ReactNode {
  const { name, portrait, description } = character
  return (
    <HeadedPages kind="Someone you have met" title={name}>
      {portrait && <img className="plate" src={portrait} alt={`Portrait of ${name}`} />}
      <TextBlock title="What you know" text={description} />
      <WritingSpace />
    </HeadedPages>
  )
}

export function CharacterSheet({ character }: { character: PrintedCharacter }): ReactNode {
  const { name, portrait, description, being, player, gear, tags, notes } = character
  if (!being) return <Acquaintance character={character} />
  const byline = [
    ...(player.trim() ? [`Played by ${player}`] : []),
    ...tags,
    ...(character.trigger ? [`Set off by: ${character.trigger}`] : []),
  ].join(' · ')
  return (
    <HeadedPages
      kind={kindOf(being.sheet)}
      title={name}
      portrait={portrait}
      eruptedPortrait={character.kaiju?.portrait}
      byline={byline && <p className="byline">{byline}</p>}
    >
      <Scores being={being} damage={character.damage} kaiju={character.kaiju} />
      <Gear gear={gear} />
      <TextBlock title="Description" text={description} />
      <TextBlock title="GM notes" text={notes} className="gm-only" />
      <WritingSpace />
    </HeadedPages>
  )
}
