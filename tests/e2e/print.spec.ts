import { newCharacter, type Character } from '../../src-shared/campaign/character'
import { newEncounter, newRosterEntry } from '../../src-shared/campaign/encounter'
import { newNote } from '../../src-shared/campaign/note'
import { newSettings } from '../../src-shared/campaign/records'
import { RULE_KEYS } from '../../src-shared/reference/settings'
import { DEFAULT_RULES } from '../../src-shared/rules/house-rules'
import { newSheet, newWeapon } from '../../src-shared/rules/sheet'
import { newVitals } from '../../src-shared/rules/vitals'
import { sampleCampaign } from '../../src-shared/sample/sample-campaign'
import { altered } from '../fixtures/altered-rules'
import { PIXEL, SecretFight, SECRETS } from '../fixtures/secret-fight'
import { expect, expectAccessible, pdfPages, pdfText, test, type App } from './support'
import { GUARD } from './support/cast'
import { collisionsIn, pdfLayout } from './support/pdf-layout'

const hero = (fields: Partial<Character>) => newCharacter('hero', { role: 'player', ...fields })
const unspaced = (text: string) => text.replace(/\s/g, '')

async function openPrint({ page }: App, ...options: string[]) {
  await page.keyboard.press('ControlOrMeta+p')
  const dialog = page.getByRole('dialog', { name: 'Print' })
  for (const name of options) await dialog.getByRole('radio', { name, exact: true }).check()
  return dialog
}

const save = (app: App) => app.saved(() => app.page.getByRole('button', { name: 'Save PDF' }).click())

async function print(app: App, ...options: string[]) {
  await openPrint(app, ...options)
  return save(app)
}

test('P1: the first PDF after launch has every script in bundled fonts, and its portrait', async ({
  app,
}) => {
  const name = 'Łucja Dvořák, Ярослав, 李雪'
  const description = 'baffled officer 1234567890 ≥ ♪ ليلى'
  await app.launch({
    records: [
      hero({ name, description, portraitId: 'face' }),
      { kind: 'portrait', id: 'face', dataUrl: PIXEL },
    ],
  })
  const { bytes, name: fileName } = await print(app)
  const { fonts, pictures, title } = await pdfLayout(bytes)
  // Arabic is stored as it is drawn: in joined forms, from the left.
  const text = unspaced((await pdfText(bytes)).normalize('NFKC'))
  for (const part of [name, 'baffled officer 1234567890', ...'ليى≥♪']) expect(text).toContain(unspaced(part))
  expect(text).not.toContain('\0')
  expect(fonts.length).toBeGreaterThan(4)
  expect(
    fonts.filter((font) => !/\+(Alegreya|SourceSans3|Vazirmatn|NotoSans(SC|Symbols|Math))/.test(font)),
  ).toEqual([])
  expect(pictures).toBeGreaterThan(0)
  expect([title, fileName]).toEqual([name, `${name}.pdf`])
})

test('P2: a huge sheet keeps its last line, with nothing overlapping and no blank page', async ({ app }) => {
  const long = 'Abcdefghiw'.repeat(8)
  const specialties = [{ name: long, offset: 1, specialties: [] }]
  const skills = Array.from({ length: 60 }, (_, index) => ({
    name: `Skill${index}x`,
    score: 12,
    specialties: index ? [] : specialties,
  }))
  const notes = `${long} ${Array.from({ length: 3000 }, (_, index) => `word${index}`).join(' ')}\nThe last line.`
  const traits = { ...newSheet().traits, Rogue: { score: 10, specialties } }
  await app.launch({
    records: [hero({ name: long, traits, skills, notes, weapons: [newWeapon({ name: long })] })],
  })

  for (const [paper, height] of [
    ['A4', 842],
    ['Letter', 792],
  ] as const) {
    const { bytes } = await print(app, paper)
    const [layout, pages] = [await pdfLayout(bytes), await pdfPages(bytes)]
    const text = pages.join(' ')
    expect(Math.abs(layout.pages[0]!.height - height)).toBeLessThan(2)
    expect(collisionsIn(layout)).toEqual([])
    expect(pages.filter((page) => !/Skill|word|last line/.test(page))).toEqual([])
    expect([text.match(/Skill\d+x/g)?.length, text.match(/word\d+/g)?.length]).toEqual([60, 3000])
    // However long the name in a page's head, it leaves room for the edition.
    expect(pages.filter((page) => !/Abcdefghiw.*GM edition/s.test(page))).toEqual([])
    // Below the heads: the name, two specialties, the weapon, the score that it takes by its name, and the notes.
    const bodies = pages.map((page) => page.replace(/Player character.*?GM edition/s, ''))
    expect(unspaced(bodies.join('')).match(new RegExp(long, 'g'))).toHaveLength(6)
    expect(pages.at(-1)).toContain('The last line.')
  }
})

