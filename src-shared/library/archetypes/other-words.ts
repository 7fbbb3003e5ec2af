import { EVERYDAY_WORDS } from './everyday'

/** Each line is an archetype's name, then what else GMs call them. */
const OF_FIGHTERS = [
  'Bandit, brigand, highwayman, robber, raider, thug, ruffian, pirate, mercenary, henchman',
  'Town Guard, guard, guardsman, city guard, watchman, sentry, gaoler, jailer, soldier, spearman',
  'Knight, paladin, man-at-arms, champion',
  'Archer, bowman, ranger',
  'Cutpurse, thief, pickpocket, burglar',
  'Hedge Wizard, wizard, mage, witch, sorcerer, sorceress',
  'Innkeeper, landlord, landlady',
  'Hill Troll, troll, ogre',
  'Wolf, dog, hound',
  'Gunslinger, gunfighter, gunman, hired gun, bounty hunter',
  'Sheriff, marshal, deputy, lawman',
  'Cowhand, cowboy, cowgirl, ranch hand, vaquero',
  'Outlaw, desperado, rustler, robber, thug, henchman',
  'Card Sharp, gambler',
  'Scout, tracker, guide',
  'Frontier Doctor, doctor, doc, sawbones',
  'Cavalry Trooper, cavalryman, soldier, trooper',
  'Street Tough, thug, goon, gangster, mobster, mugger, punk, henchman, gang member',
  'Police Officer, police, cop, policeman, policewoman, constable, patrolman',
  'Detective, inspector, investigator, private eye',
  'Soldier, marine, infantryman, mercenary, commando',
  'Spy, agent, secret agent, assassin',
  'Hacker, programmer',
  'Paramedic, medic, emt',
  'Defence Trooper, defense trooper, trooper',
  'Battle Tank, tank',
]

const OTHER_WORDS = new Map(
  [...OF_FIGHTERS.map((line) => line.split(', ')), ...EVERYDAY_WORDS].map(([name, ...words]) => [
    name,
    words,
  ]),
)

export const otherWordsFor = (name: string): readonly string[] => OTHER_WORDS.get(name) ?? []
