export function wholeNumber(flag: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text)
  throw new Error(`${flag} takes a whole number from 0 to ${max}, not “${text}”.`)
}

export function oneOf<const Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === text)
  if (choice === undefined) throw new Error(`${flag} takes ${choices.join(' or ')}, not “${text}”.`)
  return choice
}
