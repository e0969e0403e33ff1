import type { AttributeId } from '@shared/characters/attributes'

/** What other D6 games and hurried hands call each attribute, beside Paravent's own names. */
export const ATTRIBUTE_WORDS: Record<AttributeId, string> = {
  agility: 'reflexes, réflexe, dextérité, agi, agil, ag, dex, ref, adr',
  vigour: 'vigor, strength, physique, force, might, vig, str, phy, phys, for, const',
  perception: 'per, perc, intu, acumen',
  charisma: 'presence, cha, char, pre, pres, dis, disc',
  knowledge: 'connaissance, connaissances, intellect, intelligence, sav, kno, know, knw',
  technique: 'technical, tec, tech',
  metapsychics: 'metaphysics, métaphysique, psionics, extranormal, met, meta, psi, psy',
}

/** Words that give an attribute only where nothing else does. Con is otherwise a skill. */
export const STAND_IN_WORDS: Partial<Record<AttributeId, string>> = {
  technique: 'coordination, mechanical, mécanique, coo, coord, mec, mech',
  vigour: 'con',
  perception: 'int',
}

/** As in “All stats 2D except…”. */
export const EVERY_ATTRIBUTE =
  'all stats, all attributes, all stats are, all attributes are, other attributes, all other attributes, all other stats, tous les attributs, tous les attributs à, autres attributs, toutes les caractéristiques, toutes les caractéristiques à, everything, everything at, everything else, all at, the rest, everywhere, partout, tout, tout à, le reste, le reste à, tout le reste, tout le reste à'

/** Other names of the catalogue's skills, by id. */
export const SKILL_WORDS: Record<string, string> = {
  acrobatics: 'acrobaties',
  brawling:
    'brawl, unarmed, unarmed combat, fighting, bagarre, mains nues, combat à main nue, corps à corps, lutte',
  'melee-combat': 'melee, melee weapons, arme blanche, armes de mêlée',
  dodge: 'dodging, esquiver, esq',
  climbing: 'climb, climb/jump, climbing/jumping, grimper',
  jumping: 'jump, sauter',
  throwing: 'throw, thrown weapons, grenade, armes de jet',
  riding: 'beast riding',
  'sleight-of-hand': 'pick pocket, vol à la tire',
  running: 'run, courir',
  swimming: 'swim, nage',
  lifting: 'lift, soulever',
  scholar: 'érudition',
  medicine: 'first aid, premiers soins, premiers secours, secourisme',
  law: 'law enforcement',
  marksmanship: 'firearms, shooting, guns, blaster, blasters, armes à feu',
  sneak: 'stealth, sneaking, furtivité',
  search: 'fouille, fouiller',
  gambling: 'jeu',
  piloting: 'pilot, driving, drive, vehicle operation, conduite',
  repair: 'réparations, mechanics',
  computers: 'computer, computer interface/repair, computer programming/repair, ordinateurs',
  demolitions: 'demolition, démolitions, explosives, explosifs',
  con: 'bluff, escroquerie, mensonge',
  charm: 'séduction',
  command: 'leadership',
  bargain: 'bargaining, haggling, marchandage, négociation',
}
