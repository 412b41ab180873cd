// Matrix products. Pointers and strides are in bytes, matrices are row-major, and column counts are multiples of 8.

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** out += a · b. `a` has a stride in both directions, so it may be read transposed. */
export function multiply(
  out: usize,
  outStride: usize,
  a: usize,
  aStride: usize,
  aStep: usize,
  b: usize,
  bStride: usize,
  rows: usize,
  depth: usize,
  columns: usize,
): void {
  const width: usize = columns * 4;
  let row: usize = 0;
  // Three rows by eight columns is the largest tile that stays in registers.
  for (; row + 3 <= rows; row += 3) {
    for (let column: usize = 0; column < width; column += 32) {
      const o0 = out + row * outStride + column,
        o1 = o0 + outStride,
        o2 = o1 + outStride;
      let s0 = v128.load(o0),
        t0 = v128.load(o0, 16),
        s1 = v128.load(o1),
        t1 = v128.load(o1, 16),
        s2 = v128.load(o2),
        t2 = v128.load(o2, 16);
      for (let k = depth, left = a + row * aStride, right = b + column; k > 0; k--, left += aStep, right += bStride) {
        const low = v128.load(right),
          high = v128.load(right, 16);
        const x = v128.load32_splat(left),
          y = v128.load32_splat(left + aStride),
          z = v128.load32_splat(left + 2 * aStride);
        s0 = addProduct(s0, x, low);
        t0 = addProduct(t0, x, high);
        s1 = addProduct(s1, y, low);
        t1 = addProduct(t1, y, high);
        s2 = addProduct(s2, z, low);
        t2 = addProduct(t2, z, high);
      }
      v128.store(o0, s0);
      v128.store(o0, t0, 16);
      v128.store(o1, s1);
      v128.store(o1, t1, 16);
      v128.store(o2, s2);
      v128.store(o2, t2, 16);
    }
  }
  for (; row < rows; row++) multiplyRow(out + row * outStride, a + row * aStride, aStep, b, bStride, depth, width);
}

/** One row of `multiply`, 24 columns at a time while they last. */
function multiplyRow(out: usize, a: usize, aStep: usize, b: usize, bStride: usize, depth: usize, width: usize): void {
  let column: usize = 0;
  for (; column + 96 <= width; column += 96) {
    const o = out + column;
    let s0 = v128.load(o),
      s1 = v128.load(o, 16),
      s2 = v128.load(o, 32),
      s3 = v128.load(o, 48),
      s4 = v128.load(o, 64),
      s5 = v128.load(o, 80);
    for (let k = depth, left = a, right = b + column; k > 0; k--, left += aStep, right += bStride) {
      const x = v128.load32_splat(left);
      s0 = addProduct(s0, x, v128.load(right));
      s1 = addProduct(s1, x, v128.load(right, 16));
      s2 = addProduct(s2, x, v128.load(right, 32));
      s3 = addProduct(s3, x, v128.load(right, 48));
      s4 = addProduct(s4, x, v128.load(right, 64));
      s5 = addProduct(s5, x, v128.load(right, 80));
    }
    v128.store(o, s0);
    v128.store(o, s1, 16);
    v128.store(o, s2, 32);
    v128.store(o, s3, 48);
    v128.store(o, s4, 64);
    v128.store(o, s5, 80);
  }
  for (; column < width; column += 32) {
    let low = v128.load(out + column),
      high = v128.load(out + column, 16);
    for (let k = depth, left = a, right = b + column; k > 0; k--, left += aStep, right += bStride) {
      const x = v128.load32_splat(left);
      low = addProduct(low, x, v128.load(right));
      high = addProduct(high, x, v128.load(right, 16));
    }
    v128.store(out + column, low);
    v128.store(out + column, high, 16);
  }
}

export function transpose(out: usize, source: usize, rows: usize, columns: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    for (let row: usize = 0; row < rows; row++, out += 4)
      store<f32>(out, load<f32>(source + (row * columns + column) * 4));
  }
}
