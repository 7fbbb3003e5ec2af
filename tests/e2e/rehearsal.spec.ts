import { newCharacter } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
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
