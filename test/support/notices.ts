/** Says at the end of a run what it had to leave out. */
export function teardown() {
  if (!process.env.GRIDWISE_REFERENCE) {
    console.log(
      'Skipped the tests on enable.txt and public GCG records: GRIDWISE_REFERENCE is not set.',
    );
  }
}
