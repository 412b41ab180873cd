// Rows of signed bytes against floats, in lengths that are multiples of 4. They work in doubles, as JavaScript does.

function fourBytes(at: usize): v128 {
  return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(at)));
}

function lowPair(integers: v128): v128 {
  return f64x2.convert_low_i32x4_s(integers);
}

function highPair(integers: v128): v128 {
  return lowPair(v128.shuffle<i32>(integers, integers, 2, 3, 2, 3));
}

function twoFloats(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

function addPair(out: usize, pair: v128): void {
  v128.store64_lane(out, f32x4.demote_f64x2_zero(f64x2.add(twoFloats(out), pair)), 0);
}

/** out += scale * bytes */
export function addBytes(out: usize, bytes: usize, scale: f64, length: usize): void {
  const factor = f64x2.splat(scale);
  for (const end = bytes + length; bytes < end; bytes += 4, out += 16) {
    const four = fourBytes(bytes);
    addPair(out, f64x2.mul(factor, lowPair(four)));
    addPair(out + 8, f64x2.mul(factor, highPair(four)));
  }
}

export function dotBytes(floats: usize, bytes: usize, length: usize): f64 {
  let low = f64x2.splat(0),
    high = low;
  for (const end = bytes + length; bytes < end; bytes += 4, floats += 16) {
    const four = fourBytes(bytes);
    low = f64x2.add(low, f64x2.mul(twoFloats(floats), lowPair(four)));
    high = f64x2.add(high, f64x2.mul(twoFloats(floats + 8), highPair(four)));
  }
  const sum = f64x2.add(low, high);
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}
