import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { playerView } from '@shared/player/view'
import { expect, test } from 'vitest'

const rain = (paragraphs: number) => `${'Rain falls on the quay. '.repeat(16)}\n\n`.repeat(paragraphs)

function shown(body: string) {
  const campaign = new RecordSet([newSettings('Saga'), newNote('long', { category: 'handout', body })])
  return JSON.stringify(playerView(campaign, { type: 'handout', noteId: 'long' }))
}

test('the display reads only the opening of a very long note', () => {
  const view = shown(`First\n\n${rain(5000)}Last`)
  expect(view).toContain('First')
  expect(view.length).toBeLessThan(60_000)
})

test.each([
  ['a comment', `Open\n\n<!-- HUSH\n\n${rain(90)}-->`],
  ['a callout', `Open\n\n> [!secret]\n${'> HUSH\n'.repeat(5000)}`],
  ['a stray mark', `Open\n\n%% stray\n\n%% HUSH\n\n${rain(90)}%%`],
  ['front matter', `---\n# HUSH\n${rain(90)}---\nOpen`],
])('%s that ends past the opening stays the GM’s own', (_, body) => {
  expect(shown(body)).toContain('Open')
  expect(shown(body)).not.toContain('HUSH')
})
