import type { PrintJob } from '@shared/print/job'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

type Paper = Pick<PrintJob, 'paper'>

const usesLetter = /-(US|CA|MX|PH)\b/.test(navigator.language)

/** The paper belongs to this machine's printer, not to a campaign. */
export const usePaper = create(
  persist<Paper>(() => ({ paper: usesLetter ? 'letter' : 'a4' }), { name: 'paper' }),
)
