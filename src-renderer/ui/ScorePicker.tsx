import { beingOf, type Character } from '@shared/campaign/character'
import { currentProfile } from '@shared/rules/kaiju'
import { choiceOf, isSameScore, type ScoreChoice } from '@shared/rules/score-tests'
import { pathName } from '@shared/rules/scores'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { Select } from './fields'

interface ScorePickerProps {
  label: string
  character: Character
  value: ScoreChoice
  onChange: (choice: ScoreChoice) => void
}

/** One of a character's scores. A choice that they lack stays listed, as when it was made for someone else. */
export function ScorePicker({ label, character, value, onChange }: ScorePickerProps): ReactNode {
  const { scores } = currentProfile(beingOf(character), useSettings().rules)
  const options = scores.map(({ path, score }): [string[], string] => [path, `${pathName(path)} ${score}`])
  const own = options.find(([path]) => isSameScore(path, value.path))
  return (
    <Select
      label={label}
      value={own?.[0] ?? value.path}
      options={own ? options : [[value.path, `${pathName(value.path)} (not theirs)`], ...options]}
      onChange={(path) => onChange(choiceOf(path))}
    />
  )
}
