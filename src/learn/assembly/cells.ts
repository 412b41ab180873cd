// The LSTM cell. A row of gates holds the input, forget and output gates and then the candidate, `size` floats each.

/** The [5/4] Padé approximant of tanh, within 0.002 of it everywhere. */
function tanh(input: v128): v128 {
  const x = f32x4.pmax(f32x4.pmin(input, f32x4.splat(3.6)), f32x4.splat(-3.6));
  const square = f32x4.mul(x, x);
  const above = f32x4.add(f32x4.mul(f32x4.add(square, f32x4.splat(105)), square), f32x4.splat(945));
  const below = f32x4.add(
    f32x4.mul(f32x4.add(f32x4.mul(square, f32x4.splat(15)), f32x4.splat(420)), square),
    f32x4.splat(945),
  );
  return f32x4.div(f32x4.mul(x, above), below);
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

function sigmoidSlope(y: v128): v128 {
  return f32x4.sub(y, f32x4.mul(y, y));
}

/** Activates the gates in place, and writes the new cell and state. */
export function cellForward(gates: usize, previousCell: usize, cell: usize, state: usize, size: usize): void {
  const width: usize = size * 4;
  const half = f32x4.splat(0.5);
  for (let at = gates; at < gates + 3 * width; at += 16) {
    v128.store(at, f32x4.add(f32x4.mul(tanh(f32x4.mul(v128.load(at), half)), half), half));
  }
  for (let at: usize = 0; at < width; at += 16) {
    const gate = gates + at;
    const candidate = tanh(v128.load(gate + 3 * width));
    const memory = f32x4.add(
      f32x4.mul(v128.load(gate), candidate),
      f32x4.mul(v128.load(gate + width), v128.load(previousCell + at)),
    );
    v128.store(gate + 3 * width, candidate);
    v128.store(cell + at, memory);
    v128.store(state + at, f32x4.mul(v128.load(gate + 2 * width), tanh(memory)));
  }
}

/** Replaces the activated gates by their gradients, and carries `cellGradient` one step back. */
export function cellBackward(
  gates: usize,
  previousCell: usize,
  cell: usize,
  stateGradient: usize,
  cellGradient: usize,
  size: usize,
): void {
  const width: usize = size * 4;
  for (let at: usize = 0; at < width; at += 16) {
    const gate = gates + at;
    const input = v128.load(gate),
      forget = v128.load(gate + width),
      output = v128.load(gate + 2 * width),
      candidate = v128.load(gate + 3 * width);
    const squashed = tanh(v128.load(cell + at));
    const fromState = v128.load(stateGradient + at);
    const total = f32x4.add(v128.load(cellGradient + at), f32x4.mul(f32x4.mul(fromState, output), tanhSlope(squashed)));
    v128.store(gate, f32x4.mul(f32x4.mul(total, candidate), sigmoidSlope(input)));
    v128.store(gate + width, f32x4.mul(f32x4.mul(total, v128.load(previousCell + at)), sigmoidSlope(forget)));
    v128.store(gate + 2 * width, f32x4.mul(f32x4.mul(fromState, squashed), sigmoidSlope(output)));
    v128.store(gate + 3 * width, f32x4.mul(f32x4.mul(total, input), tanhSlope(candidate)));
    v128.store(cellGradient + at, f32x4.mul(total, forget));
  }
}
