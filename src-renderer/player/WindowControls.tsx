import type { Output } from '@shared/ipc/contract'
import { MonitorOff, MonitorUp } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { bridge } from '../state/bridge'
import { Button } from '../ui/Button'
import { Select } from '../ui/fields'
import { openPlayerWindow, useShowing } from './showing'

type Screens = Output<'player:screens'>

export function WindowControls({ beforeOpening }: { beforeOpening: () => void }): ReactNode {
  const open = useShowing((showing) => showing.open)
  const [screens, setScreens] = useState<Screens>([])
  const [picked, setPicked] = useState<number | null>()
  const findScreens = (): void =>
    void bridge.call('player:screens', null).then((result) => result.ok && setScreens(result.value))
  useEffect(findScreens, [])

  // With one screen, filling it would cover the GM's own window.
  const suggested = screens.length > 1 ? (screens.at(-1)?.id ?? null) : null
  const screenId = picked === null || screens.some(({ id }) => id === picked) ? (picked ?? null) : suggested

  function pick(id: number | null): void {
    setPicked(id)
    if (open) void openPlayerWindow(id)
  }

  function toggle(): void {
    if (open) return void bridge.call('player:close', null)
    beforeOpening()
    void openPlayerWindow(screenId)
  }

  return (
    <div className="row">
      <Select
        label="Screen"
        className="grow"
        value={screenId}
        options={[
          [null, 'In a window'],
          ...screens.map(({ id, name }) => [id, `Full screen: ${name}`] as const),
        ]}
        onFocus={findScreens}
        onChange={pick}
      />
      <Button look={open ? undefined : 'primary'} icon={open ? MonitorOff : MonitorUp} onClick={toggle}>
        {open ? 'Close display' : 'Open display'}
      </Button>
    </div>
  )
}
