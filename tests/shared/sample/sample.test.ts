import { RecordSet } from '@shared/campaign/record-set'
import { recordSchema } from '@shared/campaign/records'
import { isGameWeapon, STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { plansIn } from '@shared/night/plan'
import { contestChance } from '@shared/party/contests'
import { linksIn } from '@shared/notes/links'
import { pageById } from '@shared/notes/pages'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { profileOf } from '@shared/rules/profile'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { describe, expect, it } from 'vitest'

const records = sampleCampaign()
const sample = new RecordSet(records)

describe('the sample campaign', () => {
  it('holds valid records, each with an id of its own', () => {
    for (const record of records) expect(recordSchema.parse(record)).toEqual(record)
    expect(new Set(records.map(({ id }) => id)).size).toBe(records.length)
  })

  it('opens with a standard brawl of four against six, and has a fight in each order', () => {
    const encounters = sample.all('encounter')
    const heads = (side: string) =>
      encounters[0]!.roster.reduce((sum, entry) => sum + (entry.sideId === side ? entry.count : 0), 0)
    expect([encounters[0]!.order, heads('party'), heads('foes')]).toEqual(['standard', 4, 6])
    expect(new Set(encounters.map(({ order }) => order)).size).toBe(3)
  })

  it('has a kaiju fight with two giants, someone about to erupt, a tank and three buildings', () => {
    const { roster, structures } = sample.all('encounter').at(-1)!
    const cast = roster.map((entry) => sample.get('character', entry.characterId)!)
    expect(cast.filter((each) => profileOf(each, false, DEFAULT_RULES).giant)).toHaveLength(2)
    expect(cast.filter((each) => each.erupted)).toHaveLength(1)
    expect(cast.filter((each) => each.nature === 'vehicle')).toHaveLength(1)
    expect(structures).toHaveLength(3)
  })

  it('has a finished night with a reveal and both recaps, the next one’s plan, and a contest under way', () => {
    const { gmId, playersId } = sample.all('night')[0]!.recaps!
    expect(sample.get('note', gmId)!.body).toMatch(/her brother.*chalk mark.*1 Karma/s)
    expect(sample.get('note', playersId)!.body).toMatch(/sixth bell.*Met.*chalk mark.*1 Karma/s)
    expect(sample.get('note', playersId)!.body).not.toContain('brother')
    expect(plansIn(sample).fresh.map(({ name }) => name)).toEqual(['Night Two: The Sixth Bell'])
    expect(contestChance(sample, sample.all('contest')[0]!)).toBeGreaterThan(0.5)
  })

  it('links only to what it holds, by id, so that renaming breaks nothing', () => {
    const links = sample.all('note').flatMap(({ body }) => linksIn(body))
    expect(links.length).toBeGreaterThan(10)
    expect(links.filter(({ id }) => !pageById(sample, id))).toEqual([])
  })
})

describe('the standard armory', () => {
  it('is a valid record', () => {
    expect(recordSchema.parse(STANDARD_ARMOURY)).toEqual(STANDARD_ARMOURY)
  })

  it('calls only the knife and the sword the game’s own, and only while unchanged', () => {
    const own = STANDARD_ARMOURY.weapons.filter(isGameWeapon)
    expect(own.map(({ name }) => name)).toEqual(['Knife', 'Sword'])
    expect(isGameWeapon({ ...own[0]!, wound: { base: 'fixed', value: 11 } })).toBe(false)
  })
})
