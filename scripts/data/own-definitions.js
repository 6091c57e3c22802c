// Model-labelled definitions: of every two-letter word, and of the small words of grammar, which WordNet
// lacks or has only in a rare sense. They take the place of WordNet's.
export const OWN_DEFINITIONS = `
AA n. lava that has cooled into rough, sharp lumps
AB n. a muscle of the stomach
AD n. an advertisement
AE adj. one, in Scots
AG n. agriculture
AH interj. a cry of pleasure, surprise or understanding
AI n. a sloth with three toes
AL n. an Asian tree whose root gives a red dye
AM v. =BE
AN art. a, before a vowel sound
AR n. the letter R
AS conj. in the way that, or while
AT prep. in the place or time of
AW interj. a cry of sympathy or mild protest
AX n. a tool for chopping wood|v. to chop, or to cancel
AY n. a vote for yes
BA n. the soul, in ancient Egypt
BE v. to exist, or to have some quality
BI n. a bisexual person
BO n. a friend, in old slang
BY prep. next to, or through the work of
CH pron. I, in an old dialect of English
DA n. a father, in dialect; also a Burmese knife
DE prep. of or from, in names
DI n. gods, the plural of deus
DO v. to carry out|n. the first note of the scale
EA n. a river, in dialect
ED n. education
EE n. an eye, in Scots
EF n. the letter F
EH interj. a sound that asks for a repeat, or for agreement
EL n. a railway raised above the street
EM n. the letter M; also a printer's unit of width
EN n. the letter N; also half an em
ER interj. a sound of hesitation
ES n. the letter S
ET v. ate, in dialect
EW interj. a cry of disgust
EX n. a former partner; also the letter X
FA n. the fourth note of the scale
FE n. a letter of the Hebrew alphabet
FY interj. fie, a cry of disapproval
GI n. a suit worn for judo or karate
GO v. to move, or to leave|n. a turn; also a board game of black and white stones
GU n. a simple fiddle of Shetland
HA interj. a cry of surprise or triumph
HE pron. the man or boy who is spoken of
HI interj. hello
HM interj. a sound of thought or doubt
HO interj. a call for attention
ID n. the instinctive part of the mind
IF conj. on the condition that
IN prep. inside
IO n. a large moth of North America; also a cry of joy
IS v. =BE
IT pron. the thing that is spoken of
JA adv. yes, in South Africa
JO n. a sweetheart, in Scots
KA n. the life force, in ancient Egypt
KI n. qi, the life force
KO n. a Maori stick for digging
KY n. cattle, in Scots
LA n. the sixth note of the scale
LI n. a Chinese unit of distance, about 500 metres
LO interj. look
MA n. mother
ME pron. the speaker, as an object
MI n. the third note of the scale
MM interj. a sound of agreement or enjoyment
MO n. a moment
MU n. the twelfth Greek letter
MY adj. belonging to me
NA adv. no or not, in Scots
NE adj. born with the name of
NO adv. the opposite of yes
NU n. the thirteenth Greek letter
NY adv. nigh, in an old spelling
OB n. an objection, in old debate
OD n. a force once thought to fill all nature
OE n. a whirlwind off the Faroes; also a grandchild, in Scots
OF prep. belonging to, or made from
OH interj. a cry of surprise
OI interj. a shout for attention
OK adj. all right
OM n. a sacred syllable, chanted in meditation
ON prep. resting upon
OO n. wool, in Scots
OP n. an operation; also a style of abstract art
OR conj. a word that joins alternatives|n. gold, in heraldry
OS n. a bone, or an opening in the body
OU n. a man, in South African slang
OW interj. a cry of pain
OX n. a bull kept for pulling loads
OY interj. a cry of dismay
PA n. father
PE n. a letter of the Hebrew alphabet
PI n. the sixteenth Greek letter; a circle's circumference over its diameter
PO n. a chamber pot
QI n. the life force, in Chinese thought
RE n. the second note of the scale|prep. concerning
SH interj. a call for quiet
SI n. ti, the seventh note of the scale
SO adv. to such a degree; therefore
ST interj. a hiss for attention or quiet
TA interj. thank you
TE n. ti, the seventh note of the scale
TI n. the seventh note of the scale
TO prep. toward
UG v. to loathe, in dialect
UH interj. a sound of hesitation
UM interj. a sound of hesitation
UN pron. one, in dialect
UP adv. toward a higher place|v. to raise
UR interj. er, a sound of hesitation
US pron. the speaker and others, as an object
UT n. the old name of the note do
WE pron. the speaker and others
WO n. woe
XI n. the fourteenth Greek letter
XU n. a former small coin of Vietnam
YA pron. you, in casual speech
YE pron. you, in older English
YO interj. a greeting, or a call for attention
YU n. a precious jade
ZA n. pizza, in slang
ZO n. a cross between a yak and a cow
AGAINST prep. opposed to, or touching
ALTHOUGH conj. in spite of the fact that
AMID prep. in the middle of
AMONG prep. in the company of
AND conj. together with
ANYBODY pron. any person
ANYONE pron. any person
ANYTHING pron. a thing of any kind
ARE v. =BE|n. an area of 100 square metres
BECAUSE conj. for the reason that
BESIDE prep. next to
BUT conj. on the other hand; except
COULD v. was able to
DOES v. =DO|n. =DOE
DURING prep. in the course of
ELSE adv. besides, or otherwise
EVERYONE pron. every person
EVERYTHING pron. all things
FOR prep. meant to go to, or in favour of
FROM prep. starting at
HAS v. =HAVE
HER pron. that woman or girl, as an object; belonging to her
HERS pron. what belongs to her
HERSELF pron. her own person
HIM pron. that man or boy, as an object
HIMSELF pron. his own person
HIS pron. belonging to him
HOW adv. in what way
INTO prep. to the inside of
ITS adj. belonging to it
ITSELF pron. that very thing
MAY v. to be allowed to, or likely to|n. hawthorn blossom
MYSELF pron. my own person
NOR conj. and not
ONTO prep. to a place on
OUGHT v. should
OUR adj. belonging to us
OURS pron. what belongs to us
PER prep. for each
SHALL v. will, or must
SHE pron. the woman or girl who is spoken of
SHOULD v. ought to
SINCE prep. from the time of
SOMETHING pron. a thing that is not named
THAN conj. a word that brings in the second part of a comparison
THAT pron. the one there
THE art. a word that marks a particular person or thing
THEE pron. you, as an object, in older English
THEIR adj. belonging to them
THEIRS pron. what belongs to them
THEM pron. those people or things, as an object
THESE pron. the ones here
THEY pron. the people or things that are spoken of
THIS pron. the one here
THOSE pron. the ones there
THOU pron. you, in older English
THY adj. your, in older English
TOWARD prep. in the direction of
TOWARDS prep. in the direction of
UNLESS conj. except if
UNTIL prep. up to the time of
UNTO prep. to, in older English
UPON prep. on
VIA prep. by way of
WHAT pron. which thing
WHEN adv. at what time
WHERE adv. at what place
WHETHER conj. a word that brings in a choice
WHICH pron. what one
WHO pron. what person
WHOM pron. who, as an object
WHOSE pron. belonging to whom
WHY adv. for what reason
WITH prep. in the company of, or by means of
WITHOUT prep. lacking
WOULD v. was going to, or willing to
YOU pron. the person or people who are spoken to
YOUR adj. belonging to you
YOURS pron. what belongs to you
`;
