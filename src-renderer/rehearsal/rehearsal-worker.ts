import { batchPlayer, type Batch } from '@shared/rehearsal/progress'

const play = batchPlayer()

self.onmessage = ({ data }: MessageEvent<Batch>) => self.postMessage(play(data))
