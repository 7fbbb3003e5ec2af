import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newSheet, newWeapon } from '../../src-shared/rules/sheet'
import { expect, expectAccessible, test } from './support'

test('a rehearsal charts the odds, follows the roster, replays a run and can be stopped', async ({ app }) => {
  const ana = newCharacter('ana', { name: 'Ana', role: 'player' })
  const thug = newCharacter('thug', { name: 'Thug', role: 'extra' })
  const roster = [newRosterEntry(ana, 'party'), newRosterEntry(thug, 'foes')]
  const page = await app.launch({
    records: [ana, thug, newEncounter('alley', { name: 'The alley', roster })],
  })
  await page.getByRole('navigation').getByText('Encounters').click()
  await page.getByText('The alley').first().click()
  await page.getByRole('button', { name: /Rehearse/ }).click()

  const dialog = page.getByRole('dialog', { name: 'Rehearsal: The alley' })
  const status = dialog.getByRole('status')
  const partyWins = async () =>
    parseFloat(
      await dialog.getByRole('region', { name: 'Who wins' }).getByRole('definition').first().innerText(),
    )
  await dialog.getByLabel('Runs', { exact: true }).selectOption({ label: '1,000' })
  await expect(status).toHaveText('Played 1,000 times')
  const even = await partyWins()
  expect(Math.abs(even - 50)).toBeLessThan(5)
  await expect(dialog.getByRole('row', { name: /^Ana/ })).toContainText('±')
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'One Thug more' }).click()
  await expect.poll(partyWins).toBeLessThan(35)
  await expect(status).toHaveText('Played 1,000 times')
  await dialog.getByRole('radio', { name: 'The worst run' }).check()
  await expect(dialog.getByRole('region', { name: 'Replay' })).toContainText(
    /A win for Foes.*Party: Ana dead.*Round 1/,
  )

  await dialog.getByRole('button', { name: 'One Thug fewer' }).click()
  await dialog.getByRole('button', { name: 'One Thug fewer' }).click()
  await expect(dialog.getByRole('alert')).toContainText('at least two sides')
  await dialog.getByRole('button', { name: 'One Thug more' }).click()
  await expect(status).toHaveText('Played 1,000 times')
  expect(await partyWins()).toBe(even)

  await dialog.getByLabel('Runs', { exact: true }).selectOption({ label: '100,000' })
  await dialog.getByRole('button', { name: 'Stop' }).click()
  await expect(status).toContainText('Stopped after')
})

test('a line that is taken out and put back keeps its cover beside a plain one', async ({ app }) => {
  const ana = newCharacter('ana', { name: 'Ana', role: 'player' })
  const thug = newCharacter('thug', { name: 'Thug', role: 'extra' })
  const roster = [
    newRosterEntry(ana, 'party'),
    newRosterEntry(thug, 'foes', { hidden: true, alias: 'Shadow' }),
    newRosterEntry(thug, 'foes', { count: 4 }),
  ]
  const page = await app.launch({
    records: [ana, thug, newEncounter('alley', { name: 'The alley', roster })],
  })
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByText('The alley').first().click()
  await page.getByRole('button', { name: /Rehearse/ }).click()
  await page.getByRole('button', { name: 'One Thug fewer' }).first().click()
  await expect(page.locator('.rehearsal-entry .figures')).toHaveText(['1', '0', '4'])
  await page.getByRole('button', { name: 'One Thug more' }).first().click()
  await app.quit()
  expect(app.savedRecords().find(({ id }) => id === 'alley')).toMatchObject({ roster })
})

function alley() {
  const weapons = [
    newWeapon({ name: 'Sword', stun: { base: 'fixed', value: 15 }, wound: { base: 'fixed', value: 15 } }),
  ]
  const { traits } = newSheet()
  const ana = newCharacter('ana', {
    name: 'Ana',
    role: 'player',
    weapons,
    traits: { ...traits, Prowess: { score: 14, specialties: [] } },
  })
  const thug = newCharacter('thug', { name: 'Thug', role: 'extra' })
  const roster = [newRosterEntry(ana, 'party'), newRosterEntry(thug, 'foes')]
  return { records: [ana, thug, newEncounter('alley', { name: 'The alley', roster })] }
}

test('the forecast follows the roster, and Balance finds and applies the danger that is named', async ({
  app,
}) => {
  const page = await app.launch(alley())
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByText('The alley').first().click()
  const forecast = page.getByRole('region', { name: 'Forecast' })
  const plainWins = async () => Number(/plain >?(\d+)%/.exec(await forecast.innerText())?.[1])
  await expect.poll(plainWins).toBeGreaterThan(85)
  await expect(forecast).toContainText(/Chance to win.*shrewd.*A player character dies/)
  await page.getByLabel('How many of Thug').fill('5')
  await expect.poll(plainWins).toBeLessThan(70)
  await expect(forecast).toHaveAttribute('aria-busy', 'false')
  await expectAccessible(page)

  await forecast.getByRole('button', { name: 'Balance' }).click()
  const dialog = page.getByRole('dialog', { name: 'Balance: The alley' })
  await dialog.getByRole('button', { name: /^1 × Thug/ }).click()
  await expect(dialog.getByRole('button', { name: /^1 × Thug/ })).toHaveAttribute('aria-pressed', 'true')
  await expect(dialog.getByRole('status')).toContainText(/Nearest: \d+ × Thug/, { timeout: 90_000 })
  const count = /(\d+) ×/.exec(await dialog.getByRole('status').innerText())![1]!
  await dialog.getByRole('button', { name: 'Use it' }).click()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByLabel('How many of Thug')).toHaveValue(count)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('How many of Thug')).toHaveValue('1')
})

test('the workers end as the fight starts, and From here changes nothing in it', async ({ app }) => {
  const page = await app.launch(alley())
  await page.keyboard.press('ControlOrMeta+2')
  await page.getByText('The alley').first().click()
  await expect.poll(() => page.workers().length).toBeGreaterThan(0)
  await page.getByRole('button', { name: 'Start the fight' }).click()
  await expect.poll(() => page.workers().length).toBe(0)

  await page.getByRole('button', { name: 'From here' }).click()
  const drawer = page.getByRole('dialog', { name: 'From here' })
  await expect(drawer.getByRole('row', { name: /^Ana/ })).toContainText('%')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect.poll(() => page.workers().length).toBe(0)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('button', { name: 'Start the fight' })).toBeVisible()
})
