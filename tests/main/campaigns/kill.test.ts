import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { readCampaign } from '@shared/campaign/file/format'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { notesAfter, summarise } from './kill-model'
import { halfWritten, tornIn } from './kill-pictures'
import { Rig } from './rig'

const KILLS = Number(process.env.KILLS ?? 25)

async function buildVictim(outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src-shared') } },
    ssr: { noExternal: true },
    build: {
      ssr: 'tests/main/campaigns/kill-victim.ts',
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'victim.cjs' } },
    },
  })
  return join(outDir, 'victim.cjs')
}

test(
  `after each of ${KILLS} kills, every acknowledged change is there, and none twice`,
  { timeout: KILLS * 10_000 },
  async () => {
    const rig = new Rig([])
    const victim = await buildVictim(join(rig.folder, 'victim'))
    const moments = fc.sample(fc.noBias(fc.integer({ min: 0, max: 300 })), {
      numRuns: KILLS,
      seed: Number(process.env.FUZZ_SEED ?? 7),
    })
    let acknowledged = 0
    const kills = { inRewrite: 0, inOpening: 0, inPicture: 0, inMerge: 0 }
    const merges = new Set<string>()
    const pictures = new Set<string>()
    const folders = [join(rig.data, 'pictures'), join(rig.campaigns, 'Saga pictures')]

    for (const [index, moment] of moments.entries()) {
      const child = spawn(process.execPath, [victim, rig.data, rig.file], {
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      const exited = once(child, 'exit')
      const killIn = (ms: number) => setTimeout(() => child.kill('SIGKILL'), ms)
      let hasOpened = false
      let isMerging = false
      const leftBefore = halfWritten(folders)
      try {
        for await (const line of createInterface(child.stdout)) {
          const { starting, found, warnings, saved, picture, merging, merged } = JSON.parse(line)
          // One kill in five is aimed at the recovery from the one before.
          if (starting && index % 5 === 4) killIn(moment / 8)
          // Another is aimed at a merge, so that even a short run meets one.
          if (merging && index % 5 === 2) killIn(moment / 100)
          if (saved) acknowledged = saved
          if (picture) pictures.add(picture)
          if (merged) merges.add(merged)
          isMerging = merging ?? isMerging
          if (!found) continue
          expect(found.n).toBeGreaterThanOrEqual(acknowledged)
          expect({ found, warnings }).toEqual({ found: summarise(notesAfter(found.n)), warnings: [] })
          if (!hasOpened && index % 5 !== 2) killIn(moment)
          hasOpened = true
        }
      } finally {
        child.kill('SIGKILL')
      }
      expect(await exited).toEqual([null, 'SIGKILL'])

      if (isMerging) kills.inMerge++
      if (!hasOpened) kills.inOpening++
      else if (halfWritten([rig.campaigns]).length > 0) kills.inRewrite++
      if (halfWritten(folders).some((name) => !leftBefore.includes(name))) kills.inPicture++
      const inFile = summarise(readCampaign(rig.text).records.filter((record) => record.kind === 'note'))
      expect(inFile).toEqual(summarise(notesAfter(inFile.n)))
    }

    await rig.launch()
    const last = summarise(rig.desk.campaign()!.all('note'))
    expect(acknowledged).toBeGreaterThan(0)
    expect(last.n).toBeGreaterThanOrEqual(acknowledged)
    expect(last).toEqual(summarise(notesAfter(last.n)))
    expect(kills.inMerge).toBeGreaterThan(0)
    expect([...merges].filter((id) => !rig.desk.campaign()!.get('history', id))).toEqual([])
    expect(rig.desk.campaign()!.all('question')).toEqual([])
    expect(folders.flatMap(tornIn)).toEqual([])
    await rig.desk.pictures.settle()
    expect(pictures.size).toBeGreaterThan(0)
    for (const id of pictures) {
      const { file } = rig.desk.campaign()!.get('picture', id)!
      expect(folders.map((folder) => existsSync(join(folder, file)))).toEqual([true, true])
    }
    console.info(
      `${KILLS} kills, ${kills.inRewrite} in a rewrite, ${kills.inMerge} in a merge, ${kills.inPicture} in storing a picture and ${kills.inOpening} in opening: all ${acknowledged} acknowledged changes kept.`,
    )
  },
)
