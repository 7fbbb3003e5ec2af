import { database, orNothing } from './database'
import { FIRST_VIEW, useView } from './view'

let stopStoring = (): void => {}

/** Goes to where the GM last was in the campaign with this key, unless they move first, and remembers from then on. */
export async function loadView(key: string | null): Promise<void> {
  stopStoring()
  useView.setState(FIRST_VIEW)
  if (key === null) return
  const first = useView.getState()
  stopStoring = useView.subscribe((view) => void orNothing(() => database.views.put(view, key)))
  const last = await orNothing(() => database.views.get(key))
  if (last && useView.getState() === first) useView.setState(last)
}
