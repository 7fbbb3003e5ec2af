import { newNote } from '@shared/campaign/note'
import type { Pin } from '@shared/campaign/pin'
import { revealPinChange, spotAt } from '@shared/pictures/pins'
import { unusedPictures } from '@shared/pictures/uses'
import { keptBackFrom, playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

const file = `${'a'.repeat(64)}.png`
const DISPLAY = { type: 'handout', noteId: 'bay' } as const

const pin = (name: string, revealed: boolean): Pin => ({
  kind: 'pin',
  id: name,
  file,
  x: 0.2,
  y: 0.7,
  name,
  targetId: 'Vex',
  revealed,
})

function pinnedWorld(category: 'handout' | 'place' = 'handout') {
  const world = new World(person('Vex', {}, { role: 'named', secret: true }))
  world.commit({
    put: [
      { kind: 'picture', id: 'chart', name: 'Chart.png', file, width: 8, height: 6, bytes: 9 },
      newNote('bay', { name: 'Bay', category, pictureId: 'chart' }),
      pin('Inn', true),
      pin('Lair', false),
    ],
  })
  return world
}

/** Each page's title and the names of its pins. */
function printed(world: World, edition: 'gm' | 'player') {
  const subject = { type: 'pack' as const, noteIds: ['bay'], encounterIds: [] }
  return documentOf(world, { subject, edition, paper: 'a4' }).sections.map(
    (section) =>
      section.type === 'note' && [section.title, ...section.note.pins![file]!.map(({ name }) => name)],
  )
}

test('the display has a revealed pin’s place and name, and not what it opens', () => {
  expect(playerView(pinnedWorld(), DISPLAY).pins).toEqual({
    [file]: [{ x: 0.2, y: 0.7, name: 'Inn', revealed: true }],
  })
})

test('a secret name on a revealed pin is kept back, and the GM is told', () => {
  const world = pinnedWorld()
  world.commit(revealPinChange(pin('Here lies Vex', false)))
  expect(playerView(world, DISPLAY).pins![file]![1]!.name).toBe('Here lies someone')
  expect(keptBackFrom(world, DISPLAY)).toMatchObject([{ name: 'Vex' }])
})

test('a handout prints its revealed pins, and the GM’s edition has all on a page of its own', () => {
  const world = pinnedWorld()
  expect(printed(world, 'player')).toEqual([['Bay', 'Inn']])
  expect(printed(world, 'gm')).toEqual([
    ['Bay', 'Inn'],
    ['Bay: the GM’s pins', 'Inn', 'Lair'],
  ])
  world.commit(revealPinChange(pin('Lair', false)))
  expect(printed(world, 'gm')).toEqual([['Bay', 'Inn', 'Lair']])
})

test('a picture in a note’s text has its pins too, unless it is in the GM’s own text', () => {
  const world = pinnedWorld()
  world.commit({ put: [newNote('bay', { name: 'Bay', category: 'handout', body: 'See ![[Chart.png]]' })] })
  expect(playerView(world, DISPLAY).pins![file]).toMatchObject([{ name: 'Inn' }])
  expect(printed(world, 'gm')).toEqual([
    ['Bay', 'Inn'],
    ['Bay: the GM’s pins', 'Inn', 'Lair'],
  ])
  world.commit({ put: [newNote('bay', { category: 'handout', body: '%% ![[Chart.png]] %%' })] })
  expect(playerView(world, DISPLAY).pins).toBeUndefined()
})

test('any other note prints all its pins', () => {
  expect(printed(pinnedWorld('place'), 'gm')).toEqual([['Bay', 'Inn', 'Lair']])
})

test('pins alone do not keep a picture in use', () => {
  const world = pinnedWorld()
  world.commit({ remove: ['bay'] })
  expect(unusedPictures(world)).toHaveLength(1)
})

test('a pin cannot be moved off its picture', () => {
  expect(spotAt(-0.3, 1.2)).toEqual({ x: 0, y: 1 })
})
