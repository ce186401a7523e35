// The package gives its own source as its types, and that fails our stricter checks.

export function compress(bytes: Uint8Array, level: number): Uint8Array<ArrayBuffer>;
export function decompress(bytes: Uint8Array): Uint8Array<ArrayBuffer>;
