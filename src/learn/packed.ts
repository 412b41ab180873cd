import { readFileSync, renameSync, writeFileSync } from 'node:fs';

/** A matrix in signed bytes, with one scale for each row. */
export class PackedMatrix {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly scales: Float32Array,
    readonly values: Int8Array,
  ) {}

  static pack(data: Float32Array, columns: number): PackedMatrix {
    const rows = data.length / columns;
    const scales = new Float32Array(rows);
    data.forEach((value, at) => {
      const row = Math.floor(at / columns);
      scales[row] = Math.max(scales[row], Math.abs(value) / 127);
    });
    const values = Int8Array.from(data, (value, at) => Math.round(value / (scales[Math.floor(at / columns)] || 1)));
    return new PackedMatrix(rows, columns, scales, values);
  }

  /** Adds a row, times `weight`, to `out` from `offset` on. */
  addRow(row: number, out: Float32Array, offset = 0, weight = 1): void {
    const { columns, values } = this;
    const scale = this.scales[row] * weight;
    for (let column = 0, at = row * columns; column < columns; column++) out[offset + column] += scale * values[at++];
  }

  /** Adds every row to `out`. */
  unpack(out: Float32Array): void {
    for (let row = 0; row < this.rows; row++) this.addRow(row, out, row * this.columns);
  }
}

/** The content of a model file: any JSON, and named matrices. */
export interface PackedModel<Header> {
  header: Header;
  matrices: Record<string, PackedMatrix>;
}

type Layout = [name: string, rows: number, columns: number][];

const padded = (length: number): number => Math.ceil(length / 4) * 4;

/** The file is the length of its JSON, the JSON, then each matrix's scales and values, all on 4-byte boundaries. */
export function writeModel<Header>(path: string, { header, matrices }: PackedModel<Header>): void {
  const layout: Layout = Object.entries(matrices).map(([name, { rows, columns }]) => [name, rows, columns]);
  const json = Buffer.from(JSON.stringify({ header, layout }));
  const parts = [
    Uint32Array.of(json.length),
    json,
    ...Object.values(matrices).flatMap(({ scales, values }) => [scales, values]),
  ];
  const chunks = parts.map((part) =>
    Buffer.concat([new Uint8Array(part.buffer, part.byteOffset, part.byteLength)], padded(part.byteLength)),
  );
  writeFileSync(`${path}.partial`, Buffer.concat(chunks));
  renameSync(`${path}.partial`, path);
}

export function readModel<Header>(path: string): PackedModel<Header> {
  const file = readFileSync(path);
  const length = file.readUInt32LE(0);
  const { header, layout } = JSON.parse(file.toString('utf8', 4, 4 + length)) as { header: Header; layout: Layout };
  const matrices: Record<string, PackedMatrix> = {};
  let at = file.byteOffset + 4 + padded(length);
  for (const [name, rows, columns] of layout) {
    matrices[name] = new PackedMatrix(
      rows,
      columns,
      new Float32Array(file.buffer, at, rows),
      new Int8Array(file.buffer, at + rows * 4, rows * columns),
    );
    at += rows * 4 + padded(rows * columns);
  }
  return { header, matrices };
}
