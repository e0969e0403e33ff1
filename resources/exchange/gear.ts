/**
 * A word in an item's name, and the catalogue entry that such an item is most like. That entry gives the
 * figures that the text leaves out. The first word of the name that is listed here decides.
 */
export const WEAPON_WORDS: Record<string, string> = {
  'medium-pistol': 'pistol, pistolet, handgun, gun, flingue, blaster, glock, beretta, automatique, 9mm',
  revolver: 'revolver, colt',
  rifle: 'rifle, fusil, carbine, carabine',
  'pump-shotgun': 'shotgun',
  'submachine-gun': 'smg, submachine, mitraillette, uzi',
  'stun-pistol': 'taser, stunner',
  crossbow: 'crossbow, bow, arbalète, arc',
  'fragmentation-grenade': 'grenade, grenades',
  'combat-knife':
    'knife, couteau, dagger, dague, poignard, blade, lame, vibroblade, claws, griffes, bite, morsure',
  baton:
    'baton, nightstick, club, truncheon, staff, crowbar, hammer, matraque, gourdin, tonfa, marteau, barre',
  sword: 'sword, sabre, saber, rapier, spear, épée, rapière, lance',
  hatchet: 'axe, hache',
}

export const ARMOUR_WORDS: Record<string, string> = {
  'bulletproof-vest': 'vest, gilet, kevlar',
  leather: 'leather, cuir, jacket, blouson, veste, coat, manteau',
  'composite-plates': 'armor, armour, armure, mail, cuirasse, helmet, casque',
}
