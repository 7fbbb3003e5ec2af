import type { Fight } from '@shared/encounter/fight'
import { Rehearsal } from '@shared/rehearsal/rehearsal'

export interface RehearsalJob {
  fight: Fight
  runs: number
}

const REPORT_EVERY_MS = 120

self.onmessage = ({ data: { fight, runs } }: MessageEvent<RehearsalJob>) => {
  const rehearsal = new Rehearsal(fight)
  while (rehearsal.runs < runs) {
    const reportAt = performance.now() + REPORT_EVERY_MS
    while (rehearsal.runs < runs && performance.now() < reportAt) rehearsal.play(1)
    self.postMessage(rehearsal.report())
  }
}
