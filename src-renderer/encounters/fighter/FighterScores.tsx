import { namedIn } from '@shared/campaign/saved-fight'
import { labelOf } from '@shared/encounter/roster'
import { LIMITS } from '@shared/limits'
import { clamp } from '@shared/numbers'
import { currentProfile, scoreModifiers } from '@shared/rules/kaiju'
import { armorParts } from '@shared/rules/profile'
import type { NamedScore } from '@shared/rules/scores'
import type { Form, Rated, Sheet, Specialty, Trait } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { openPanel } from '../../state/panels'
import { NumberInput } from '../../ui/fields'
import { editForm } from './edit-form'
import { overruler, type FighterProps } from './overrule'

function setScore(
  form: Form,
  sheet: Sheet,
  { path: [root, ...narrower], scale, score }: NamedScore,
  value: number,
): void {
  let found: Rated | Specialty | undefined =
    scale === 'trait' ? form.traits[root as Trait] : sheet.skills.find(({ name }) => name === root)
  for (const step of narrower) found = found?.specialties.find(({ name }) => name === step)
  if (found && 'score' in found) found.score = value
  else if (found) found.offset = clamp(found.offset + value - score, -LIMITS.score, LIMITS.score)
}

export function FighterScores(props: FighterProps & { encounterId: string }): ReactNode {
  const { fight, fighter } = props
  const overrule = overruler(props)
  const { scores, armor } = currentProfile(fighter, fight.rules)
  const test = (score: NamedScore): void => {
    const acting = scoreModifiers(
      { sheet: { ...fighter.sheet, speed: fighter.speed }, vitals: fighter.vitals },
      score,
      fight.rules,
    )
    // The tray spends from a character, so not for a fighter with a state of their own.
    const isTheirs = namedIn(campaign.get('encounter', props.encounterId)?.fight ?? null).some(
      ({ fighterId }) => fighterId === fighter.id,
    )
    const characterId = isTheirs ? fighter.characterId : null
    openPanel('dice', {
      request: { title: `${labelOf(fight, fighter)}: ${score.name}`, characterId, acting },
    })
  }
  return (
    <div className="fighter-scores">
      {scores.map((score, index) => (
        <div key={index} className={score.path.length > 1 ? 'row narrower' : 'row'}>
          <button className="link grow clip" title="Test it" onClick={() => test(score)}>
            {score.name}
          </button>
          <NumberInput
            className="bare"
            label={score.name}
            value={score.score}
            onChange={(value) =>
              overrule(
                { sheet: editForm(fighter, (form, sheet) => setScore(form, sheet, score, value)) },
                `score ${index}`,
              )
            }
          />
        </div>
      ))}
      {armorParts(fight.rules).map((part) => (
        <label key={part} className="row">
          <span className="grow">Armor, {part}</span>
          <NumberInput
            className="bare"
            label={`Armor, ${part}`}
            value={armor[part]}
            onChange={(value) =>
              overrule({ sheet: editForm(fighter, (form) => (form.armor[part] = value)) }, part)
            }
          />
        </label>
      ))}
    </div>
  )
}