test('P3: every field of a kaiju, in both forms, is in the GM edition', async ({ app }) => {
  const markers: string[] = []
  const mark = () => markers[markers.push(`Mark${markers.length}x`) - 1]!
  let lastScore = 100
  const score = () => Number(markers[markers.push(String(++lastScore)) - 1])
  const rated = () => ({
    score: score(),
    specialties: [{ name: mark(), offset: 0, specialties: [{ name: mark(), offset: 0, specialties: [] }] }],
  })
  const form = () => ({
    traits: {
      Prowess: rated(),
      Strength: rated(),
      Athletics: rated(),
      Awareness: rated(),
      Willpower: rated(),
      Rogue: rated(),
    },
    weapons: [
      newWeapon({
        name: mark(),
        stun: { base: 'fixed', value: score() },
        wound: { base: 'fixed', value: score() },
        shots: score(),
      }),
    ],
    armor: { body: score(), head: score() },
  })
  const conditions = [{ name: mark(), modifier: score(), affects: 'everything' as const, endsIn: null }]
  const kaiju = hero({
    ...form(),
    erupted: form(),
    name: mark(),
    nature: 'kaiju',
    manifestation: 'summoned',
    speed: score(),
    skills: [{ name: mark(), ...rated() }],
    powers: [{ name: mark(), cost: score(), text: mark() }],
    tags: [mark(), mark()],
    description: mark(),
    notes: mark(),
    vitals: newVitals({ conditions, primal: score(), celestial: score(), karma: score() }),
  })
  await app.launch({ records: [newSettings(mark()), kaiju] })
  const { bytes } = await print(app)
  const text = await pdfText(bytes)
  expect(
    [...markers, 'summoned', 'Small form', 'Erupted form'].filter((marker) => !text.includes(marker)),
  ).toEqual([])
  expect(collisionsIn(await pdfLayout(bytes))).toEqual([])
})

test('P4: from the dark theme the page is white, markup prints as typed, and a failure says why', async ({
  app,
}) => {
  const page = await app.launch({ records: [hero({ name: '<b>Bold</b> & Co' })] })
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  const dialog = await openPrint(app)
  const canvas = dialog.getByRole('img', { name: 'Page 1 of 1' }).locator('canvas')
  const whiteShare = await canvas.evaluate((drawn: HTMLCanvasElement) => {
    const { data } = drawn.getContext('2d')!.getImageData(0, 0, drawn.width, drawn.height)
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length / (data.length / 4)
  })
  expect(whiteShare).toBeGreaterThan(0.8)
  expect(whiteShare).toBeLessThan(0.99)
  await expectAccessible(page)
  const text = await pdfText((await save(app)).bytes)
  expect(text).toContain('<b>Bold</b> & Co')
  expect(text).not.toMatch(/Save PDF|Cancel|Undo/)

  await app.quit()
  await app.launch({ file: app.writeCampaign([newNote('plot')], 'Another') })
  await app.page.locator('.shell').waitFor()
  const refusing = await openPrint(app, 'Game-night pack')
  await refusing.getByRole('button', { name: 'All notes' }).click()
  await refusing.getByRole('radio', { name: 'Player' }).check()
  await refusing.getByRole('button', { name: 'Save PDF' }).click()
  await expect(refusing.getByRole('alert')).toContainText('notes that are neither handouts nor known')
})

