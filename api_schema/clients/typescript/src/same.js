/** For JSON from the server, whose keys keep their order.
 * @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
