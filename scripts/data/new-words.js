// English words that have come into common play since about 2000, and that the older lists lack.
// The list is our own, and model-labelled. It has no names, abbreviations or slurs.
// Words are only ever added: a stored game takes any edition of the bundled list for the same list.

/** They take -s, or -es after a hiss. */
const NOUNS = `
  acai affogato aioli airdrop altcoin antivaxxer app arepa aromantic autofill babymoon backronym
  bao barcode barista bestie bibimbap biohacker birria bitcoin blockchain blogger
  blogosphere blogpost blogroll boba bodycam bokeh botnet bridezilla broccolini bromance
  bruschetta bulgogi burpee burrata buzzkill cakeage captcha catfisher chai chatbot
  chatroom cheesesteak chimichurri chipotle chipset churro ciabatta clapback cortado cosplayer
  cotija coworker cringefest crowdfunder crypto cutscene cyberattack cybercafe cybercrime dashcam
  dataset deepfake doomscroller doxxer dubstep ebook edamame edgelord elote emo emoji emote
  emoticon empanada esport fanboy fandom fanfic fatberg flashmob flatbread flexitarian foodie
  freegan freekeh freemium frittata froyo furikake gamertag gelato geocacher glamper gochugaru
  gochujang guac gyoza hackathon hacktivist halloumi harissa hashtag hater headcanon homepage
  hoodie horchata hotspot hoverboard inbox influencer infodemic infographic kaiju katsu kimchi
  kombucha labneh latte lifehack listicle livestreamer locavore lockdown login logout lookbook
  macaron macchiato malware mashup matcha meetup megapixel meme metaverse microaggression
  microbiome microplastic mixtape mochi mocktail mojito mukbang netbook netizen newb noob omakase
  onesie onigiri paneer panini panko passcode passkey paywall pescatarian phablet phisher pho
  pickleball playlist playthrough podcaster poutine prebiotic prepper promposal pupusa queso
  quinoa ramen ransomware rideshare ringtone ristretto romcom scammer screencast seitan selfie
  shakshuka shawarma showrunner situationship skort slacktivism slacktivist smackdown smartphone
  smartwatch smoothie soju sourdough speedrunner spyware sriracha staycation steampunk stevia
  sudoku superfood superspreader takeaway takoyaki tamari taqueria throuple tomatillo tonkotsu
  touchpad touchscreen trackpad tteokbokki tween twerker tzatziki ube unibrow username vaper vax
  vaxxer vlogger voicemail walkthrough wearable webcam webcomic webinar webisode weblog webpage
  wiki wordie workflow yuzu zaatar zen zoodle zoomer`;

/** They take -s, -ed and -ing. A last letter in brackets is doubled before the last two. */
const VERBS = `
  adult autocomplete autocorrect autoplay autosave autotune binge biohack blog(g) catfish chillax
  cosplay crowdfund crowdsource declutter defriend deplatform doomscroll downvote dox doxx
  facepalm fangirl geocache geofence geolocate geotag(g) glamp hashtag(g) humblebrag(g) livestream
  mansplain microblog(g) microdose monetize onboard overshare paywall phish photobomb podcast
  preorder pwn reblog(g) regift repost reskill respawn retweet rewild rickroll screenshot(t)
  sideload spiralize stan(n) subtweet tase text twerk unbox unfollow unfriend uninstall unlike
  unmute unsubscribe untag(g) upcycle upskill upvote vape vlog(g) yeet`;

/** As they stand. */
const OTHERS = `
  adorbs adorkable agender amirite athleisure awesomesauce backstories backstory bae baes bingeable blingy bougie bruh
  carnitas cisgender clickbait clickbaity contactless cringeworthy cringey cringier cringiest
  cringy cryptocurrencies cryptocurrency cyberbullied cyberbullies cyberbully cyberbullying
  cybersecurity deets delulu ew eww fintech fintechs frenemies frenemy gamification gamified
  gamifies gamify gamifying genderfluid glitchy grrl grrls hangrier hangriest hangry hygge inspo
  jankier jankiest janky jeggings judgy keto laggy manspreading meh memed memeing merch
  neurodivergent neurodiverse neurodiversity neurotypical nonbinary obvs ok paleo parkour
  permadeath ragebait ragequit ragequits ragequitting rizz shoutout shoutouts speedran speedrun
  speedrunning speedruns sus telehealth totes umami unsend unsending unsends unvaxxed vaxxed
  vaxxes vaxxing welp whatevs woke wokeness woot yay yowza zoomies`;

const entriesOf = (text) => text.trim().split(/\s+/);
const withS = (word) => word + (/(s|x|z|ch|sh)$/.test(word) ? 'es' : 's');

function formsOf(verb) {
  const [, word, doubled = ''] = /^(\w+)(?:\((\w)\))?$/.exec(verb);
  const stem = word.replace(/e$/, '') + doubled;
  return [word, withS(word), `${stem}ed`, `${stem}ing`];
}

export const NEW_WORDS = [
  ...entriesOf(NOUNS).flatMap((noun) => [noun, withS(noun)]),
  ...entriesOf(VERBS).flatMap(formsOf),
  ...entriesOf(OTHERS),
];
