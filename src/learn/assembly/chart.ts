// The chart of Eisner's algorithm, in doubles. ../eisner.ts describes its tables and reads the tree from them.

function sumAt(a: usize, b: usize, at: usize): v128 {
  return f64x2.add(v128.load(a + at), v128.load(b + at));
}

/** The largest a[i] + b[i], without a branch on the scores, which a processor cannot predict. */
function bestSum(a: usize, b: usize, count: usize): f64 {
  if (count === 1) return load<f64>(a) + load<f64>(b);
  const last = (count - 2) * 8;
  let best = sumAt(a, b, last);
  for (let at: usize = 0; at < last; at += 16) best = f64x2.pmax(best, sumAt(a, b, at));
  return f64x2.extract_lane(f64x2.pmax(best, v128.shuffle<f64>(best, best, 1, 0)), 0);
}

/** `byEnd` is kept as the transpose of `complete`, so that every search runs along rows. */
export function fillChart(scores: usize, complete: usize, byEnd: usize, open: usize, length: usize): void {
  const diagonal = (length + 1) * 8;
  for (let at: usize = 0; at < length * diagonal; at += diagonal) {
    store<f64>(complete + at, 0);
    store<f64>(byEnd + at, 0);
  }
  for (let width: usize = 1; width < length; width++) {
    const end = (length - width) * diagonal;
    // `at` is the cell (left, left) of a span, `across` leads to (left, right), and `down` to (right, left).
    const across = width * 8,
      down = across * length;
    for (let at: usize = 0; at < end; at += diagonal) {
      const best = bestSum(complete + at, complete + at + down + 8, width);
      store<f64>(open + at + across, best + load<f32>(scores + (at + down) / 2));
      store<f64>(open + at + down, best + load<f32>(scores + (at + across) / 2));
    }
    for (let at: usize = 0; at < end; at += diagonal) {
      const rightward = bestSum(open + at + 8, byEnd + at + down + 8, width);
      const leftward = bestSum(open + at + down, byEnd + at, width);
      store<f64>(complete + at + across, rightward);
      store<f64>(byEnd + at + down, rightward);
      store<f64>(complete + at + down, leftward);
      store<f64>(byEnd + at + across, leftward);
    }
  }
}
