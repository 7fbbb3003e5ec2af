import type { Character } from '@shared/campaign/character'
import { formOf, profileOf } from '@shared/rules/profile'
import { newSheet, type Form } from '@shared/rules/sheet'
import { useMemo, type ReactNode } from 'react'
import { useSettings } from '../../state/campaign'
import { Button } from '../../ui/Button'
import { Defences } from './Defences'
import { editSheet } from './edit'
import { Skills, Specialties } from './ScoreLists'
import { Traits } from './Traits'
import { Weapons } from './Weapons'

function FormHeading({ character, erupted }: { character: Character; erupted: boolean }): ReactNode {
  const isErupted = character.vitals.eruption !== null
  const remove = (): void =>
    editSheet(character.id, 'erupted form', (draft) =>
      Object.assign(draft, { erupted: null, eruptedAs: null }),
    )
  return (
    <div className="form-heading row">
      <h3>{erupted ? 'Erupted form' : 'Small form'}</h3>
      {erupted === isErupted && <span className="chip select-tone">Now</span>}
      {erupted && (
        <Button small look="quiet" onClick={remove}>
          Remove this form
        </Button>
      )}
    </div>
  )
}

/** All the scores of one form. Where there are two, the skills that they share stand below both. */
export function FormBlock({ character, own }: { character: Character; own: Form }): ReactNode {
  const { rules } = useSettings()
  const { id, skills, powers, speed, initiativeFrom } = character
  const { traits, armor } = own
  const erupted = own === character.erupted
  const { weapons } = formOf(character, erupted)
  // Typing a name or a note leaves the figures, and all that shows them, as they are.
  const profile = useMemo(() => {
    const scores = { traits, weapons, armor }
    return profileOf(newSheet({ ...scores, erupted: scores, skills, powers, initiativeFrom }), erupted, rules)
  }, [traits, weapons, armor, skills, powers, initiativeFrom, erupted, rules])
  const form = { id, erupted }
  return (
    <div className={erupted ? 'sheet-form erupted' : 'sheet-form'}>
      {character.erupted && <FormHeading character={character} erupted={erupted} />}

      <Traits {...form} traits={traits} rogueCost={profile.giant ? rules.giantRogueCost : 0} />
      <div className="sheet-columns">
        <Specialties {...form} traits={traits} />
        {!character.erupted && <Skills id={id} skills={skills} />}
      </div>
      <Weapons {...form} profile={profile} owned={own.weapons.length} />
      <Defences {...form} profile={profile} speed={speed} initiativeFrom={initiativeFrom} />
    </div>
  )
}
