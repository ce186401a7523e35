// Removes exports from a WebAssembly module, and leaves its code as it is.

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

class Reader {
  constructor(
    private readonly bytes: Buffer,
    public offset = 0,
  ) {}

  /** Reads an unsigned LEB128 number. */
  number(): number {
    const byte = this.bytes.readUInt8(this.offset++);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Reads a length, and then that many bytes. */
  block(): Buffer {
    const length = this.number();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }
}

function leb128(number: number): number[] {
  return number < 128 ? [number] : [128 + (number % 128), ...leb128(number >>> 7)];
}

function filterSection(section: Buffer, names: Set<string>): Buffer {
  const reader = new Reader(section);
  const kept: Buffer[] = [];
  for (let left = reader.number(); left > 0; left--) {
    const start = reader.offset;
    const name = reader.block().toString();
    reader.number(); // The kind of what is exported.
    reader.number(); // Its index.
    if (names.has(name)) kept.push(section.subarray(start, reader.offset));
  }
  return Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
}

export function exportingOnly(names: Set<string>, wasm: Buffer): Buffer {
  const reader = new Reader(wasm, HEADER_BYTES);
  while (reader.number() !== EXPORT_SECTION) reader.block();
  const before = wasm.subarray(0, reader.offset);
  const section = filterSection(reader.block(), names);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(reader.offset)]);
}