test('a pack’s contents and bookmarks lead to the right pages, and the one-page sheets take one page', async ({
  app,
}) => {
  await app.launch({ sample: true })
  const dialog = await openPrint(app, 'Game-night pack', 'Letter')
  await dialog.getByRole('checkbox', { name: 'Night Two' }).check()
  await dialog.getByRole('checkbox', { name: 'The Dredger Comes Ashore' }).check()
  const { bytes } = await save(app)
  const [layout, pages] = [await pdfLayout(bytes), await pdfPages(bytes)]
  expect(layout.bookmarks.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['The Dredger Comes Ashore', 'Juno Takeda']),
  )
  for (const { title, page } of layout.bookmarks) {
    expect(unspaced(pages[0]!)).toContain(unspaced(title) + page)
    expect(pages[page - 1]).toContain(`GM edition ${title}`)
    expect(pages[page - 1]).toContain(`Page ${page} of ${pages.length}`)
  }
  expect(collisionsIn(layout)).toEqual([])
  // Old Electrons cannot write tags.
  const canTag =
    app.host === 'browser' || (await app.electron.evaluate(() => parseInt(process.versions.electron))) >= 29
  if (canTag) expect(layout.tagged).toBe(true)

  for (const document of ['Blank sheet', 'Rules reference', 'Cards']) {
    const single = await pdfLayout((await print(app, document)).bytes)
    expect([document, single.pages.length, ...collisionsIn(single)]).toEqual([document, 1])
  }
})

test('X1: a player PDF holds no secret in its text, its metadata or its file name', async ({ app }) => {
  const game = new SecretFight()
  for (let gesture = 0; gesture < 8; gesture++) game.step()
  await app.launch({ records: game.records })
  for (const [document, ...lists] of [
    ['Game-night pack', 'All notes', 'All encounters'],
    ['Character sheets', 'All characters'],
  ]) {
    const dialog = await openPrint(app, document!)
    for (const name of lists) await dialog.getByRole('button', { name }).click()
    await dialog.getByRole('radio', { name: 'Player' }).check()
    if (document === 'Character sheets') {
      await expect(
        dialog.getByText(
          'Nightjar is hidden, and left out. Sapper is hidden, and left out. Voss prints as Masked Man.',
        ),
      ).toBeVisible()
    }
    const { bytes, name } = await save(app)
    const [{ title, bookmarks }, text] = [await pdfLayout(bytes), await pdfText(bytes)]
    expect(text).toContain('Masked Man')
    expect(JSON.stringify([name, title, bookmarks, text])).not.toMatch(SECRETS)
  }
})

test('each page of an encounter names it, and a short one has only one', async ({ app }) => {
  const encounters = [3, 60].map((count) =>
    newEncounter(`rout${count}`, {
      name: `Rout of ${count}`,
      roster: [newRosterEntry(GUARD, 'foes', { count })],
    }),
  )
  await app.launch({ records: [GUARD, ...encounters] })
  const heads = []
  for (const { name } of encounters) {
    const dialog = await openPrint(app, 'Encounter sheet')
    await dialog.getByRole('combobox', { name: 'Encounter' }).selectOption({ label: name })
    const { bytes } = await save(app)
    heads.push((await pdfPages(bytes)).map((text) => /Rout of (\d+) · /.exec(text)?.[1]))
  }
  expect(heads).toEqual([['3'], ['60', '60']])
})

test('each page of a long character sheet names its owner', async ({ app }) => {
  await app.launch({ records: [hero({ name: 'Odile', description: 'A long story.\n'.repeat(50) })] })
  const pages = await pdfPages((await print(app)).bytes)
  expect(pages.map((text) => text.includes('Odile · '))).toEqual([true, true])
})

