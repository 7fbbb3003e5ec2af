import type { Archetype, Genre } from '../../campaign/archetype'
import type { Outline } from '../outline'
import { defineArchetypes } from './define'

const BUILDS = {
  ordinary: [8, 10, 9, 10, 10, 9],
  strong: [10, 13, 11, 9, 10, 8],
  nimble: [9, 9, 12, 11, 9, 11],
  watchful: [8, 9, 9, 13, 10, 11],
  learned: [7, 8, 8, 12, 12, 9],
  forceful: [8, 9, 8, 11, 13, 11],
  sly: [8, 8, 10, 12, 10, 13],
  small: [6, 5, 10, 10, 7, 10],
} satisfies Record<string, Outline['traits']>

const ALL: Genre[] = ['fantasy', 'western', 'modern', 'kaiju']
const PAST: Genre[] = ['fantasy', 'western']
const LATER: Genre[] = ['western', 'modern', 'kaiju']
const TODAY: Genre[] = ['modern', 'kaiju']

/** `words` are the name, then what else GMs call them. The first of `skills` is their living. */
type Trade = [words: string, genres: Genre[], build: keyof typeof BUILDS, skills: string, description: string]

// prettier-ignore
const TRADES: Trade[] = [
  ['Civilian, bystander, citizen, passer-by, pedestrian, onlooker, witness, person, man, woman, local, neighbour, neighbor, npc', LATER, 'ordinary', 'Local Knowledge', 'Was only on the way home.'],
  ['Villager, commoner, townsperson, townsfolk, townsman, peasant, serf, civilian, bystander, citizen, person, man, woman, local, npc', ['fantasy'], 'ordinary', 'Local Knowledge, Gossip', 'Has never been past the next market town.'],
  ['Bartender, barkeep, barkeeper, barman, barmaid, publican, tapster, saloon keeper, tavern keeper', ALL, 'watchful', 'Bartending, Gossip', 'Wipes the same glass, and misses nothing.'],
  ['Dock Worker, docker, dockhand, longshoreman, stevedore, porter', ALL, 'strong', 'Cargo Handling, Streetwise', 'Knows what is in every crate.'],
  ['Labourer, laborer, worker, workman, builder, construction worker, factory worker, mason, carpenter', ALL, 'strong', 'Building, Climbing', 'Is paid by the day, and feels each one.'],
  ['Shopkeeper, storekeeper, grocer, vendor, pedlar, peddler, stallholder, cashier, shop assistant', ALL, 'watchful', 'Haggling, Appraisal', 'Gives no credit, except to everyone.'],
  ['Farmer, farmhand, shepherd, herder, homesteader, settler', ALL, 'strong', 'Farming, Animal Handling', 'Expects the weather to turn.'],
  ['Sailor, seaman, deckhand, mariner, ferryman, boatman', ALL, 'nimble', 'Sailing, Swimming', 'Walks as if the street were rolling.'],
  ['Fisher, fisherman, fisherwoman, fishwife, angler', ALL, 'strong', 'Fishing, Sailing', 'Was up hours before you.'],
  ['Cook, chef, baker, butcher', ALL, 'ordinary', 'Cooking, Haggling', 'Rules one hot room absolutely.'],
  ['Servant, maid, butler, valet, footman, housekeeper, cleaner, janitor', ALL, 'watchful', 'Housekeeping, Gossip', 'Is in the room, though nobody remembers it.'],
  ['Priest, priestess, preacher, cleric, monk, nun, pastor, minister, vicar, acolyte', ALL, 'forceful', 'Religion, Persuasion', 'Has heard worse, and recently.'],
  ['Entertainer, musician, singer, dancer, actor, actress, performer, minstrel, bard, busker, piano player', ALL, 'nimble', 'Performing, Persuasion', 'Is counting the house.'],
  ['Beggar, vagrant, drifter, tramp, drunk, drunkard, refugee', ALL, 'sly', 'Streetwise, Persuasion', 'Sees everyone, and is seen by nobody.'],
  ['Child, children, kid, boy, girl, urchin, orphan', ALL, 'small', 'Hiding', 'Should not be here.'],
  ['Clerk, scribe, secretary, receptionist, office worker, bureaucrat, accountant, bookkeeper', ALL, 'learned', 'Paperwork, Law', 'Will need that in writing.'],
  ['Official, mayor, politician, councillor, governor, reeve, diplomat, senator', ALL, 'forceful', 'Politics, Persuasion', 'Shares your concern.'],
  ['Scholar, sage, librarian, professor, historian, archivist', ALL, 'learned', 'Research, History', 'Knows the answer to a slightly different question.'],
  ['Hunter, trapper, poacher, woodsman, forester, gamekeeper', ALL, 'nimble', 'Tracking, Woodcraft', 'Is uneasy under a roof.'],
  ['Fence, smuggler, informant, snitch, con artist, con man, swindler', ALL, 'sly', 'Streetwise, Appraisal', 'Never asks where it came from.'],
  ['Courier, messenger, herald, postman, mail carrier', ALL, 'nimble', 'Navigation, Local Knowledge', 'Is already late for the next one.'],
  ['Merchant, trader, moneylender, guildmaster', PAST, 'forceful', 'Haggling, Appraisal', 'Has priced your boots.'],
  ['Blacksmith, smith, farrier, armorer, armourer, gunsmith', PAST, 'strong', 'Smithing, Haggling', 'Shouts, from habit.'],
  ['Stable Hand, stableboy, groom, ostler, wrangler', PAST, 'nimble', 'Animal Handling, Riding', 'Judges people by their horses.'],
  ['Carter, teamster, wagoner, coachman, stagecoach driver, driver', PAST, 'strong', 'Driving, Animal Handling', 'Knows every rut between here and the coast.'],
  ['Miner, prospector, quarryman', PAST, 'strong', 'Mining, Appraisal', 'Is one good day from being rich.'],
  ['Undertaker, gravedigger, sexton, mortician', PAST, 'watchful', 'Undertaking, Gossip', 'Has your measure.'],
  ['Noble, nobleman, noblewoman, lord, lady, aristocrat, courtier, baron', ['fantasy'], 'forceful', 'Etiquette, Riding', 'Has never opened a door.'],
  ['Healer, herbalist, apothecary, midwife, physician, doctor, alchemist', ['fantasy'], 'learned', 'Herbs, First Aid', 'Smells of camphor and smoke.'],
  ['Rancher, cattleman, cattle baron, landowner', ['western'], 'forceful', 'Ranching, Riding', 'Owns everything that you can see from here.'],
  ['Telegrapher, telegraph operator, station agent, stationmaster, conductor', ['western'], 'watchful', 'Telegraphy, Gossip', 'Gets the news first.'],
  ['Reporter, journalist, newspaperman, editor, correspondent, news anchor, photographer, cameraman', LATER, 'watchful', 'Investigation, Persuasion', 'Would like to check the spelling of your name.'],
  ['Teacher, schoolteacher, schoolmarm, tutor', LATER, 'learned', 'Teaching, History', 'Can wait until everyone is quiet.'],
  ['Lawyer, attorney, judge, prosecutor, solicitor', LATER, 'forceful', 'Law, Persuasion', 'Advises you not to answer that.'],
  ['Banker, executive, businessman, businesswoman, manager, tycoon, ceo, bank teller', LATER, 'forceful', 'Finance, Haggling', 'Can give you five minutes.'],
  ['Waiter, waitress, server, barista', LATER, 'nimble', 'Waiting Tables, Gossip', 'Has overheard both halves of it.'],
  ['Doctor, physician, surgeon, vet, coroner', TODAY, 'learned', 'Medicine, First Aid', 'Has been awake since yesterday.'],
  ['Nurse, orderly, carer', TODAY, 'watchful', 'First Aid, Medicine', 'Really runs the place.'],
  ['Firefighter, fireman, rescue worker, rescuer', TODAY, 'strong', 'Firefighting, First Aid', 'Has already found the exits.'],
  ['Driver, taxi driver, cab driver, cabbie, trucker, truck driver, bus driver, chauffeur', TODAY, 'ordinary', 'Driving, Local Knowledge', 'Knows a quicker way.'],
  ['Mechanic, engineer, technician, electrician, plumber', TODAY, 'ordinary', 'Mechanics, Electronics', 'Wants to know who did this to it.'],
  ['Scientist, researcher, chemist, biologist, physicist, lab assistant', TODAY, 'learned', 'Science, Research', 'Would need more data.'],
  ['Pilot, helicopter pilot, aviator', TODAY, 'watchful', 'Piloting, Navigation', 'Sounds bored in any emergency.'],
  ['Student, teenager, teen, intern', TODAY, 'nimble', 'Studying, Computers', 'Is filming this.'],
  ['Security Guard, guard, night watchman, watchman, doorman, bouncer', TODAY, 'strong', 'Security, Intimidation', 'Is not paid enough for this.'],
  ['Tourist, traveller, traveler, commuter, passenger', TODAY, 'ordinary', 'Photography', 'Is holding the map upside down.'],
  ['Evacuee, survivor', ['kaiju'], 'ordinary', 'Scavenging, Local Knowledge', 'Carries the one thing that there was time to take.'],
  ['Monster Chaser, kaiju chaser, kaiju fan, spotter', ['kaiju'], 'nimble', 'Kaiju Lore, Driving', 'Is driving toward it.'],
]

const LIVING = 13
const SECOND_SKILL = 10

export const EVERYDAY_WORDS: readonly string[][] = TRADES.map(([words]) => words.split(', '))

/** People who live by something other than fighting, in each genre that has them. */
export const EVERYDAY: readonly Archetype[] = TRADES.flatMap(
  ([words, genres, build, skills, description]) => {
    const [name = ''] = words.split(', ')
    const scores = skills
      .split(', ')
      .map((skill, place) => [skill, place === 0 ? LIVING : SECOND_SKILL] as const)
    const entry = { name, description, traits: BUILDS[build], skills: Object.fromEntries(scores) }
    return genres.flatMap((genre) => defineArchetypes(genre, [entry]))
  },
)

/** For a trade that no archetype has. */
export function ordinaryPerson(trade: string, genre: Genre): Archetype {
  const entry = { name: trade, description: '', traits: BUILDS.ordinary, skills: { [trade]: LIVING } }
  return defineArchetypes(genre, [entry])[0] as Archetype
}
