import './sheet.css'
import './scores.css'
import type { Character } from '@shared/campaign/character'
import { needsPowers } from '@shared/library/giants'
import { onlyTalks } from '@shared/library/talkers'
import { armorWarnings, sheetWarnings } from '@shared/library/warnings'
import { TriangleAlert } from 'lucide-react'
import { Fragment, memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { MarkdownField } from '../../editor/MarkdownField'
import { Connections } from '../../links/Connections'
import { useSettings } from '../../state/campaign'
import { isBeingWrittenUp } from '../../state/new-characters'
import { BelowTheFold } from '../../ui/BelowTheFold'
import { FieldsKey, useWorkedOn } from '../../ui/fields-key'
import { Guard } from '../../ui/Guard'
import { Part } from '../../ui/Part'
import { CharacterHistory } from './CharacterHistory'
import { EruptionPanel } from './EruptionPanel'
import { FormBlock } from './FormBlock'
import { Gear } from './Gear'
import { Powers } from './Powers'
import { Skills } from './ScoreLists'
import { Secrecy } from './Secrecy'
import { SheetHead } from './SheetHead'
import { VitalsPanel } from './VitalsPanel'

function Warnings({ character }: { character: Character }): ReactNode {
  const { rules } = useSettings()
  return (
    <div role="status" aria-label="Warnings" className="sheet-warnings callout warn-tone">
      {[...sheetWarnings(character), ...armorWarnings(character, rules)].map((text, index) => (
        <p key={index} className="row">
          <TriangleAlert aria-hidden />
          {text}
        </p>
      ))}
    </div>
  )
}

function Writing({ character: { id, description, notes } }: { character: Character }): ReactNode {
  return (
    <div className="sheet-columns sheet-writing">
      <Part title="Description" hint="players may see this">
        <MarkdownField
          id={id}
          field="description"
          label="Description"
          placeholder="What anyone would notice"
          text={description}
        />
      </Part>
      <Part title="GM notes" hint="only you see these">
        <MarkdownField
          id={id}
          field="notes"
          label="GM notes"
          placeholder="What they want, and what they hide"
          text={notes}
        />
      </Part>
    </div>
  )
}

/** Settled when a sheet is opened, so that nothing moves under the GM's hands. A blank new one begins with its traits. */
function useStoryFirst(character: Character): boolean {
  const { id, description } = character
  const [settled, settle] = useState<{ id: string; storyFirst: boolean }>()
  if (settled?.id === id) return settled.storyFirst
  const storyFirst = onlyTalks(character) && (description !== '' || !isBeingWrittenUp(id))
  settle({ id, storyFirst })
  return storyFirst
}

interface SheetProps {
  character: Character
  /** In one column, where only the scores are in view at first. */
  narrow?: boolean
}

export const Sheet = memo(function Sheet({ character, narrow }: SheetProps): ReactNode {
  const Rest = narrow ? BelowTheFold : Fragment
  const page = useRef<HTMLDivElement>(null)
  const scrolled = useRef(false)
  const storyFirst = useStoryFirst(character)
  const { key, watch } = useWorkedOn(character.id)
  // Scrolling forces a layout, even where there is nowhere to go.
  useLayoutEffect(() => void (scrolled.current && page.current?.scrollTo({ top: 0 })), [character.id])
  return (
    <FieldsKey value={key}>
      <div
        {...watch}
        ref={page}
        className="page sheet-page"
        onScroll={({ currentTarget }) => (scrolled.current = currentTarget.scrollTop > 0)}
      >
        <article className={character.erupted ? 'sheet two-forms' : 'sheet'} aria-label="Character sheet">
          <SheetHead character={character} />
          <Warnings character={character} />
          <div className={storyFirst ? 'sheet-forms story-first' : 'sheet-forms'}>
            {storyFirst && (
              <Guard name="This part of the sheet">
                <Writing character={character} />
                <Connections id={character.id} />
              </Guard>
            )}
            <FormBlock character={character} own={character} />
            {character.erupted && <FormBlock character={character} own={character.erupted} />}
          </div>
          <Rest>
            <div className="sheet-rest">
              {character.erupted && <Skills id={character.id} skills={character.skills} />}
              {needsPowers(character) && <Powers key={character.id} character={character} />}
              <Gear id={character.id} gear={character.gear} />
              {!storyFirst && <Writing character={character} />}
            </div>
            <div className="sheet-side">
              <Guard name="This part of the sheet">
                <Secrecy character={character} />
                <VitalsPanel character={character} />
                <EruptionPanel character={character} />
                {!storyFirst && <Connections id={character.id} />}
                <CharacterHistory character={character} />
              </Guard>
            </div>
          </Rest>
        </article>
      </div>
    </FieldsKey>
  )
})
