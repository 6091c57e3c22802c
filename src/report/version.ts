/** Of `GameDigest`, `Story` and the review that they are made from. A cached one of another version is made again. */
export const DIGEST_VERSION = 1;
