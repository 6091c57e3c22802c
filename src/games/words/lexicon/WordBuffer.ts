/** Words as letter codes in one array, with a 0 before and after each. */
export class WordBuffer {
  codes = new Uint8Array(1 << 12);
  length = 1;
  count = 0;

  add(word: ArrayLike<number>, letters = word.length): void {
    if (this.length + letters + 1 > this.codes.length) {
      const larger = new Uint8Array(2 * this.codes.length);
      larger.set(this.codes);
      this.codes = larger;
    }
    for (let index = 0; index < letters; index++) this.codes[this.length++] = word[index];
    this.length++;
    this.count++;
  }

  /** Where each word begins. */
  starts(): Int32Array {
    const starts = new Int32Array(this.count);
    for (let word = 0, at = 1; word < this.count; word++, at++) {
      starts[word] = at;
      while (this.codes[at] !== 0) at++;
    }
    return starts;
  }
}
