// By language, what the computer does not play. What is written out here is model-labelled.
import { cuss } from 'cuss';
import { cuss as spanishCuss } from 'cuss/es';
import { cuss as frenchCuss } from 'cuss/fr';
import naughtyWords from 'naughty-words';
import { LANGUAGES } from './words.js';

const listOf = (text) => text.trim().split(/\s+/);

/** cuss rates these as likely to offend, but on a board they are ordinary words. */
const ORDINARY = listOf(`
  barf beanbag beanbags bluegum bluegums bong booby boonies booty bung bunghole chonky chug chugs
  chunky clansman clansmen clanswoman clanswomen cockfight cocky cumquat diddle dink dinks dipstick
  dong dope dumb faeces flange gables geez geezer gummer hadji hadjis haji hajis hajji hajjis ho hobo
  hoes honkers hooker hookers hooters hork hoser idiot jeez jig jigger jiggers jiggy jigs kimchis
  kumquat limy looser loser mams muff muncher niggle niggled niggles niggling nigglings nip nudger
  pansies pansy pollock pollocks pom poms poo poop prick pud puke puss quickie reefer rigger rimming
  sadis scallywag sexed sexing slanty slave sloper slopers smut sooty spit spitter spunk spunky squinty
  stringer stupid sucker swallower tang tinker tinkers triplex tuckahoe vomit wab weenie welfare
  whacker whiz whop wuss yank yanks`);

/** Slurs that cuss lacks, or rates lower. */
const MORE_SLURS = listOf(`
  abo boche bulldyke coloreds coloureds darkey darkie darky dogan dyke dykey fag faggier faggiest
  faggotry faggoty faggy gadje gadjo goy goyim goyish gringa gringo hebe honkey honkie honky hunkey
  hunkie injun jew jewed jewing kanaka kraut lesbo leses lez lezzes lezzie lezzy mick mongol mongolism
  mongoloid nance nancy negress negro negroes nitchie ofay papism papist papistry pickaninnies
  pickaninny poncey poncy pooftah poofter poove popery popish schvartze shegetz shikse shvartze skimo
  spastic spaz spazz spic spick spik squaw vendu wetback wog woggish wop yid`);

/** Whatever is built on these. */
const ROOTS =
  /^(nigg[ae](?!rd)|negro(?!ni)|faggot(r|s?$)|towelhead|raghead|whore)|cunt|fuck|(?<!mi)shit(?!ake|tah|tim|zu)/;

/** Rating 0 is for words that are rarely meant to offend, and 2 for those that mostly are. */
const rated = (ratings, least) => Object.keys(ratings).filter((word) => ratings[word] >= least);
const singleWords = (...lists) => lists.flat().filter((word) => /^\p{L}{2,}$/u.test(word));
const plurals = (word) => [
  word,
  /(s|z|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`,
  word.replace(/y$/, 'ies'),
];

/** Too many forms is no harm: the lower levels just miss a word. */
const inflections = (word) =>
  [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.at(-1)]
    .flatMap((stem) => ['es', 'ed', 'ing', 'er', 'ers', 'y'].map((ending) => stem + ending))
    .concat(word, `${word}s`);

/** For the lower levels: anything that may offend. */
export const OFFENSIVE = {
  en: singleWords(rated(cuss, 1), naughtyWords.en).flatMap(inflections),
  de: singleWords(naughtyWords.de),
  es: singleWords(rated(spanishCuss, 1), naughtyWords.es).flatMap(plurals),
  fr: singleWords(rated(frenchCuss, 1), naughtyWords.fr).flatMap(plurals),
  nl: singleWords(naughtyWords.nl),
  no: singleWords(naughtyWords.no),
  pl: singleWords(naughtyWords.pl),
};

/** For the higher levels and hints, which should not lose GOD or WHIZ: slurs and strong obscenities. */
export const SLURS = {
  en: singleWords(
    rated(cuss, 2),
    MORE_SLURS,
    LANGUAGES.en.words.filter((word) => ROOTS.test(word)),
  )
    .flatMap(plurals)
    .filter((word) => !ORDINARY.includes(word) && !ORDINARY.includes(word.replace(/e?s$/, '')))
    .filter((word) => !ORDINARY.includes(word.replace(/s$/, ''))),
};
