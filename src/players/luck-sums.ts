// Takes luck out of a match as a control variate: its mean is 0, so any multiple of it may be taken off
// the results, and the one that leaves them steadiest is. Between unequal players that is well under 1.

/** Over the deals: their number, and the sums of their results, their luck, and the products of those. */
export interface LuckSums {
  readonly deals: number;
  readonly result: number;
  readonly luck: number;
  readonly resultSquared: number;
  readonly luckSquared: number;
  readonly product: number;
}

export const NO_DEALS: LuckSums = {
  deals: 0,
  result: 0,
  luck: 0,
  resultSquared: 0,
  luckSquared: 0,
  product: 0,
};

/** As whole numbers, sums do not depend on how the games were split into bouts. */
const UNITS = 1000;
/** With fewer deals than this, a fit says nothing of its own error. */
const LEAST_DEALS = 10;

/** Both are shares of a win. */
export function oneDeal(share: number, luckShare: number): LuckSums {
  const [result, luck] = [share, luckShare].map((value) => Math.round(UNITS * value));
  return {
    deals: 1,
    result,
    luck,
    resultSquared: result ** 2,
    luckSquared: luck ** 2,
    product: result * luck,
  };
}

export function addSums(a: LuckSums, b: LuckSums): LuckSums {
  return {
    deals: a.deals + b.deals,
    result: a.result + b.result,
    luck: a.luck + b.luck,
    resultSquared: a.resultSquared + b.resultSquared,
    luckSquared: a.luckSquared + b.luckSquared,
    product: a.product + b.product,
  };
}

/** The share that a line through the deals gives at no luck, and its standard error, unless they are too few or all alike. */
export function lessLuck({
  deals,
  result,
  luck,
  resultSquared,
  luckSquared,
  product,
}: LuckSums): { share: number; error: number } | undefined {
  const ofResult = resultSquared - result ** 2 / deals;
  const ofLuck = luckSquared - luck ** 2 / deals;
  if (deals < LEAST_DEALS || ofResult === 0 || ofLuck === 0) return undefined;
  const shared = product - (result * luck) / deals;
  const slope = shared / ofLuck;
  const variance = Math.max(0, ofResult - slope * shared) / (deals - 2);
  return {
    share: (result - slope * luck) / deals / UNITS,
    error: Math.sqrt(variance * (1 / deals + (luck / deals) ** 2 / ofLuck)) / UNITS,
  };
}
