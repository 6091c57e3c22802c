// Records after people have had their hands on them, and after a trip through a match.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { faultOf } from '../../../../../test/support/faults.js';
import { REFERENCE } from '../../../../../test/support/reference.js';
import { randomIndexes } from '../../../../core/random.js';
import { isSavedGame } from '../../../../index.js';
import {
  exportNotes,
  presetRuleset,
  readGcg,
  readRecord,
  readScoreSheet,
  recordOf,
  withRuleset,
  writeGcg,
} from '../../../../words.js';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const SHORT = fixture('short.gcg');
const HEAD = '#player1 ann Ann\n#player2 bob Bob\n';
const CRANE = '>ann: ACENRST 8D CRANE +20 20\n';
const said = ({ players, pragmas, events, position }) => ({ players, pragmas, events, position });
const exported = (match) => writeGcg(recordOf(match));
const throughSave = (text) => readRecord(JSON.stringify(readRecord(text).match)).match;

const INDENTS = [' ', '  ', '\t', '\u00a0\u00a0', '    '];

/** The same record with all its lines indented, all but the first, its events alone, and any at random. */
function indented(text, seed) {
  const next = randomIndexes(seed);
  const indent = INDENTS[next(INDENTS.length)];
  const all = text.replace(/^/gm, indent);
  return [
    all,
    all.trimStart(),
    text.replace(/^>/gm, `${indent}>`),
    text.replace(/^(?=>|#player|#rack)/gm, () => ' '.repeat(next(4))),
  ];
}

describe('an indented record', () => {
  it('keeps the events below a note', () => {
    expect(readGcg(fixture('records/indented.gcg'))).toMatchObject({
      position: { scores: [28, 3] },
      warnings: [],
    });
  });

  it.each([1, 2, 3, 4, 5, 6])('reads the same, however it was done (%i)', (seed) => {
    for (const text of indented(SHORT, seed))
      expect(said(readGcg(text)), text).toEqual(said(readGcg(SHORT)));
  });

  it('leaves in its note a move that is only quoted, and says so', () => {
    const text = `${HEAD}${CRANE}#note better:\n  >ann: ACENRST 8B TRANCES +70 70\n`;
    const { events, warnings } = readGcg(`${text}>bob: AEIOSTT H7 T.A +3 3`);
    expect([events.length, events[0].pragmas[0].text]).toEqual([
      2,
      expect.stringMatching(/TRANCES/),
    ]);
    expect(warnings).toEqual([{ line: 5, message: expect.stringContaining('kept in the note') }]);
    expect(faultOf(() => readGcg(text)).line).toBe(5);
  });

  it('is not what a note becomes when it is written', () => {
    const record = readGcg(HEAD + CRANE);
    const pragmas = [{ name: 'note', text: 'or\n>bob: AEIOSTT H7 T.A +3 3\n  #rack2 Q' }];
    const back = readGcg(writeGcg({ ...record, events: [{ ...record.events[0], pragmas }] }));
    expect([back.position, back.warnings]).toEqual([record.position, []]);
  });
});

it.each([`1. ${CRANE}`, CRANE.slice(1), `${CRANE}#lexicon FRA20\n#lexicon NWL23`])(
  'refuses to pass over %j',
  (lines) => {
    expect(faultOf(() => readGcg(HEAD + lines)).message).toMatch(/begin with >|given twice/);
  },
);

it('warns of a last event that has lost its mark to a note', () => {
  expect(readGcg(`${HEAD}${CRANE}#note hm\nbob: AEIOSTT H7 T.A +3 3`).warnings).toEqual([
    { line: 5, message: expect.stringContaining('looks like an event') },
  ]);
});

it('obeys a pragma in any case', () => {
  expect(readGcg(`${HEAD}#Lexicon FRA20`).ruleset.name).toBe('french');
});

it('holds few of the pragmas and warnings of a huge record, and all of its game', () => {
  const flood = '#id a b\n'.repeat(30_000);
  const { events, warnings } = readGcg(`${HEAD}${CRANE}${flood}#note kept\n>bob: A - +0 1`);
  expect([events[0].pragmas.length, events[0].pragmas.at(-1).text]).toEqual([10_001, 'kept']);
  expect(warnings.slice(50).map(({ message }) => message)).toEqual([
    expect.stringContaining('29,950 lines'),
    expect.stringContaining('left out'),
    expect.stringContaining('the total is 0'),
  ]);
});

it.each([
  ['ISO 8859-1', 'Zo³'],
  ['latin-1', 'Zo³'],
  ['ISO_8859_2', 'Zoł'],
  ['Windows 1250', 'Zoł'],
  ['iso-8859-2 (Polish)', 'Zoł'],
])('reads the encoding %s', (label, name) => {
  for (const above of ['', '#title Round 1\n  ']) {
    const text = `${above}#character-encoding ${label}\n${HEAD.replace('Ann', 'Zo\xb3')}`;
    expect(readGcg(Buffer.from(text, 'latin1')).players[0].name).toBe(name);
  }
});

it('names JSON that is no saved game for what it is', () => {
  const text = fixture('records/woogles-history.json');
  const bare = JSON.stringify(JSON.parse(text).history);
  const camel = bare.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  for (const [json, message] of [
    ...[text, bare, camel].map((each) => [each, /Woogles.*as GCG/]),
    [fixture('backup-v1.json'), /backup.*Restore a backup/],
    [fixture('ruleset-v1.json'), /a ruleset/],
    ['["cat"]', /no saved game/],
  ]) {
    expect(isSavedGame(json)).toBe(false);
    expect(faultOf(() => readRecord(json)).message).toMatch(message);
  }
});

describe('a record that is read and written again', () => {
  const FULL = `#character-encoding UTF-8
#player1 ann Ann Lee
#player2 b0b Bob
#title Round 1
#description Created with care
#id org.example 17
#lexicon club
#game-type classic
#tile-distribution english
>ann: ENARC 8D CRANE +20 20
>ann: STUVWXY (challenge) +5 25
#note too open
#mood hopeful
>b0b: QQ H7 T.A +3 3 TEA
>ann: STUVWXY - +0 25
#note #unsuccessful-challenge
#rack2 ZOO
`;

  it.each([FULL, SHORT])('is the same text, through a saved game too (%#)', (text) => {
    expect(writeGcg(readGcg(text))).toBe(text);
    expect(exported(throughSave(text))).toBe(text);
  });

  it('takes in what was changed and added since', () => {
    const match = throughSave(FULL);
    const noted = match.withNote('fine', match.events.findIndex(({ note }) => note) + 1);
    const text = exported(noted.play('pass').resign(0));
    expect(text).toBe(
      `${FULL.replace('too open', 'fine').replace('#title', '#description Gridwise {"resigned":1}\n#title')}>b0b: OOZ - +0 3\n`,
    );
    expect(readGcg(exported(withRuleset(match, presetRuleset('french')))).ruleset.name).toBe(
      'french',
    );
    expect(exported(match.undo(Infinity).play('pass'))).not.toContain('CRANE +');
  });

  it('tells no seat the racks of the file', () => {
    expect(JSON.stringify(throughSave(FULL).saveFor(1))).not.toContain('STUVWXY');
  });

  it('keeps a note that begins with an accent', () => {
    const { match } = readRecord(fixture('records/accent-note.gcg'));
    expect(readRecord(exported(match)).match.undo(Infinity).note).toBe('\n\u0301');
  });

  it('says where other programs will miss a rack', () => {
    const notesOn = (text) => exportNotes(recordOf(readScoreSheet(text).match));
    expect(notesOn('8D CRANE\npass\nAB exchange 3')).toEqual([
      expect.stringMatching(/macondo.*turns 2 and 3$/),
    ]);
    expect(notesOn('8D CRANE\nQ pass')).toEqual([]);
  });
});

describe.skipIf(!REFERENCE)('a public record', () => {
  const cases = REFERENCE
    ? JSON.parse(readFileSync(`${REFERENCE}/gcg/expected.json`, 'utf8'))
    : { none: {} };
  const readable = Object.entries(cases).filter(([, { outcome }]) => outcome !== 'error');
  it.each(readable)(
    '%s reads the same indented, and loses nothing in a match',
    (file, { rules }) => {
      const options = { ruleset: rules && presetRuleset(rules) };
      const text = readFileSync(`${REFERENCE}/gcg/${file}`, 'utf8');
      const replay = readGcg(text, options);
      const changed = indented(text, text.length)[text.length % 4];
      expect(said(readGcg(changed, options))).toEqual(said(replay));
      const lines = exported(readRecord(text, options).match).split('\n');
      // A line with no rack may gain one, and notes are joined.
      const kept = writeGcg(replay).match(/^(>\S+ \S|#(?!note|player)).*/gm);
      expect(lines).toEqual(expect.arrayContaining(kept));
    },
  );
});
