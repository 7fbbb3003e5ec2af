// The floor for a rehearsal: four swordsmen against six knife fighters as a bare loop, with no commands, events or named modifiers.
// Prints the processor's microseconds for one round of one fight.
let seed = 5468
const die = (sides) => {
  seed ^= seed << 13
  seed ^= seed >>> 17
  seed ^= seed << 5
  return ((seed >>> 0) % sides) + 1
}
const swing = () => die(10) - die(10)
const degree = (margin) => Math.max(0, Math.min(3, Math.ceil(margin / 3)))
const fighter = (side, prowess, rating, resist, impact) => ({
  side,
  prowess,
  rating,
  resist,
  impact,
  penalty: 0,
  stunned: 0,
  dazed: false,
  out: false,
  total: 0,
})

function attack(attacker, defender) {
  const defence = defender.stunned ? 7 : defender.prowess - defender.penalty - (defender.dazed ? 3 : 0)
  const margin = attacker.prowess - attacker.penalty + swing() - defence
  if (margin < 0) return margin <= -4 && !defender.stunned && attack(defender, attacker)
  const edge = attacker.rating + (degree(margin) - 1) * 3 * attacker.impact - defender.resist
  const stun = degree(edge + swing())
  const wound = degree(edge + swing())
  defender.penalty = Math.max(defender.penalty, 2 * wound - 1)
  if (stun === 1) defender.dazed = true
  if (stun === 2) defender.stunned = 3
  if (stun === 3 || (wound === 3 && margin >= 7)) defender.out = true
}

function fight() {
  const all = Array.from({ length: 10 }, (_, n) =>
    n < 4 ? fighter(0, 14, 18, 16, 1) : fighter(1, 12, 10, 12, 2),
  )
  for (let round = 1; ; round++) {
    for (const each of all) each.total = each.prowess - each.penalty + swing()
    for (const actor of all.sort((a, b) => b.total - a.total)) {
      if (actor.out) continue
      const foes = all.filter((other) => other.side !== actor.side && !other.out)
      if (!foes.length) return round
      if (actor.stunned) actor.stunned--
      else if (actor.dazed) actor.dazed = false
      else attack(actor, foes[die(foes.length) - 1])
    }
  }
}

const started = process.cpuUsage()
let rounds = 0
for (let run = 0; run < 100_000; run++) rounds += fight()
console.error(`${(rounds / 100_000).toFixed(1)} rounds a fight`)
const { user, system } = process.cpuUsage(started)
console.log((user + system) / rounds)
