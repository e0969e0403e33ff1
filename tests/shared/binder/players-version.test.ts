import { playersVersion } from '@shared/binder/players-version'
import { makeSecret } from '@shared/binder/secrets'
import { describe, expect, it } from 'vitest'

const PICTURE = `picture:${'a'.repeat(64)}`

describe('the players’ version of a note', () => {
  it.each([
    ['a passage', 'A %%SECRET %%door', 'A door'],
    ['whole blocks', 'A\n\n%%\n\n# SECRET\n\n- SECRET\n\n%%\n\nB', 'A\n\nB'],
    ['the rest after an unclosed mark', 'A %%SECRET\n\nSECRET', 'A'],
    ['a bullet with nothing else in it', '- A\n- %%SECRET%%\n- [ ] %%SECRET%%\n- B', '- A\n- B'],
    ['a passage in a list in a quotation', '> - A %%SECRET\n>   - SECRET%%', '> - A'],
    [
      'a table’s row',
      '| A | B |\n| - | - |\n| %%SECRET%% | %%SECRET%% |\n| C | D |',
      '| A | B |\n| - | - |\n| C | D |',
    ],
    ['a link’s target', '[[id:1 SECRET#SECRET|the stranger]] and [[Docks#SECRET]]', 'the stranger and Docks'],
    ['a link’s target in a table', '| [[SECRET\\|him]] |', '| him |'],
    ['a link’s target in code', '`[[SECRET|him]]`', '`him`'],
    ['a web link’s address', '[here](https://example.com/SECRET_(1) "SECRET)")', 'here'],
    ['a picture’s description and title', `![SECRET [1]](${PICTURE} "SECRET")`, `![](${PICTURE})`],
    ['a picture after a backslash', `\\\\![SECRET](${PICTURE})`, `\\\\![](${PICTURE})`],
    ['a picture in a link', `[![SECRET](${PICTURE})](https://example.com/SECRET)`, `![](${PICTURE})`],
    ['a picture of the GM’s', `A %%![](${PICTURE})%%`, 'A'],
    ['a remote picture', 'A ![SECRET](https://example.com/SECRET.png)', 'A'],
    ['a passage in code', '```\nA %%SECRET%%\n```', '```\nA \n```'],
    ['comments of other editors', 'A <!-- SECRET -->\n\n[//]: # (SECRET)', 'A'],
    ['marks within a passage that is made secret', `A\n\n${makeSecret('SECRET %%SECRET%% SECRET')}`, 'A'],
  ])('leaves out %s', (_, note, expected) => {
    expect(playersVersion(note)).toBe(expected)
  })

  it.each([
    'A `%%` B %%SECRET%% C',
    '```\n%% code\n```\n\n%%SECRET%%',
    '%%\nSECRET\n```\n%%\nSECRET\n```\nSECRET\n%%',
    'it`s %%SECRET it`s SECRET%%',
    '%%SECRET `%%` SECRET%%',
    '[[A %%SECRET%%|B]] [[%%SECRET]]',
  ])('is not turned inside out by %j', (note) => {
    expect(playersVersion(note)).not.toContain('SECRET')
  })
})
