import { linesOf, type NoteTree } from '@shared/notes/tree'
import { usesEnergy } from '@shared/party/eruptions'
import type { PrintedCharacter } from '@shared/print/printed-character'
import { STUN_ROUNDS, WOUND_EFFECTS } from '@shared/rules/injury'
import type { Being } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { formOf, initiativeBoost, profileOf } from '@shared/rules/profile'
import { TRAITS } from '@shared/rules/sheet'
import { SEVERITIES } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { fitted, shortened } from './card-text'
import { Figures, WeaponTable } from './FormScores'
import { Boxes, times, useDocument, WritingSpace } from './parts'
import { DamageBoxes } from './Tracks'
import {
  afflictionsOf,
  armText,
  energyText,
  figure,
  kindOf,
  scoreText,
  specialtiesText,
  weaponQualities,
} from './wording'

/** A card has no room for headings, tables or pictures. */
const wordsOf = (text: NoteTree): string => linesOf(text).join(' ')

const [ACROSS, DOWN] = [2, 3]
const CARD_MM = { width: 88, height: 80 }
const CUT_MARK_MM = 3.5
const WEAPON_ROWS = 3
const TEXT_LINES = 10
/** A longer name may wrap to a third line, which the text then lacks. */
const TWO_LINE_NAME = 45

interface Face {
  character: PrintedCharacter
  erupted: boolean
}

function CardTracks({ sheet, vitals, damage }: Being & Pick<PrintedCharacter, 'damage'>): ReactNode {
  if (sheet.nature === 'vehicle')
    return (
      <p className="card-tracks">
        <b>Damage</b> <DamageBoxes damage={damage} />
      </p>
    )
  return (
    <p className="card-tracks">
      <b>Wounds</b>
      {SEVERITIES.map((severity) => (
        <span key={severity}>
          {signed(WOUND_EFFECTS[severity].penalty)}{' '}
          <Boxes count={2} ticked={vitals.wounds.filter((wound) => wound.severity === severity).length} />
        </span>
      ))}
      <b>Stun</b> <Boxes count={STUN_ROUNDS} />
    </p>
  )
}

function CardScores({ character, erupted, being: { sheet, vitals } }: Face & { being: Being }): ReactNode {
  const { traits } = formOf(sheet, erupted)
  const { rules } = useDocument()
  const profile = profileOf(sheet, erupted, rules)
  const arms = profile.arms.slice(0, WEAPON_ROWS)
  const textLines =
    TEXT_LINES - arms.length - (shortened(character.name, TWO_LINE_NAME).endsWith('…') ? 1 : 0)
  const narrowed = TRAITS.map((trait) => specialtiesText(traits[trait].specialties, traits[trait].score))
  const boost = initiativeBoost(sheet, sheet.speed)
  const state = [
    ...afflictionsOf(vitals),
    usesEnergy(sheet) && energyText(vitals),
    vitals.karma > 0 && `Karma ${vitals.karma}`,
  ]
  const paragraphs = [
    { label: 'Now', text: state.filter(Boolean).join(' · ') },
    {
      label: 'Giant',
      text: profile.giant ? `Only epic damage harms. Rogue ${signed(-rules.giantRogueCost)}.` : '',
    },
    { label: 'Also', text: profile.arms.slice(WEAPON_ROWS).map(armText).join('; ') },
    { label: 'Specialties', text: narrowed.filter(Boolean).join(', ') },
    {
      label: 'Skills',
      text: sheet.skills
        .map(({ name, score, specialties }) => scoreText(name, score, specialties))
        .join(', '),
    },
    {
      label: 'Powers',
      text: sheet.powers.map(({ name, cost }) => (cost ? `${name} (${cost})` : name)).join(', '),
    },
    { label: 'Looks', text: wordsOf(character.description) },
    { label: 'GM', text: wordsOf(character.notes) },
  ]
  return (
    <>
      <Figures of={TRAITS.map((trait) => [trait.slice(0, 3).toUpperCase(), figure(traits[trait].score)])} />
      <p className="card-figures">
        <span>
          {profile.initiativeName} <b>{figure(profile.initiative)}</b>
          {boost > 0 && ` (${figure(profile.initiative + boost)})`}
        </span>
        <span>
          Dodging <b>{figure(profile.dodging)}</b>
        </span>
        <span>
          Toughness <b>{figure(profile.toughness)}</b>
        </span>
        <span>
          Armor{' '}
          <b>
            {figure(profile.armor.body)}/{figure(profile.armor.head)}
          </b>
        </span>
        {sheet.speed > 0 && (
          <span>
            Speed <b>{sheet.speed}</b>
          </span>
        )}
      </p>
      <WeaponTable>
        {arms.map((arm, index) => (
          <tr key={index}>
            <th scope="row">
              <bdi>{arm.key}</bdi>{' '}
              <small>{weaponQualities({ ...arm, weapon: { ...arm.weapon, reload: null } })}</small>
            </th>
            {[arm.score, arm.stun, arm.wound].map((score, column) => (
              <td key={column}>{figure(score)}</td>
            ))}
          </tr>
        ))}
      </WeaponTable>
      <div className="card-text">
        {fitted(paragraphs, textLines).map(({ label, text, lines }) => (
          <p key={label} style={{ WebkitLineClamp: lines }}>
            <b>{label}</b> {text}
          </p>
        ))}
      </div>
      <CardTracks sheet={sheet} vitals={vitals} damage={character.damage} />
    </>
  )
}

