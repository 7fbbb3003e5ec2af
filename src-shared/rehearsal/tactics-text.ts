import { ROUNDS_KEPT } from './shrewdness'
import { DISTRACTION, type Tactics } from './tactics'

export const TACTICS_NAMES: Record<Tactics, string> = { plain: 'Plain', shrewd: 'Shrewd' }

/** What `Tactician` and `Shrewdness` do, in the words that the GM is shown. */
export const TACTICS_TEXT: Record<Tactics, string[]> = {
  plain: [
    'Everyone keeps to one foe until that foe is out, then turns on whoever is attacking them, or on the foe with the fewest attackers. They pass over foes whom they cannot harm, and leave the fallen alone.',
    'They make standard attacks, at the map’s range or else the usual one, with the weapon that has the best odds of harm, and take every counterattack. Fists are the last resort.',
    'They draw and reload as needed, but drop an empty muzzle-loader or hand-loader if they carry another weapon.',
    `A kaiju with an erupted form erupts on its first turn, and fights for its side until its Primal is gone. A summoned one fights beside its summoner. Whoever can harm nobody distracts a giant by −${DISTRACTION}.`,
    'On a map they turn on the nearest foe, and move only until a weapon gets to them. Nobody takes cover.',
    'They leave neutrals alone, but a miss hits any crowd or occupied structure that is in its way.',
    'Reinforcements come in their round. Those who wait for your call come once half of their side is out.',
    'In the tactical order, everyone declares one attack a turn, with a move or a reload where it needs one. Whoever can neither harm nor distract defends.',
    'Nobody flees, holds, grapples, calls a shot, fires a burst, gives first aid, uses a power, or spends Karma or energy.',
  ],
  shrewd: [
    'Every side is shrewd. They draw, reload, move, erupt and counterattack as plain fighters do.',
    'Each attack takes the target, weapon and style with the best odds of stopping the most dangerous foe, called shots to the head included. They allow for its lag and the risk of a counterattack, and leave the stunned for later.',
    'In the tactical order, they spread their attacks so that few are lost on a foe who has already dropped.',
    'On a map, a shooter who can be shot at takes cover first, except in the tactical order.',
    'They aim a power where it beats their weapons, sparing their friends, and keep up any power that helps themselves.',
    `They spend Karma whenever it changes a result, and a point of Primal on each attack unless a power needs it. An erupted kaiju keeps enough for ${ROUNDS_KEPT} rounds.`,
    'Extras flee once half of their side is out, unless their foes have lost as large a share.',
    'Nobody holds, grapples, fires a burst, gives first aid, or uses a power on a friend.',
  ],
}
