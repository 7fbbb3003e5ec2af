import { powerLevel, type NamedScore } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { Dices, Ellipsis } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import { testScore } from '../../state/test-score'
import { IconButton } from '../../ui/Button'
import { NumberInput, TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { labelIn, type FormRef } from './edit'

interface ScoreRowProps {
  form: FormRef
  entry: NamedScore
  depth: number
  /** A specialty's offset from its parent. */
  note?: string
  /** The scores that can be typed, where they are not the usual ones. */
  range?: { min: number; max: number }
  menu: () => MenuEntry[]
  onRename: (name: string) => void
  onScore: (score: number) => void
}

export function ScoreRow({
  form,
  entry,
  depth,
  note,
  range,
  menu,
  onRename,
  onScore,
}: ScoreRowProps): ReactNode {
  const fieldsKey = useFieldsKey()
  const label = labelIn(form, displayName(entry))
  const level = powerLevel(entry.score, entry.scale)
  return (
    <div className="score-row" style={{ '--depth': depth, '--letters': entry.name.length } as CSSProperties}>
      <TextInput
        key={`name/${fieldsKey}`}
        label={`Rename ${label}`}
        className="bare"
        placeholder="Name it"
        value={entry.name}
        onChange={onRename}
      />
      <span className="score-level">{level}</span>
      {note && <span className="score-note">{note}</span>}
      <NumberInput
        key={`score/${fieldsKey}`}
        {...range}
        label={label}
        className="bare"
        value={entry.score}
        onChange={onScore}
      />
      <IconButton small label={`Test ${label}`} icon={Dices} onClick={() => testScore(form, entry)} />
      <MenuButton label={`More for ${label}`} className="quiet icon small on-demand" entries={menu}>
        <Glyph icon={Ellipsis} />
      </MenuButton>
    </div>
  )
}
