/** The logarithm of a sum of probabilities, from their logarithms. */
export function logSum(values: number[]): number {
  return Math.log(values.reduce((sum, value) => sum + Math.exp(value), 0));
}
