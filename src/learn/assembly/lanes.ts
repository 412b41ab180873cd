// Operations on whole vectors, whose lengths are multiples of 4.

export function sumLanes(x: v128): f32 {
  return f32x4.extract_lane(x, 0) + f32x4.extract_lane(x, 1) + f32x4.extract_lane(x, 2) + f32x4.extract_lane(x, 3);
}

export function dot(a: usize, b: usize, length: usize): f32 {
  let sum = f32x4.splat(0);
  for (const end = a + length * 4; a < end; a += 16, b += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(a), v128.load(b)));
  return sumLanes(sum);
}

/** out += scale * a */
export function addScaled(out: usize, a: usize, scale: f32, length: usize): void {
  const factor = f32x4.splat(scale);
  for (const end = a + length * 4; a < end; a += 16, out += 16) {
    v128.store(out, f32x4.add(v128.load(out), f32x4.mul(factor, v128.load(a))));
  }
}

/** out = a * b, element by element. */
export function product(out: usize, a: usize, b: usize, length: usize): void {
  for (const end = a + length * 4; a < end; a += 16, b += 16, out += 16)
    v128.store(out, f32x4.mul(v128.load(a), v128.load(b)));
}

/** One step of Adam with decoupled weight decay (Loshchilov and Hutter 2019). It clears the gradient. */
export function adam(
  weights: usize,
  gradient: usize,
  mean: usize,
  variance: usize,
  length: usize,
  rate: f32,
  keep: f32,
): void {
  for (let at: usize = 0; at < length * 4; at += 16) {
    // The tiny constant keeps unused moments away from denormal numbers, which are slow.
    const g = f32x4.add(v128.load(gradient + at), f32x4.splat(1e-12));
    const m = f32x4.add(f32x4.mul(v128.load(mean + at), f32x4.splat(0.9)), f32x4.mul(g, f32x4.splat(0.1)));
    const v = f32x4.add(
      f32x4.mul(v128.load(variance + at), f32x4.splat(0.98)),
      f32x4.mul(f32x4.mul(g, g), f32x4.splat(0.02)),
    );
    const step = f32x4.div(f32x4.mul(m, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(v), f32x4.splat(1e-3)));
    v128.store(weights + at, f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(keep)), step));
    v128.store(mean + at, m);
    v128.store(variance + at, v);
    v128.store(gradient + at, f32x4.splat(0));
  }
}
