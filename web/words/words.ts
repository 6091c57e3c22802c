// Everything here loads when a word screen is first opened.
export { BestPlay } from './BestPlay.js';
export { readReviewed } from './reviewed.js';
export { WordPlay } from './WordPlay.js';
export { WordReview } from './WordReview.js';
