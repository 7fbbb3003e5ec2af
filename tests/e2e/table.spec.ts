import { historyEntry } from '../../src-shared/party/history'
import { person } from '../shared/party/world'
import { expect, expectAccessible, test } from './support'

const [ana, bo] = [person('Ana'), person('Bo')]
const harl = person('Harl', {}, { role: 'named', secret: true })

test('a party roll takes three inputs, and with real dice outlasts a restart and follows Undo', async ({
  app,
}) => {
  let page = await app.launch({ records: [ana, bo] })
  const drawer = () => page.getByRole('dialog', { name: 'Party roll: Awareness' })
  await page.keyboard.press('ControlOrMeta+3')
  // The page counts them: a click, a typed word, or any other key.
  const inputs = await page.evaluateHandle(() => {
    const seen: string[] = []
    addEventListener('pointerdown', () => seen.push('click'), true)
    addEventListener(
      'keydown',
      ({ key }) => {
        if (key.length > 1) seen.push(key)
        else if (seen.at(-1) !== 'word') seen.push('word')
      },
      true,
    )
    return seen
  })
  await page.getByRole('button', { name: 'Everyone roll Awareness' }).click()
  await page.keyboard.type('13')
  await expect(drawer().getByRole('row', { name: /^Bo/ })).toContainText('21%')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(drawer()).toContainText(/Awareness against 13: \d of 2/)
  expect(await inputs.jsonValue()).toEqual(['click', 'word', 'Enter'])

  await page.keyboard.press('ControlOrMeta+z')
  await expect(drawer().getByLabel('Difficulty')).toHaveValue('13')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  page = await app.restart()
  await drawer().getByLabel('Dice for Ana').fill('9 2')
  await page.keyboard.press('Enter')
  await page.keyboard.type('=13')
  await page.keyboard.press('Enter')
  await expect(drawer().getByRole('listitem')).toContainText([/Ana.*Special success/, /Bo.*Tie/])
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(drawer()).toBeHidden()

  await page.getByRole('combobox', { name: 'Everyone roll' }).fill('stea 16')
  await page.keyboard.press('Enter')
  await expect(
    page.getByRole('dialog', { name: 'Party roll: Stealth' }).getByLabel('Difficulty'),
  ).toHaveValue('16')
})

test('a party of eight fits a laptop’s screen', async ({ app }) => {
  const page = await app.launch({ records: [...'ABCDEFGH'].map((letter) => person(`${letter}ndromeda`)) })
  await page.setViewportSize({ width: 1366, height: 768 })
  await page.keyboard.press('ControlOrMeta+3')
  await expect(page.getByRole('columnheader').last()).toBeInViewport({ ratio: 0.95 })
  await expectAccessible(page)
})

test('a contest runs to its end by keyboard, and the display shows its track', async ({ app }) => {
  const page = await app.launch({ records: [ana, harl] })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: 'Add a contest' }).click()
  await page.keyboard.type('Chase')
  const card = page.getByRole('region', { name: 'Contest: Chase' })
  await card.getByRole('combobox', { name: 'Second side' }).fill('har')
  await page.keyboard.press('Enter')
  await expect(card).toContainText('50% Nobody leads 50%')
  await card.getByRole('button', { name: 'Roll' }).click()
  for (const standing of ['Ana leads by 3', 'Ana wins']) {
    await expect(page.getByLabel('Dice for Ana')).toBeFocused()
    await page.keyboard.type('10 1')
    await page.keyboard.press('Enter')
    await expect(card).toContainText(standing)
    await page.keyboard.press('Enter')
  }
  await expect(page.getByRole('dialog')).toBeHidden()
  await card.getByRole('button', { name: 'More for Chase' }).click()
  await page.getByRole('menuitem', { name: 'Show to the players' }).click()
  await expect(page.locator('.player-preview')).toContainText(/Chase.*Ana.*Someone.*Ana wins/)
  await expectAccessible(page)
})

test('an event stops the clock, a countdown runs out, and the tray takes 2d6+1', async ({ app }) => {
  const page = await app.launch({ records: [ana] })
  await page.keyboard.press('ControlOrMeta+3')
  await page.getByRole('button', { name: 'Add an event' }).click()
  await page.keyboard.type('The ferry leaves')
  const clock = page.getByRole('region', { name: 'Campaign clock' })
  await clock.getByRole('button', { name: '+8 h' }).click()
  await expect(clock.getByRole('alert')).toContainText('In 1 h: The ferry leaves.')
  await clock.getByRole('button', { name: 'Stop at the event' }).click()
  await expect(clock.getByRole('status')).toHaveText('Day 1, 09:00')
  await expect(page.getByLabel('Notices')).toContainText('Day 1, 09:00: The ferry leaves.')

  await page.getByRole('button', { name: 'Add a countdown' }).click()
  await page.keyboard.type('Alarm')
  await page.getByLabel('Segments of Alarm').fill('2')
  for (let filled = 0; filled < 2; filled++) await page.getByLabel('Fill a segment of Alarm').press('Enter')
  await expect(page.getByLabel('Notices')).toContainText('The countdown has run out: Alarm.')
  await expectAccessible(page)

  await page.keyboard.press('F2')
  const score = page.getByRole('textbox', { name: 'Score', exact: true })
  await expect(score).toBeFocused()
  await page.keyboard.type('2d6+1')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: '2d6 + 1' })).toContainText(/\d \+ \d \+ 1 = \d+/)
  await expect(score).toHaveValue('10')
})

test('of 5,000 lines of history, only those near the view are drawn', async ({ app }) => {
  const lines = Array.from({ length: 5000 }, (_, at) =>
    historyEntry(`line-${at}`, 'Ana', at, { about: 'other', text: `Deed ${at}.` }),
  )
  const page = await app.launch({ records: [ana, ...lines] })
  await page.getByRole('option', { name: /^Ana/ }).click()
  await page.getByRole('button', { name: 'Show all 5000' }).click()
  const list = page.getByRole('list', { name: 'History' })
  await list.scrollIntoViewIfNeeded()
  await expect(list).toContainText('Deed 4999.')
  await list.evaluate((box) => box.scrollTo(0, box.scrollHeight))
  await expect(list).toContainText('Deed 0.')
  expect(await list.getByRole('listitem').count()).toBeLessThan(100)
  await expectAccessible(page)
})