test('each page of a long note names it and its edition', async ({ app }) => {
  const note = newNote('plot', { name: 'The plot', body: 'It thickens.\n\n'.repeat(50) })
  await app.launch({ records: [note] })
  const dialog = await openPrint(app, 'Game-night pack')
  await dialog.getByRole('checkbox', { name: 'The plot' }).check()
  const pages = (await pdfPages((await save(app)).bytes)).filter((text) => text.includes('It thickens'))
  expect(pages.map((text) => /The plot · .*GM edition/.test(text))).toEqual([true, true])
})

test('a long specialty is not broken in mid-word', async ({ app }) => {
  const { traits } = newSheet()
  traits.Athletics.specialties = [{ name: 'Mountaineering', offset: 4, specialties: [] }]
  await app.launch({ records: [hero({ name: 'Odile', traits })] })
  expect(await pdfText((await print(app)).bytes)).toContain('Mountaineering')
})

test('the reference stays on one page of Letter with every setting changed', async ({ app }) => {
  const rules = RULE_KEYS.reduce((all, key) => ({ ...all, [key]: altered(key)[key] }), DEFAULT_RULES)
  await app.launch({ records: [{ ...newSettings('All changed'), rules }] })
  const pages = await pdfPages((await print(app, 'Rules reference', 'Letter')).bytes)
  expect(pages).toEqual([expect.stringContaining('Wounds survive a change of form: off')])
})

test('the sample kaiju’s sheet stays on one page of Letter with a portrait', async ({ app }) => {
  const juno = sampleCampaign().find(({ id }) => id === 'sample-juno-takeda') as Character
  await app.launch({
    records: [
      { ...juno, portraitId: 'face' },
      { kind: 'portrait', id: 'face', dataUrl: PIXEL },
    ],
  })
  const { bytes } = await print(app, 'Letter')
  expect(await pdfPages(bytes)).toHaveLength(1)
})

test('a tall picture shares one page with a handout’s text, and no page of a pack is unheaded', async ({
  app,
}) => {
  const tall =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAACCAAAAAC86un7AAAADElEQVR4nGNoYNgAAAI0ATHv9bd8AAAAAElFTkSuQmCC'
  const bodies = [
    'North is up.',
    'North is up.\nOne square is ten feet.',
    '## Key\n' + '- A door\n'.repeat(5),
    '門'.repeat(200),
    // The second of these takes two pages.
    ...[5, 7].map((lines) => 'BY ORDER OF THE WARDEN NO MAN OR WOMAN MAY COME DOWN T\n\n'.repeat(lines)),
  ]
  const handouts = bodies.map((body, at) =>
    newNote(`h${at}`, { name: `Map ${at}`, category: 'handout', portraitId: 'tall', body }),
  )
  const places = [
    newNote('p0', { name: 'Place 0', category: 'place', body: 'It rains.\n\n'.repeat(8) }),
    newNote('p1', {
      name: 'Place 1',
      category: 'place',
      portraitId: 'tall',
      body: 'The quay is wet. '.repeat(40),
    }),
  ]
  await app.launch({ records: [...handouts, ...places, { kind: 'portrait', id: 'tall', dataUrl: tall }] })
  const dialog = await openPrint(app, 'Game-night pack', 'Letter')
  await dialog.getByRole('button', { name: 'All notes' }).click()
  const { bytes } = await save(app)
  const [, ...pages] = await pdfPages(bytes)
  expect(pages.map((text) => /GM edition/.test(text))).toEqual(Array(9).fill(true))
  const captions = (await pdfLayout(bytes)).pages.flatMap(({ boxes }) =>
    boxes.filter(({ text }) => text.startsWith('North')),
  )
  expect(captions).toHaveLength(2)
  expect(captions[1]!.bottom).toBeCloseTo(captions[0]!.bottom)
})
