import type { Locator, Page } from '@playwright/test'
import { expect, expectAccessible, test } from './support'

async function pressOn(control: Locator): Promise<void> {
  await control.focus()
  await control.page().keyboard.press('Enter')
}

/** The page counts them: a click, a typed run of text, or any other key. */
const countInputs = (page: Page) =>
  page.evaluateHandle(() => {
    const seen: string[] = []
    addEventListener('pointerdown', () => seen.push('click'), true)
    addEventListener(
      'keydown',
      ({ key, ctrlKey, metaKey }) => {
        // eslint-disable-next-line no-restricted-syntax -- These keys are heard, not pressed.
        if (['Control', 'Meta', 'Shift'].includes(key)) return
        if (key.length > 1 || ctrlKey || metaKey) seen.push(key)
        else if (seen.at(-1) !== 'word') seen.push('word')
      },
      true,
    )
    return seen
  })

test('an evening is played from Start to End by keyboard, across a restart, and leaves two recaps', async ({
  app,
}) => {
  let page = await app.launch({ sample: true })
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const journal = () => page.getByRole('region', { name: 'Journal' })
  const pane = () => page.locator('.side-pane')
  await page.keyboard.press('ControlOrMeta+3')
  await pressOn(button('Start the night'))
  await pressOn(button('Everyone roll Awareness'))
  await expect(page.getByLabel('Difficulty')).toBeFocused()
  await page.keyboard.type('13')
  await page.keyboard.press('Enter')
  const keep = page.getByRole('button', { name: /^Keep all the dice/ })
  await expect(keep.or(page.getByText(/Awareness against 13: \d of 4/)).first()).toBeVisible()
  if (await keep.isVisible()) await pressOn(keep)
  await expect(journal()).toContainText('Awareness against 13.')
  await page.keyboard.press('Escape')

  await pressOn(button('Start Brawl on Herring Quay'))
  await page.getByLabel('Write in the log').focus()
  await page.keyboard.type('The crane swings')
  await page.keyboard.press('Enter')
  await page.keyboard.press('ControlOrMeta+j')
  await expect(page.getByLabel('Line for the journal')).toBeFocused()
  await page.keyboard.type('They owe [[Nan')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Shift+Enter')
  await expect(page.getByLabel('Write in the log')).toBeFocused()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()

  page = await app.restart()
  await pressOn(button('End…'))
  await expect(page.getByRole('dialog').getByRole('button', { name: 'End the fight' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('checkbox', { name: /^Cart tracks/ }).focus()
  await page.keyboard.press('Space')
  await expect(journal().getByRole('listitem')).toContainText([
    /Brawl on Herring Quay/,
    /They owe Nan Ødegård/,
    /The crane swings/,
  ])
  await pressOn(button('End the night…'))
  await page.keyboard.type('2')
  await page.keyboard.press('Tab')
  await page.keyboard.type('the quay')
  await expectAccessible(page)
  await page.keyboard.press('Enter')

  await pressOn(button('Your recap'))
  await expect(pane()).toContainText(
    /Awareness against 13.*The crane swings.*Everyone gained 2 Karma: the quay.*Not played/s,
  )
  await pressOn(button('Players’ recap'))
  await expect(pane()).toContainText(/They owe Nan Ødegård.*A fight of 1 round.*Everyone gained 2 Karma/s)
  await expect(pane()).not.toContainText(/Awareness|crane|Brawl/)
  await expect(page.getByLabel('Tonight’s plan').locator(':checked')).toHaveText('Night 3')
  await pressOn(button('Show the recap to the players'))
  await expect(page.locator('.player-preview')).toContainText('They owe Nan Ødegård')
})

test('a jotting takes three inputs and a reveal one, and the players’ page has the reveal', async ({
  app,
}) => {
  const page = await app.launch({ sample: true })
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const find = async (name: string) => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type(name)
    await expect(page.locator('.palette').getByRole('option').first()).toContainText(name)
    await page.keyboard.press('Enter')
  }
  await page.keyboard.press('ControlOrMeta+3')
  await button('Start the night').click()
  await page.keyboard.press('ControlOrMeta+4')
  await find('Gannet Reach')
  await button('Roll d6').click()
  await expect(page.locator('.md-actions').getByRole('status')).toContainText(/Heard on the tram \(d6: \d\)/)
  await find('The Tallymen')
  await expect(button('Reveal')).toBeVisible()

  const inputs = await countInputs(page)
  await page.keyboard.press('ControlOrMeta+j')
  await expect(page.getByLabel('Line for the journal')).toBeFocused()
  await page.keyboard.type('fog')
  await page.keyboard.press('Enter')
  await button('Reveal').click()
  await expect(button('Reveal')).toBeHidden()
  expect(await inputs.jsonValue()).toEqual(['j', 'word', 'Enter', 'click'])

  await page.getByRole('button', { name: 'Undo' }).click()
  await button('Reveal and show').click()
  await expect(page.locator('.player-preview')).toContainText('The bells have not been melted')
  await page.keyboard.press('F4')
  await button('Reveal the relation to Alderman Osric Pell').click()
  await page.keyboard.press('ControlOrMeta+3')
  const lines = page.getByRole('region', { name: 'Journal' }).getByRole('listitem')
  await expect(lines).toContainText([/owns/, /not been melted/, /fog/, /Heard on the tram/])
  await expect(lines).toHaveCount(4)
  await button('Edit this line').first().press('Enter')
  await page.getByLabel('The line’s words').fill('fog over [[Gannet Reach]]')
  await page.keyboard.press('Enter')
  await expect(lines.nth(2).getByRole('button', { name: 'Gannet Reach' })).toBeVisible()
  await expect(button('Edit this line')).toBeFocused()
  await button('What the players know').click()
  await expect(page.getByRole('dialog')).toContainText(/Night 2.*not been melted.*owns The Tallymen/s)
  await expectAccessible(page)
  const file = await app.saved(() => button('Export as Markdown').click())
  expect(file.bytes.toString()).toContain('- The bells have not been melted.')
})
