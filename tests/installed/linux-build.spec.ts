import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from '../e2e/support'
import { run } from '../e2e/support/command'
import { doMainJob } from '../e2e/support/main-job'
import { ROOT } from '../e2e/support/session'

test.skip(process.platform !== 'linux', 'The Linux build runs only on Linux.')

test('the Linux build has its fuses set, and does the main job outside the checkout', async ({ app }) => {
  const dist = join(app.folder, 'dist')
  await run('npm', ['run', 'package', '--', '--linux', 'dir', `-c.directories.output=${dist}`], { cwd: ROOT })
  const unpacked = join(
    dist,
    readdirSync(dist).find((name) => name.endsWith('-unpacked'))!,
  )
  const executable = join(unpacked, 'tarafore-gm')
  expect(readFileSync(join(unpacked, 'resources/third-party-notices.txt'), 'utf8')).toContain('OFL-1.1')

  const wire = await getCurrentFuseWire(executable)
  const isOn = (fuse: Fuse) => String.fromCharCode(wire[fuse] as number) === '1'
  const off = [Fuse.RunAsNode, Fuse.EnableNodeOptionsEnvironmentVariable, Fuse.EnableNodeCliInspectArguments]
  expect(off.map(isOn)).toEqual([false, false, false])
  expect([Fuse.OnlyLoadAppFromAsar, Fuse.EnableEmbeddedAsarIntegrityValidation].map(isOn)).toEqual([
    true,
    true,
  ])

  // Playwright drives the main process through the inspector, so this throwaway copy gets it back.
  await flipFuses(executable, { version: FuseVersion.V1, [Fuse.EnableNodeCliInspectArguments]: true })
  await app.launch({ executable })
  expect(await app.electron.evaluate(({ app }) => app.getAppPath())).toBe(
    join(unpacked, 'resources/app.asar'),
  )
  await doMainJob(app)
})
