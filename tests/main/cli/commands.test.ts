import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeCampaign } from '@shared/campaign/file/format'
import { newSettings } from '@shared/campaign/records'
import { fightFrom } from '@shared/fights/start-fight'
import { Rehearsal } from '@shared/rehearsal/rehearsal'
import { newWound } from '@shared/rules/injury'
import { afterAll, describe, expect, test } from 'vitest'
import { version } from '../../../package.json'
import { pdfText } from '../../e2e/support/pdf'
import { person, World } from '../../shared/party/world'
import { ambush } from '../../shared/rehearsal/cast'
import { BIN, fixture, tarafore } from './command'

const DUELISTS = fixture('duelists.txt')
const CLEAN = fixture('typed/clean.txt')
const folder = mkdtempSync(join(tmpdir(), 'tarafore-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name: string, content: string, size?: number) {
  writeFileSync(join(folder, name), content)
  if (size) truncateSync(join(folder, name), size)
  return join(folder, name)
}

test('--version and --help, also for one command', async () => {
  expect(await tarafore(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
  expect((await tarafore(['--help'])).stdout).toMatch(/convert.*pdf.*odds.*rehearse.*--browser/s)
  expect(await tarafore(['rehearse', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--runs N.*--seed N/s),
  })
})

describe('convert', () => {
  test.each(['csv', 'json', 'campaign'])('goes to %s and back', async (form) => {
    const direct = await tarafore(['convert', CLEAN, '--to', 'text'])
    const converted = await tarafore(['convert', CLEAN, '--to', form])
    expect(direct.stdout).toContain('Weapons: Rapier STR-1 point-impact using Swords')
    expect(await tarafore(['convert', '-', '--to', 'text'], converted.stdout)).toEqual({
      ...direct,
      code: 0,
      stderr: '',
    })
  })

  test('mid-fight, characters come with their wounds, and a campaign comes unchanged', async () => {
    const world = new World(person('Ada'), person('Bo'))
    world.start('Brawl', ['Ada'], ['Bo'])
    world.overrule('Brawl', 'f1', { wounds: [newWound('special')] })
    const kinds = ['settings', 'encounter', 'log', 'character'] as const
    const campaign = writeCampaign(kinds.flatMap((kind) => [...world.all(kind)]))
    const asJson = await tarafore(['convert', '-', '--to', 'json'], campaign)
    expect(JSON.parse(asJson.stdout).characters[0].vitals.wounds).toMatchObject([{ severity: 'special' }])
    expect((await tarafore(['convert', '-', '--to', 'campaign'], campaign)).stdout).toBe(campaign)
  })

  test('warnings go to standard error', async () => {
    const { code, stdout, stderr } = await tarafore(['convert', '-', '--to', 'text'], 'Al\nLikes cats\nSTR 9')
    expect([code, stdout.endsWith('> Likes cats\n')]).toEqual([0, true])
    expect(stderr).toMatch(/^Warning: Line 2, “Al”: .*kept in the notes\.\n$/)
  })

  const crowd = file('crowd.txt', Array.from({ length: 2000 }, (_, at) => `Guard ${at}\nSTR 12\n`).join('\n'))

  test('a long result is not cut off', async () => {
    expect(JSON.parse((await tarafore(['convert', crowd, '--to', 'json'])).stdout).characters).toHaveLength(
      2000,
    )
  })

  test('a reader that stops early is no failure', async () => {
    const child = spawn(process.execPath, [BIN, 'convert', crowd, '--to', 'json'])
    child.stdout.once('data', () => child.stdout.destroy())
    expect(await once(child, 'exit')).toEqual([0, null])
  })
})

describe('rehearse', () => {
  const counts = async (...args: string[]) =>
    JSON.parse((await tarafore(['rehearse', ...args, '--runs', '300', '--json'])).stdout)

  test('gives counts, the same for the same seed; a repeated name adds a copy', async () => {
    const fight = [
      DUELISTS,
      '--side',
      'Dame Ysolde',
      '--side',
      'Dock Thug, Dock Thug,dock thug',
      '--order',
      'phased',
    ]
    const result = await counts(...fight, '--seed', '7')
    expect(result.wins[0] + result.wins[1] + result.draws).toBe(result.runs)
    expect(result).toMatchObject({ runs: 300, fighters: { length: 4 }, meanRounds: expect.any(Number) })
    expect(await counts(...fight, '--seed', '7')).toEqual(result)
    expect((await counts(...fight, '--seed', '-8')).fighters).not.toEqual(result.fighters)
  })

  test('plays a prepared encounter in its own order, alike on any number of cores', async () => {
    const { encounter, campaign } = ambush(12, { order: 'phased' })
    const records = [newSettings('Test'), ...campaign.all('character'), encounter]
    const path = file('ambush.tarafore', writeCampaign(records))
    const alone = new Rehearsal(fightFrom(encounter, campaign, 1)).play(300).report()
    const result = await counts(path, '--encounter', 'ambush', '--cores', '1')
    expect(result).toMatchObject({ wins: alone.wins, rounds: alone.rounds })
    expect(await counts(path, '--encounter', 'ambush', '--cores', '3')).toEqual(result)
    expect(await counts(path, '--encounter', 'ambush', '--order', 'standard')).not.toEqual(result)
    expect(await counts(path, '--encounter', 'ambush', '--tactics', 'shrewd')).not.toEqual(result)
    expect((await tarafore(['rehearse', path, '--encounter', 'Crypt'])).stderr).toMatch(
      /No encounter.*Ambush/,
    )
  })

  test('takes a name with a comma in it', async () => {
    const path = file('commas.txt', 'Smith, John\nSTR 12\n\nSmith\nSTR 9')
    const { fighters } = await counts(path, '--side', 'Smith, John,Smith', '--side', 'Smith')
    expect(fighters.map(({ name }: { name: string }) => name)).toEqual(['Smith, John', 'Smith 1', 'Smith 2'])
  })

  test('says why a fight is a draw', async () => {
    const { stdout } = await tarafore(
      ['rehearse', '-', '--side', 'Rock', '--side', 'Rock'],
      'Rock\nArmor: 60',
    )
    expect(stdout).toMatch(/Draw: nobody left can harm a foe +100\.0%/)
  })

  test('does not say that fights end when they run to the limit', async () => {
    const rounds = async (armor: number) => {
      const args = ['rehearse', '-', '--side', 'Rock', '--side', 'Rock', '--runs', '20', '--seed', '1']
      return (await tarafore(args, `Rock\nArmor: ${armor}`)).stdout.match(/Rounds: .*/)![0]
    }
    expect(await rounds(0)).toMatch(/nine runs in ten end within \d\d?$/)
    expect(await rounds(13)).toBe('Rounds: 100.0 on average; more than one run in ten lasts the full 100')
  })
})

test(
  'pdf prints the sheets with no display, and the player edition keeps the notes back',
  { timeout: 120_000 },
  async () => {
    const out = join(folder, 'sheets.pdf')
    const args = ['pdf', '-', '--out', out, '--paper', 'letter', '--edition', 'player']
    expect(await tarafore(args, 'Zoë\nRole: player\nSkills: Falconry 13\nNotes: A traitor.')).toMatchObject({
      code: 0,
      stdout: '',
    })
    const text = await pdfText(readFileSync(out))
    expect(text).toContain('Falconry')
    expect(text).not.toContain('traitor')
  },
)

const DUEL = ['--attacker', 'Dame Ysolde', '--defender', 'Dock Thug']
const SIDES = ['--side', 'Dame Ysolde', '--side', 'Dock Thug']

test.each([
  [
    'two bad cells',
    ['convert', fixture('typed/two-bad-cells.csv'), '--to', 'text'],
    /Row 3, Strength.*Row 4, Awareness/s,
  ],
  ['a missing file', ['convert', join(folder, 'gone.txt'), '--to', 'text'], /no such file/],
  ['a folder', ['convert', folder, '--to', 'text'], /folder/],
  ['an empty file', ['convert', file('empty.txt', ''), '--to', 'text'], /empty/],
  ['a huge file', ['convert', file('huge.txt', 'Al', 60 * 2 ** 20), '--to', 'text'], /limit of 50 MB/],
  ['no file', ['convert', '--to', 'text'], /Name the FILE/],
  ['no form', ['convert', CLEAN], /--to is missing/],
  ['an unknown form', ['convert', CLEAN, '--to', 'xml'], /--to cannot be “xml”/],
  ['an unknown option', ['convert', CLEAN, '--constructor'], /no option “--constructor”/],
  ['an unknown command', ['convrt', CLEAN], /neither a campaign file nor a command/],
  ['an option with no value', ['odds', DUELISTS, '--attacker', '--json'], /--attacker needs a value/],
  [
    'an unknown name',
    ['odds', DUELISTS, '--attacker', 'Dock', '--defender', 'Dock'],
    /No character is called “Dock”\. Try “Dock Thug”/,
  ],
  [
    'namesakes',
    ['odds', file('twins.txt', 'Al\nSTR 9\n\nAl\nSTR 9'), '--attacker', 'Al', '--defender', 'Al'],
    /More than one/,
  ],
  ['an unknown weapon', ['odds', DUELISTS, ...DUEL, '--weapon', 'Axe'], /“Axe”.*“Sword”/],
  ['one side', ['rehearse', DUELISTS, '--side', 'Dock Thug'], /two sides/],
  ['an encounter and sides', ['rehearse', DUELISTS, ...SIDES, '--encounter', 'A'], /not both/],
  ['an encounter of no campaign', ['rehearse', DUELISTS, '--encounter', 'A'], /has no encounters/],
  ['no runs', ['rehearse', DUELISTS, ...SIDES, '--runs', '0'], /--runs takes a whole number from 1/],
  ['too many fighters', ['rehearse', DUELISTS, ...SIDES, '--side', 'Dock Thug,'.repeat(500)], /at most 500/],
  [
    'printing over the source',
    ['pdf', file('own.txt', 'Al'), '--out', join(folder, 'own.txt')],
    /file being read/,
  ],
  ['printing over a campaign', ['pdf', DUELISTS, '--out', file('mine.tarafore', '{}')], /is a campaign/],
  ['printing into no folder', ['pdf', DUELISTS, '--out', join(folder, 'no', 'a.pdf')], /no folder/],
  [
    'a weapon of the other form',
    [
      'odds',
      file('claw.txt', 'Al\nErupted Weapons: Claw STR+3'),
      '--attacker',
      'Al',
      '--defender',
      'Al',
      '--weapon',
      'claw',
    ],
    /Add --erupted attacker/,
  ],
])('%s gets one message, exit code 1 and no output', async (_, args, message) => {
  const { code, stdout, stderr } = await tarafore(args)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(message)
  expect(stderr).toMatch(/^tarafore-gm: .*\n(?: {2}Row .*\n)*$/)
})

test('pdf says that --out - is a file like any other', { timeout: 120_000 }, async () => {
  const { stdout, stderr } = await tarafore(['pdf', '-', '--out', '-'], 'Zoë\nSkills: Falconry 13', folder)
  expect([stdout, stderr]).toEqual(['', expect.stringContaining('a file named “-”')])
  expect(await pdfText(readFileSync(join(folder, '-')))).toContain('Falconry')
})
