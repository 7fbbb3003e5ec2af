import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { version } from '../../package.json'
import { expect, pdfText, test, type App } from '../e2e/support'
import { run, withoutDisplay } from '../e2e/support/command'
import { ROOT } from '../e2e/support/session'

const DUELISTS = 'Name,Prowess,Weapons\nIlka,14,Sabre 12/14\nOrrin,11,Club 13/10\n'

/** A repository of the files as they now stand, with nothing installed or built. */
async function freshRepository(folder: string): Promise<string> {
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  })
  const files = listed.split('\0').filter((file) => file && existsSync(join(ROOT, file)))
  for (const file of files) cpSync(join(ROOT, file), join(folder, file))
  const git = (...words: string[]) => run('git', words, { cwd: folder })
  await git('init', '--quiet')
  await git('add', '.')
  await git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '-m',
    'Copy',
  )
  return `git+${pathToFileURL(folder).href}`
}

async function expectWorkingInstall(app: App, source: string): Promise<void> {
  const cwd = join(app.folder, 'elsewhere')
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{}')
  writeFileSync(join(cwd, 'duel.csv'), DUELISTS)
  await run('npm', ['install', '--no-audit', '--no-fund', source], { cwd })
  const bin = join(cwd, 'node_modules/.bin/tarafore-gm')
  const command = (line: string) => run(bin, line.split(' '), { cwd, env: withoutDisplay(app.env) })

  expect(await command('--version')).toContain(version)
  expect(await command('convert duel.csv --to text')).toContain('Sabre')
  expect(
    JSON.parse(await command('odds duel.csv --attacker Ilka --defender Orrin --json')).hit,
  ).toBeGreaterThan(0.5)
  expect(JSON.parse(await command('rehearse duel.csv --side Ilka --side Orrin --runs 50 --json')).runs).toBe(
    50,
  )
  await command('pdf duel.csv --out duel.pdf')
  expect(await pdfText(readFileSync(join(cwd, 'duel.pdf')))).toContain('Orrin')

  // The command finds Electron and starts the app, which hands the campaign to the window that is open.
  const page = await app.launch({ root: join(cwd, 'node_modules/tarafore-gm') })
  await run(bin, [app.writeCampaign([], 'Installed')], { cwd, env: app.env, timeout: 60_000 })
  await expect(page).toHaveTitle(/Installed/)
}

test('the tarball installs a working command', async ({ app }) => {
  await run('npm', ['pack', '--pack-destination', app.folder], { cwd: ROOT })
  await expectWorkingInstall(app, join(app.folder, `tarafore-gm-${version}.tgz`))
})

test('a git URL installs a working command', async ({ app }) => {
  await expectWorkingInstall(app, await freshRepository(join(app.folder, 'repository')))
})
