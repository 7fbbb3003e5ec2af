import type { Archetype, Genre } from '../../campaign/archetype'
import type { Generator } from '../../rules/dice'
import { bodyOf } from './body'
import { pick } from './pick'

/** A name is one of the first and one of the second. */
type Halves = readonly [first: string[], second: string[]]

const words = (...lines: string[]): string[] => lines.join(' ').split(' ')

const TODAY: Halves = [
  words(
    'Aiko Amara Andrés Bao Callum Chidi Dana Dmitri Elif Emeka Farah Goran Hana Imani Isha Joaquín',
    'Kenji Lena Malik Marta Mei Nadia Omar Priya Rafael Ren Saoirse Sunil Tamsin Yusuf Zoë Wiremu',
  ),
  words(
    'Abara Bianchi Castellanos Chaudhry Delacroix Eriksen Fujimoto Gallagher Haddad Ivanova Jankowski',
    'Kaplan Lindqvist Mbeki Moreau Nakamura Novák Oyelaran Park Quintero Rahman Sato Tran Varga Whitlock Zhou',
  ),
]

const PEOPLE: Record<Genre, Halves> = {
  fantasy: [
    words(
      'Aldith Anselm Berrin Brenna Cadoc Corwen Dagna Edric Elspeth Fenna Garrick Gisla Hamon Hawise',
      'Idony Ivo Jory Kestrel Leofric Maud Merrin Nesta Odo Orla Piers Rohese Sunniva Tancred Ulric Wenna',
    ),
    words(
      'Ashdown Barrowby Blackmere Coldwell Crake Dunnock Fallowfield Fenwick Greaves Harrow Hollin Ketch',
      'Larkin Marlpit Nettleby Oakshott Pyke Quarles Rooksby Sallow Tarn Thackeray Underhay Wick Yarrow',
    ),
  ],
  western: [
    words(
      'Abner Adelaide Amos Belle Calvin Clementine Consuelo Cyrus Delia Eli Esteban Etta Gideon Hattie',
      'Hiram Ignacio Isaiah Josie Lavinia Lyman Mabel Obadiah Opal Pilar Rufus Sadie Silas Thaddeus Willa Zeke',
    ),
    words(
      'Archuleta Bascom Birdsall Calloway Crenshaw Dunaway Escobedo Fitch Freeman Gantry Hatcher Kimbrough',
      'Ledbetter Lum McCready Montoya Nyquist Pickett Quill Rudd Stroud Tibbets Ulibarri Voss Yancey',
    ),
  ],
  modern: TODAY,
  kaiju: TODAY,
}

const GIANTS: Halves = [
  words('Bara Dro Gho Kra Mega Moru Ozu Rha Skor Thala Ulu Vor Xan Zhu'),
  words('dax gant garoth goth kul lodon mandra moth nax rok tark thrax vex zuul'),
]
const BEASTS: Halves = [
  words('Ash Black Bramble Crook Frost Grey Iron Moss Rag Red Scar Split'),
  words('back belly coat ear fang foot hide jaw mane shank tooth'),
]
const MACHINES: Halves = [
  words('Big Blunt Honest Iron Lucky Noisy Old Patient Rusty Second'),
  words('Anvil Aunt Badger Bess Chance Duchess Mule Promise Thunder Tortoise'),
]

export function rollName(generator: Generator, archetype: Archetype): string {
  const body = bodyOf(archetype)
  const halves = { person: PEOPLE[archetype.genre], beast: BEASTS, giant: GIANTS, machine: MACHINES }[body]
  return halves.map((half) => pick(generator, half)).join(body === 'beast' || body === 'giant' ? '' : ' ')
}