function Card({ character, erupted }: Face): ReactNode {
  const { being, description } = character
  const kaiju = erupted ? character.kaiju : undefined
  const name = kaiju?.name || character.name
  const portrait = kaiju?.portrait ?? (kaiju?.name ? null : character.portrait)
  const form = being?.sheet.erupted && (erupted ? ' · Erupted' : ' · Small')
  return (
    <section className={being ? 'card' : 'card face'}>
      <header>
        {portrait && <img className="portrait" src={portrait} alt={`Portrait of ${name}`} />}
        <div>
          <h2 className={name.length > 24 ? 'long' : undefined}>{shortened(name, 70)}</h2>
          {being && (
            <small>
              {kindOf(being.sheet)}
              {form}
              {being.vitals.down && (being.vitals.down === 'dead' ? ' · Dead' : ' · Knocked out')}
            </small>
          )}
        </div>
      </header>
      {being ? (
        <CardScores character={character} erupted={erupted} being={being} />
      ) : (
        <>
          <p>{fitted([{ label: '', text: wordsOf(description) }], TEXT_LINES)[0]?.text}</p>
          <WritingSpace />
        </>
      )}
    </section>
  )
}

/** Marks outside the cards, at both ends of every cut. */
function CutMarks({ rows }: { rows: number }): ReactNode {
  const [width, height] = [ACROSS * CARD_MM.width, rows * CARD_MM.height]
  const marks = [
    ...times(
      ACROSS + 1,
      (cut) => `M${cut * CARD_MM.width} -1V${-CUT_MARK_MM}m0 ${height + 2 * CUT_MARK_MM}V${height + 1}`,
    ),
    ...times(
      rows + 1,
      (cut) => `M-1 ${cut * CARD_MM.height}H${-CUT_MARK_MM}m${width + 2 * CUT_MARK_MM} 0H${width + 1}`,
    ),
  ]
  return (
    <svg className="cut-marks" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <path d={marks.join('')} />
    </svg>
  )
}

/** A kaiju gets a card for each form. */
export function Cards({ characters }: { characters: PrintedCharacter[] }): ReactNode {
  const faces = characters.flatMap((character) =>
    (character.being?.sheet.erupted ? [false, true] : [false]).map((erupted) => ({ character, erupted })),
  )
  const perPage = ACROSS * DOWN
  const grid = {
    gridTemplateColumns: `repeat(${ACROSS}, ${CARD_MM.width}mm)`,
    gridAutoRows: `${CARD_MM.height}mm`,
  }
  return times(Math.ceil(faces.length / perPage), (page) => {
    const shown = faces.slice(page * perPage, (page + 1) * perPage)
    return (
      <div key={page} className="card-page">
        <div className="cards" style={grid}>
          <CutMarks rows={Math.ceil(shown.length / ACROSS)} />
          {shown.map((face, index) => (
            <Card key={index} {...face} />
          ))}
        </div>
      </div>
    )
  })
}
