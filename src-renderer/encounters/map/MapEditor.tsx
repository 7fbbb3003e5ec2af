import { boardForGm, pictureOfMap } from '@shared/board/board'
import { isDrawn } from '@shared/board/layout'
import type { Encounter } from '@shared/campaign/encounter'
import { PICTURE_TYPES } from '@shared/campaign/picture'
import { withRevealed } from '@shared/encounter/map/revealing'
import { findZone, type Zone, type ZoneMap } from '@shared/encounter/map/state'
import { fightFrom } from '@shared/fights/start-fight'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis, ImagePlus } from 'lucide-react'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { addPicture, type AddedPicture } from '../../pictures/add-picture'
import { useHandedPicture } from '../../pictures/use-handed-picture'
import { campaign, useCampaign } from '../../state/campaign'
import { commit } from '../../state/commit'
import { notify } from '../../state/notices'
import { Button } from '../../ui/Button'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { GmBoard } from './GmBoard'
import { MapLine } from './MapLine'
import { ZoneDrawer } from './ZoneDrawer'
import { ZoneList } from './ZoneList'

function mapMenu(map: ZoneMap, setMap: (map: ZoneMap | null) => void): MenuEntry[] {
  const undrawn = { ...map, pictureId: null, zones: map.zones.map((zone) => ({ ...zone, shape: null })) }
  return [
    {
      text: 'Reveal every zone',
      disabled: map.zones.every(({ revealed }) => revealed),
      run: () =>
        setMap(
          withRevealed(
            map,
            map.zones.map(({ id }) => id),
            true,
          ),
        ),
    },
    {
      text: map.pictureId === null ? 'Let the zones lay themselves out' : 'Remove the picture',
      disabled: !isDrawn(map),
      run: () => setMap(undrawn),
    },
    { text: 'Remove the map', danger: true, run: () => setMap(null) },
  ]
}

/** The builder's map, with everyone where they will start. */
export default function MapEditor({
  encounter,
  autoFocus,
}: {
  encounter: Encounter
  autoFocus: boolean
}): ReactNode {
  const { id, map } = encounter
  const chooser = useRef<HTMLInputElement>(null)
  const [drawingId, setDrawingId] = useState<string>()
  const drawing = findZone(map, drawingId)
  const others = useCampaign((reader) => reader.all('encounter')).filter((each) => each.map && each.id !== id)
  const board = useMemo(
    () =>
      encounter.map && boardForGm(fightFrom(encounter, campaign, 0), pictureOfMap(encounter.map, campaign)),
    [encounter],
  )
  const setMap = (changed: ZoneMap | null, field?: string): void =>
    void editorOf(encounter)('change the map', (draft) => (draft.map = changed), field)
  const drawNextOf = ({ zones }: ZoneMap): void => setDrawingId(zones.find(({ shape }) => !shape)?.id)

  const takePicture = ({ picture, records }: AddedPicture): void => {
    // Storing the picture takes a while.
    const latest = campaign.get('encounter', id)
    if (!latest?.map) return
    const pictured = { ...latest.map, pictureId: picture.id }
    commit('give the map a picture', { put: [...records, { ...latest, map: pictured }] })
    drawNextOf(pictured)
  }
  useHandedPicture(map && ((file) => addPicture(file)), takePicture)
  const takeShape = (shape: Zone['shape']): void => {
    if (!map) return
    const drawn = { ...map, zones: map.zones.map((zone) => (zone === drawing ? { ...zone, shape } : zone)) }
    setMap(drawn)
    drawNextOf(drawn)
  }

  return (
    <section className="card stack" aria-label="Map">
      <div className="row wrap">
        <h2 className="eyebrow">Map</h2>
        <span className="grow" />
        {others.length > 0 && (
          <MenuButton
            label="Use another encounter’s map"
            className="quiet small"
            entries={others.map((other) => ({ text: displayName(other), run: () => setMap(other.map) }))}
          >
            Use another encounter’s map
          </MenuButton>
        )}
        {map && (
          <>
            <Button small look="quiet" icon={ImagePlus} onClick={() => chooser.current?.click()}>
              {map.pictureId === null ? 'Draw over a picture' : 'Change the picture'}
            </Button>
            <MenuButton label="More for the map" className="quiet icon small" entries={mapMenu(map, setMap)}>
              <Ellipsis aria-hidden />
            </MenuButton>
          </>
        )}
        <input
          ref={chooser}
          hidden
          type="file"
          accept={Object.values(PICTURE_TYPES).join()}
          onChange={({ target }) => {
            const file = target.files?.[0]
            if (file) addPicture(file).then(takePicture, (error: Error) => notify(error.message, 'warning'))
            target.value = ''
          }}
        />
      </div>
      <MapLine map={map} autoFocus={autoFocus} onChange={setMap} />
      {drawing && (
        <p className="callout row" role="status">
          <span className="grow">
            Drag a rectangle around <b>{displayName(drawing)}</b>. The players see only what is inside a
            revealed zone.
          </span>
          <Button small keys="Esc" onClick={() => setDrawingId(undefined)}>
            Stop drawing
          </Button>
        </p>
      )}
      {map && board && (
        <div className="map-editor">
          <div className="map-field">
            <GmBoard
              board={board}
              overlay={
                drawing && (
                  <ZoneDrawer
                    key={drawing.id}
                    zone={drawing}
                    onDrawn={takeShape}
                    onCancel={() => setDrawingId(undefined)}
                  />
                )
              }
            />
          </div>
          <ZoneList map={map} onChange={setMap} onDraw={setDrawingId} />
        </div>
      )}
    </section>
  )
}
