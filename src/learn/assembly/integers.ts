// The product of activations in [-1, 1] with fixed weights, in 16-bit integers: twice as fast as in floats.

function addDot(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function addScaledSum(out: usize, sum: v128, scales: usize): void {
  v128.store(out, f32x4.add(v128.load(out), f32x4.mul(f32x4.convert_i32x4_s(sum), v128.load(scales))));
}

function flush(out: usize, scales: usize, s0: v128, s1: v128, s2: v128, s3: v128): void {
  addScaledSum(out, s0, scales);
  addScaledSum(out + 16, s1, scales + 16);
  addScaledSum(out + 32, s2, scales + 32);
  addScaledSum(out + 48, s3, scales + 48);
}

/** Rounds `rows` rows of activations, times `scale`, into consecutive 16-bit integers. */
export function quantize(out: usize, a: usize, aStride: usize, rows: usize, depth: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  // Adding 1.5 * 2^23 leaves the rounded integer in the low bits of the float.
  const magic = f32x4.splat(12582912);
  for (let row: usize = 0; row < rows; row++, a += aStride) {
    for (let at = a, end = a + depth * 4; at < end; at += 32, out += 16) {
      const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at), factor), magic), magic);
      const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(at, 16), factor), magic), magic);
      v128.store(out, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/**
 * out += (a · weights) * scales. The weights lie in panels of 16 columns; within a panel, each pair of rows
 * is interleaved, so that one instruction multiplies and adds both. Wider panels run out of registers.
 */
export function multiplyIntegers(
  out: usize,
  outStride: usize,
  a: usize,
  weights: usize,
  scales: usize,
  rows: usize,
  depth: usize,
  columns: usize,
): void {
  const aStride = depth * 2;
  for (let column: usize = 0; column < columns * 4; column += 64, weights += depth * 32) {
    let row: usize = 0;
    // Loads bound the speed of a single row, so two share each load of the weights.
    for (; row + 2 <= rows; row += 2) {
      let s0 = i32x4.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0,
        t0 = s0,
        t1 = s0,
        t2 = s0,
        t3 = s0;
      for (let left = a + row * aStride, end = left + aStride, right = weights; left < end; left += 4, right += 64) {
        const x = v128.load32_splat(left),
          y = v128.load32_splat(left + aStride);
        let four = v128.load(right);
        s0 = addDot(s0, x, four);
        t0 = addDot(t0, y, four);
        four = v128.load(right, 16);
        s1 = addDot(s1, x, four);
        t1 = addDot(t1, y, four);
        four = v128.load(right, 32);
        s2 = addDot(s2, x, four);
        t2 = addDot(t2, y, four);
        four = v128.load(right, 48);
        s3 = addDot(s3, x, four);
        t3 = addDot(t3, y, four);
      }
      inline.always(flush(out + row * outStride + column, scales + column, s0, s1, s2, s3));
      inline.always(flush(out + (row + 1) * outStride + column, scales + column, t0, t1, t2, t3));
    }
    if (row < rows) {
      let s0 = i32x4.splat(0),
        s1 = s0,
        s2 = s0,
        s3 = s0;
      for (let left = a + row * aStride, end = left + aStride, right = weights; left < end; left += 8, right += 128) {
        const x = v128.load32_splat(left),
          y = v128.load32_splat(left, 4);
        s0 = addDot(addDot(s0, x, v128.load(right)), y, v128.load(right, 64));
        s1 = addDot(addDot(s1, x, v128.load(right, 16)), y, v128.load(right, 80));
        s2 = addDot(addDot(s2, x, v128.load(right, 32)), y, v128.load(right, 96));
        s3 = addDot(addDot(s3, x, v128.load(right, 48)), y, v128.load(right, 112));
      }
      inline.always(flush(out + row * outStride + column, scales + column, s0, s1, s2, s3));
    }
  }
}
