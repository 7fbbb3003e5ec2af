import { lstatSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.mjs'

/**
 * Each tree's top folders, from the ground up. A folder imports only from lower floors, so there can be no cycle.
 * A tree's loose files are below all its folders.
 */
const FLOORS = {
  'src-shared': [
    ['rules'],
    ['notation', 'encounter'],
    ['campaign'],
    ['library', 'party', 'pictures', 'tray'],
    ['reference', 'notes', 'board'],
    ['fights', 'exchange', 'comparison'],
    ['night'],
    ['merge', 'player', 'rehearsal'],
    ['print'],
    ['sample', 'ipc'],
  ],
  'src-main': [
    ['files'],
    ['pictures'],
    ['campaigns', 'print'],
    ['handlers'],
    ['browser', 'electron'],
    ['cli'],
  ],
  'src-renderer': [
    ['host'],
    ['state'],
    ['ui'],
    ['fights', 'links', 'pictures', 'secrets', 'vitals', 'weapons'],
    ['editor', 'rehearsal'],
    [
      'campaigns',
      'characters',
      'dice',
      'encounters',
      'exchange',
      'notes',
      'player',
      'print',
      'reference',
      'settings',
      'table',
    ],
    ['shell'],
  ],
}

function zonesOf([tree, floors]) {
  const folders = floors.flat()
  for (const name of readdirSync(join(ROOT, tree)))
    if (lstatSync(join(ROOT, tree, name)).isDirectory() && !folders.includes(name))
      throw new Error(`Give ${tree}/${name} a floor in build/floors.mjs.`)

  const zone = (target, forbidden) => ({
    target: `${tree}/${target}`,
    from: forbidden.map((folder) => `${tree}/${folder}`),
    message: 'Import only from lower floors: see build/floors.mjs.',
  })
  const ofFolders = floors.flatMap((floor, level) =>
    floor.map((folder) =>
      zone(
        folder,
        floors
          .slice(level)
          .flat()
          .filter((other) => other !== folder),
      ),
    ),
  )
  return [zone('*.ts', folders), ...ofFolders].filter(({ from }) => from.length > 0)
}

/** For ESLint's `import-x/no-restricted-paths`, which counts imports of types too. */
export const FLOOR_ZONES = Object.entries(FLOORS).flatMap(zonesOf)
