import type { Page } from '@playwright/test'
import { expect, test } from '../e2e/support'
import { editorOf } from '../e2e/support/editor'
import { runnerOf } from '../e2e/support/runner'
import { awaitForecast, button, launch, photograph } from './camera'

const PLAN = `The toll has doubled, and the last carter never came home.

## Scenes

1. [[Odo Fenn]] has heard who holds the bridge.
2. [[The toll bridge]]
3. The carter’s trail leads into the marsh.

> [!secret]
> The bandits are paid by the miller.
`

async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

async function typePlayer(page: Page, name: string, traits: number[], lines: Record<string, string>) {
  await page.keyboard.press('ControlOrMeta+n')
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('')
  for (const text of [name, ...traits]) {
    await page.keyboard.type(String(text))
    await page.keyboard.press('Tab')
  }
  for (const [label, text] of Object.entries(lines)) await enter(page, label, text)
  await page.getByLabel('Role', { exact: true }).selectOption({ label: 'Player character' })
}

test('the steps of docs/first-night.md', async ({ app }) => {
  const page = await launch(app)
  const { press, now, fightItOut } = runnerOf(page)
  await page.getByRole('button', { name: 'New campaign' }).click()
  await enter(page, 'Campaign name', 'The Salt Road')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The Salt Road')
  await expect(page.getByRole('dialog')).toBeHidden()

  await typePlayer(page, 'Wren', [12, 10, 14, 15, 11, 14], {
    'Add a skill': 'Archery 15, Tracking 13',
    'Add a weapon': 'Bow, Knife',
  })
  await typePlayer(page, 'Orrin', [15, 13, 11, 12, 14, 8], {
    'Add a specialty': 'Swords +2',
    'Add a skill': 'Riding 13, First Aid 11',
    'Add a weapon': 'Sword',
  })
  await photograph(page, 'walk-sheet')

  await press('ControlOrMeta+g')
  await page.getByLabel('Genre', { exact: true }).selectOption({ label: 'Fantasy' })
  await page.getByLabel('Archetype', { exact: true }).fill('innkeeper named Odo Fenn')
  await photograph(page, 'walk-npc')
  await press('Enter')
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Odo Fenn')

  await press('ControlOrMeta+e')
  await page.getByLabel('Encounter name').fill('The toll bridge')
  await page.getByRole('button', { name: 'Add the party' }).first().click()
  await enter(page, 'Add to Foes', '3 bandits')
  await awaitForecast(page)
  await photograph(page, 'walk-encounter')

  await press('ControlOrMeta+4')
  await button(page, 'New note').click()
  await page.getByLabel('Category', { exact: true }).selectOption({ label: 'Game night' })
  await enter(page, 'Note name', 'Night 1')
  await expect(editorOf(page)).toBeFocused()
  await page.keyboard.insertText(PLAN)
  await editorOf(page).blur()
  await expect(button(page, 'Reveal')).toBeVisible()
  await photograph(page, 'walk-plan')

  await press('ControlOrMeta+3')
  await button(page, 'Start the night').click()
  await page.getByRole('checkbox', { name: /^Odo Fenn/ }).check()
  await press('ControlOrMeta+j')
  await page.getByLabel('Line for the journal').fill('Odo wants his cart back')
  await press('Shift+Enter')
  await button(page, 'Everyone roll Awareness').click()
  await page.getByLabel('Difficulty').fill('13')
  await photograph(page, 'walk-roll')
  await press('Enter')
  await expect(page.getByRole('region', { name: 'Journal' })).toContainText('Awareness against 13')
  await press('Escape')

  await button(page, 'Start The toll bridge').click()
  await expect(now).toContainText('Attack')
  await press('Enter')
  await photograph(page, 'walk-fight')
  await fightItOut()
  await now.getByRole('button', { name: 'End the fight…' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'End the fight' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await press('ControlOrMeta+3')
  await page.getByRole('checkbox', { name: /^The toll bridge/ }).check()
  await button(page, 'Read the whole plan').click()
  await page.locator('.side-pane').getByRole('button', { name: 'Reveal', exact: true }).click()
  await button(page, 'End the night…').click()
  await press('Enter')
  await button(page, 'Players’ recap').click()
  await expect(page.locator('.side-pane')).toContainText('paid by the miller')
  await photograph(page, 'walk-recap')
})
