// The WebAssembly, which the build packs into the page.

declare const PACKED_MODULE: string;

let unpacked: Promise<ArrayBuffer> | undefined;

function unpack(): Promise<ArrayBuffer> {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export function moduleBytes(): Promise<ArrayBuffer> {
  return (unpacked ??= unpack());
}
