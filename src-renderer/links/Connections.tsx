import { onDemand } from '../ui/on-demand'

/** A record's relations, links and backlinks, for its page. They bring the indexes, which the first frame can do without. */
export const Connections = onDemand(() => import('./ConnectionLists'), { soon: true })
