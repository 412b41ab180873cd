// The hidden layer of a pair of words: relu(dependent + head + distance), three vectors of `size` floats.
import { sumLanes } from './lanes';

function hidden(dependent: usize, head: usize, distance: usize): v128 {
  return f32x4.pmax(f32x4.splat(0), f32x4.add(f32x4.add(v128.load(dependent), v128.load(head)), v128.load(distance)));
}

export function pairHidden(out: usize, dependent: usize, head: usize, distance: usize, size: usize): void {
  for (let at: usize = 0; at < size * 4; at += 16)
    v128.store(out + at, hidden(dependent + at, head + at, distance + at));
}

/** The hidden layer times `weights`. `size` is a multiple of 8. */
export function pairScore(dependent: usize, head: usize, distance: usize, weights: usize, size: usize): f32 {
  let even = f32x4.splat(0),
    odd = even;
  for (const end = weights + size * 4; weights < end; weights += 32, dependent += 32, head += 32, distance += 32) {
    even = f32x4.add(even, f32x4.mul(hidden(dependent, head, distance), v128.load(weights)));
    odd = f32x4.add(odd, f32x4.mul(hidden(dependent + 16, head + 16, distance + 16), v128.load(weights, 16)));
  }
  return sumLanes(f32x4.add(even, odd));
}

/** out = scale * gradient wherever the hidden layer is active, and 0 elsewhere. */
export function pairBackward(out: usize, activations: usize, gradient: usize, scale: f32, size: usize): void {
  for (let at: usize = 0; at < size * 4; at += 16) {
    const active = f32x4.gt(v128.load(activations + at), f32x4.splat(0));
    v128.store(out + at, v128.and(active, f32x4.mul(v128.load(gradient + at), f32x4.splat(scale))));
  }
}
