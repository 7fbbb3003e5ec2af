// Rehearses the fight on standard input from cold, in a process of its own, as the app does in a fresh worker.
import { readFileSync } from 'node:fs'
import { Rehearsal } from '@shared/rehearsal/rehearsal'

const fight = structuredClone(JSON.parse(readFileSync(0, 'utf8')))
const began = performance.now()
const { meanRounds } = new Rehearsal(fight).play(10_000).report()
console.log(JSON.stringify({ meanRounds, ms: performance.now() - began }))
