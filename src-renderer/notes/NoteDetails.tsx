import './note-details.css'
import type { Note } from '@shared/campaign/note'
import { hasTag, withoutTag, withTags } from '@shared/library/tags'
import { listIn, type ListName } from '@shared/notes/front-matter'
import { withList } from '@shared/notes/properties'
import { listedTags, tagsOf } from '@shared/notes/tags'
import { displayName } from '@shared/rules/sheet'
import { Folder, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { FirstFew } from '../links/FirstFew'
import { TagField } from '../links/TagField'
import { goTo } from '../state/view'
import { AddField } from '../ui/AddField'
import { IconButton } from '../ui/Button'
import { Check } from '../ui/fields'
import { Glyph } from '../ui/Glyph'
import { editNote } from './actions'
import { showTagged } from './browsing'
import { moveNote } from './filing'
import { FolderField } from './FolderField'

function setList(note: Note, name: ListName, items: string[]): void {
  editNote(note, `edit ${displayName(note)}’s ${name}`, { body: withList(note.body, name, items) })
}

function Tags({ note }: { note: Note }): ReactNode {
  const listed = listedTags(note.body)
  const list = (tag: string): void => {
    showTagged(tag)
    goTo('notes')
  }
  const chip = (tag: string): ReactNode => (
    <span key={tag} className="chip note-chip">
      <button type="button" className="clip" title="List all that has this tag" onClick={() => list(tag)}>
        #{tag}
      </button>
      {hasTag(listed, tag) && (
        <IconButton
          small
          label={`Remove the tag ${tag}`}
          icon={X}
          onClick={() => setList(note, 'tags', withoutTag(listed, tag))}
        />
      )}
    </span>
  )
  return (
    <>
      <FirstFew items={tagsOf(note)} show={chip} />
      <TagField label="Add a tag" onAdd={(typed) => setList(note, 'tags', withTags(listed, typed))} />
    </>
  )
}

function Aliases({ note }: { note: Note }): ReactNode {
  const aliases = listIn(note.body, 'aliases')
  const add = (typed: string): null => {
    if (!hasTag(aliases, typed.trim())) setList(note, 'aliases', [...aliases, typed.trim()])
    return null
  }
  return (
    <>
      {aliases.map((alias, place) => (
        <span key={place} className="chip select-tone note-chip">
          <span className="clip">also “{alias}”</span>
          <IconButton
            small
            label={`Remove the alias ${alias}`}
            icon={X}
            onClick={() => setList(note, 'aliases', aliases.toSpliced(place, 1))}
          />
        </span>
      ))}
      <AddField label="Add an alias" placeholder="Add an alias" onAdd={add} />
    </>
  )
}

/** One quiet line under a note's name: its folder, tags and aliases, and whether the players know it. */
export function NoteDetails({ note }: { note: Note }): ReactNode {
  const setKnown = (known: boolean): void =>
    editNote(note, `mark ${displayName(note)} as ${known ? 'known' : 'unknown'} to the players`, { known })
  return (
    <div className="note-details">
      <span className="note-folder">
        <Glyph icon={Folder} />
        <FolderField
          label="Folder"
          placeholder="No folder"
          value={note.folder}
          onChange={(path) => moveNote(note, path)}
        />
      </span>
      <Tags note={note} />
      <Aliases note={note} />
      <Check label="Known to the players" value={note.known} onChange={setKnown} />
    </div>
  )
}
